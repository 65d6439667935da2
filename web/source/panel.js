// The Source panel: a scene's shader in an editor, and its uniforms. Nothing of it loads until its
// section opens.
import SHADER_FILES from "#gen/shader-files.js";
import { h } from "../element/dom.js";
import { adopt } from "../element/styles.js";
import { inLanguage } from "./comments.js";
import { Editor } from "./editor.js";
import { MOST_CHARACTERS, editsOf } from "./edits.js";
import { filesOf } from "./files.js";
import css from "./panel.css";
import { Uniforms } from "./uniforms.js";
import { WORDS } from "./words.js";
/** @import { Player } from "../element/player.js" */
/** @import { Language } from "../types.js" */
/** @import { Draft } from "./edits.js" */

/** The pause in typing after which the text is compiled. */
const TYPING_MS = 350;
/** One slip can bring a long tail of messages, and the first few are the ones that help. */
const MOST_NOTES = 4;

/** @type {import("../element/presenter.js").Panel} */
export function showSource(player, section, language, signal) {
  const panel = new Panel(player, section, language, signal);
  section.append(panel.element);
  panel.start();
  // A page may lay the view out anew for editing, as the playground does, and so move the editor.
  // It goes to the window's foot, since the top may be under a pinned picture.
  const frame = section.closest(".frame");
  const { top } = section.getBoundingClientRect();
  frame?.part.add("editing");
  if (section.getBoundingClientRect().top !== top) panel.sheet.scrollIntoView({ block: "end" });
  signal.addEventListener("abort", () => frame?.part.remove("editing"));
}

class Panel {
  #status = h("p", { role: "status" });
  #revert = h("button", { type: "button" });
  #picker = h("select");
  #file = "";
  /** Runs while the editor holds text that the edits have not been given. */
  #typing = 0;

  /** @param {Player} player @param {HTMLElement} section @param {Language} language @param {AbortSignal} signal */
  constructor(player, section, language, signal) {
    const root = /** @type {ShadowRoot} */ (section.getRootNode());
    const words = (this.words = WORDS[language]);
    const { scene } = player;
    adopt(root, css);
    this.language = language;
    this.files = filesOf(scene);
    this.edits = editsOf(player, section);
    this.uniforms = new Uniforms(player, signal);
    this.editor = new Editor(root, () => this.#typed());

    this.#picker.append(...this.files.map((file) => h("option", { value: file }, `shaders/${file}`)));
    this.#picker.setAttribute("aria-label", words.file);
    this.#picker.onchange = () => this.#open(this.#picker.value);
    this.#revert.textContent = words.revert;
    this.#revert.onclick = () => this.#write(undefined);
    const name = this.files.length > 1 ? this.#picker : h("code", {}, `shaders/${this.files[0]}`);
    this.sheet = h("div", { class: "sheet" }, h("div", { class: "bar" }, name, this.#revert), this.editor.element, this.#status);
    this.element = h(
      "div",
      { class: "source" },
      ...(scene === "queues" ? [h("p", {}, words.noShader)] : []),
      this.sheet,
      h("p", {}, h("b", {}, words.uniforms), " · ", words.uniformsNote),
      this.uniforms.element,
    );
    // The page sees only <tusi-view> as their target, so it could not tell typing from its shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.element.addEventListener(type, (event) => event.stopPropagation());
    }

    this.edits.addEventListener("change", () => this.#follow(), { signal });
    this.edits.addEventListener("offer", () => this.#openOffered(), { signal });
    signal.addEventListener("abort", () => {
      if (player.scene !== scene) this.#stopTyping();
      this.#flush();
      this.editor.destroy();
      this.element.remove();
    });
  }

  start() {
    this.#open(this.files.find((file) => file === this.edits.latest) ?? this.files[0]);
  }

  get #original() {
    return inLanguage(SHADER_FILES[this.#file], this.language);
  }

  /** The guide's edit replaces whatever was being typed. */
  #openOffered() {
    this.#stopTyping();
    if (this.edits.latest === this.#file) this.#follow();
    else this.start();
  }

  /** @param {string} file */
  #open(file) {
    this.#flush();
    this.#picker.value = this.#file = file;
    this.editor.open(this.#original, this.words.editor(file));
    this.uniforms.show(file);
    this.#follow();
  }

  #typed() {
    clearTimeout(this.#typing);
    this.#typing = window.setTimeout(() => this.#flush(), TYPING_MS);
    this.#revert.disabled = false;
  }

  #flush() {
    if (!this.#typing) return;
    const { text } = this.editor;
    this.#write(text === this.#original ? undefined : text);
  }

  /** @param {string | undefined} text */
  #write(text) {
    this.#stopTyping();
    void this.edits.write(this.#file, text);
  }

  #stopTyping() {
    clearTimeout(this.#typing);
    this.#typing = 0;
  }

  /** Shows what the edits hold, unless the reader has typed on. */
  #follow() {
    if (this.#typing) return;
    const draft = this.edits.drafts.get(this.#file);
    this.editor.replace(draft?.text ?? this.#original);
    this.#revert.disabled = !draft;
    this.#status.dataset.state = draft?.state ?? (this.edits.lost ? "lost" : "original");
    this.#status.replaceChildren(...this.#describe(draft));
    if (draft?.state === "compiling") return;
    const here = (draft?.mistakes ?? []).flatMap(({ origin, message }) =>
      origin?.file === this.#file ? [{ line: origin.line, message }] : [],
    );
    this.editor.showNotes(here.slice(0, MOST_NOTES));
  }

  /** @param {Draft | undefined} draft @returns {(Node | string)[]} */
  #describe(draft) {
    const { words } = this;
    if (!draft) return [this.edits.lost ? words.lost : words.original];
    if (draft.state === "tooLong") return [words.tooLong(MOST_CHARACTERS)];
    if (draft.state !== "refused") return [words[draft.state]];
    const [{ origin, message }] = draft.mistakes;
    if (origin?.file !== this.#file) {
      // Such as a call, from the renderer's own shader, of a function that the edit has renamed.
      const place = origin ? `shaders/${origin.file}:${origin.line}: ` : "";
      return [h("samp", {}, place + message), words.refused];
    }
    const jump = h("button", { type: "button" }, `${words.line(origin.line)}: `, h("samp", {}, message));
    jump.onclick = () => this.editor.goTo(origin.line);
    return [jump, words.refused];
  }
}
