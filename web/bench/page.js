// bench.html: measures every scene on the reader's own device.
import { PARAMS } from "../element/attributes.js";
import { h } from "../element/dom.js";
import { messageOf } from "../element/failure.js";
import { copyText } from "../page/clipboard.js";
import { applySettings } from "../page/settings.js";
import { pageLanguage, sceneName, showHeader } from "../page/site.js";
import { TusiView } from "../tusi.js";
import { measure } from "./measure.js";
import { WORDS } from "./words.js";

const SCENES = Object.keys(PARAMS);
const view = new TusiView();
const [intro, results] = [h("div", { class: "intro" }), h("div", { class: "results" })];
const [start, copy] = [h("button", { type: "button" }), h("button", { type: "button" })];
const status = h("p", { role: "status" });
const text = h("textarea", { readonly: "", hidden: "", rows: 10, lang: "en" });
/** @type {Map<string, string[]>} */
const measured = new Map();
let device = "";
/** @type {AbortController | undefined} */
let running;

function show() {
  const language = (view.lang = pageLanguage());
  const words = WORDS[language];
  document.title = `${words.title} · Tusi`;
  intro.replaceChildren(h("h1", {}, words.title), h("p", {}, words.lead));
  start.textContent = running ? words.stop : words.start;
  copy.textContent = text.ariaLabel = words.copy;
  copy.disabled = !measured.size;
  const rows = SCENES.map((scene) => {
    const cells = words.columns.slice(1).map((_, i) => h("td", {}, measured.get(scene)?.[i] ?? "–"));
    return h("tr", {}, h("th", { scope: "row" }, sceneName(scene, language)), ...cells);
  });
  const heading = h("tr", {}, ...words.columns.map((name) => h("th", { scope: "col" }, name)));
  const table = h("table", {}, h("thead", {}, heading), h("tbody", {}, ...rows));
  results.replaceChildren(table, h("p", { lang: "en" }, device), h("p", {}, words.note));
}

/** @param {AbortSignal} signal */
async function run(signal) {
  measured.clear();
  view.scrollIntoView({ block: "nearest" });
  for (const scene of SCENES) {
    const language = pageLanguage();
    status.textContent = `${WORDS[language].running}: ${sceneName(scene, language)}`;
    show();
    const result = await measure(view, scene, signal);
    measured.set(scene, result.cells);
    ({ device } = result);
  }
  return WORDS[pageLanguage()].done;
}

start.onclick = async () => {
  if (running) return running.abort("");
  running = new AbortController();
  status.textContent = await run(running.signal).catch(messageOf);
  running = undefined;
  show();
};
document.addEventListener("visibilitychange", () => running?.abort(WORDS[pageLanguage()].hidden));

copy.onclick = () => {
  const { columns } = WORDS.en;
  const rows = [columns, columns.map(() => "---"), ...[...measured].map((row) => row.flat())];
  const table = rows.map((cells) => `| ${cells.join(" | ")} |`);
  text.value = [`Tusi at ${device}`, navigator.userAgent, "", ...table].join("\n");
  void copyText(text, status, pageLanguage());
};

function showPage() {
  showHeader("bench", showPage);
  show();
}

applySettings(view, { paused: "", captions: "off" });
const actions = h("div", { class: "actions" }, start, copy, status);
document.querySelector("main")?.replaceChildren(intro, actions, view, results, text);
showPage();
