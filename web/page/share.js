// The playground's Copy buttons.
import { h } from "../element/dom.js";
import { messageOf } from "../element/failure.js";
import { unaddressedFiles } from "../element/slots.js";
import { loadTexts } from "../element/words.js";
import { ADDRESS_CHANGED } from "./address.js";
import { copyText } from "./clipboard.js";
import { canReplay, settingsOf } from "./settings.js";
import { PAGE_WORDS, chosenLanguage, pageAddress } from "./site.js";
import { cFor, embedCodeFor, iframeFor, linkFor } from "./snippets.js";
import { hasThree, threeFor } from "./three-snippet.js";

/** @type {import("./panels.js").Panel} */
export default function sharePanel(view, language, signal) {
  const words = PAGE_WORDS[language];
  const texts = loadTexts(view.scene, language);
  const settings = () => ({ ...settingsOf(view), ...chosenLanguage() });
  const withPoster = h("input", { type: "checkbox", name: "poster" });
  const poster = async () => {
    const { posterOf } = await import("../figure/picture.js");
    return { alt: view.getAttribute("alt") || (await texts).words.description, src: await posterOf(view) };
  };
  const makers = {
    link: () => linkFor(location.href, settings()),
    embed: async () => embedCodeFor(location.href, settings(), withPoster.checked ? await poster() : undefined),
    iframe: async () => iframeFor(location.href, settings(), (await texts).words.title),
    c: async () => cFor((await texts).presentation.c(view.get())),
    three: async () => threeFor((await texts).presentation.c(view.get())),
  };
  const status = h("p", { role: "status" });
  const notes = h("div", { class: "notes", "aria-live": "polite" });
  /** What to know before pasting. @param {keyof typeof makers} kind */
  const notesFor = (kind) => {
    if (kind === "c" || kind === "three") return [];
    const files = unaddressedFiles(view);
    const leftOut = files.length ? [words.filesLeftOut(files.join(", "))] : [];
    if (!canReplay(view.state)) leftOut.push(view.state.played ? words.movesLeftOut : words.timeLeftOut);
    return kind === "embed" ? [...leftOut, words.hostMustSend(location.host)] : leftOut;
  };
  const result = h("textarea", { readonly: "", hidden: "", rows: 6, lang: "en" });
  /** The settings that were copied. */
  let copied = "";
  const withdraw = () => {
    if (result.hidden || copied === JSON.stringify(settings())) return;
    result.hidden = true;
    result.value = status.textContent = "";
    notes.replaceChildren();
  };
  for (const type of ["tusi-change", ADDRESS_CHANGED]) view.addEventListener(type, withdraw, { signal });
  const buttons = /** @type {(keyof typeof makers)[]} */ (Object.keys(makers)).map((kind) => {
    const button = h("button", { type: "button", name: kind }, words[kind]);
    button.onclick = async () => {
      status.textContent = "";
      copied = JSON.stringify(settings());
      try {
        result.value = await makers[kind]();
      } catch (error) {
        status.textContent = words.notCopied(messageOf(error));
        return;
      }
      result.setAttribute("aria-label", words[kind]);
      notes.replaceChildren(...notesFor(kind).map((text) => h("p", {}, text)));
      await copyText(result, status, language);
    };
    if (kind === "three") texts.then(({ presentation }) => signal.aborted || hasThree(presentation.c(view.get())) || button.remove());
    return button;
  });
  const row = h("div", { class: "buttons" }, ...buttons);
  const option = h("label", { class: "option" }, withPoster, words.withPoster);
  const example = h("p", {}, h("a", { href: pageAddress("examples/three/index.html") }, words.threeExample));
  return h("section", { class: "share" }, h("h2", {}, words.take), row, option, status, notes, result, example);
}
