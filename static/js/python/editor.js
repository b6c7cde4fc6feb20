// <nimtower-editor>, the editor inside the programming widget. It has the attributes `label`, `line`
// (the one to light) and `faulty`, the property `value`, the method `press`, and `edit` events.
import { createEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands, indentSelectedLines, insertTab } from "prism-code-editor/commands";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";
import { insertText } from "prism-code-editor/utils";

const TAG = "nimtower-editor";
/** Tablets bend quotes as they are typed. */
const STRAIGHT = { "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "‚": "'" };

class Editor extends HTMLElement {
  static observedAttributes = ["label", "line", "faulty"];

  #editor = createEditor(
    undefined,
    { language: "python", tabSize: 4, value: "" },
    editorCommands({ ...defaultKeymap, "Mod+Enter": () => false }, []),
    editHistory(),
  );
  /** Tab leaves the editor after Escape, and also for someone who is only tabbing past it. */
  #mayLeave = false;
  #isBeingSet = false;
  /** @type {Element | undefined} */
  #lit;

  constructor() {
    super();
    const { textarea, keyCommandMap, inputCommandMap } = this.#editor;
    textarea.setAttribute("autocorrect", "off");
    delete keyCommandMap.Escape;
    for (const [bent, straight] of Object.entries(STRAIGHT)) inputCommandMap[bent] = () => (this.press(straight), true);
    this.#editor.on("update", () => this.#isBeingSet || this.dispatchEvent(new Event("edit")));
    this.addEventListener("focusin", () => (this.#mayLeave = true));
    this.addEventListener("click", () => (this.#mayLeave = false));
    this.addEventListener("keydown", (event) => this.#noteKey(event), true);
    // It may have been drawn before this script had come.
    if (Object.hasOwn(this, "value")) {
      const { value } = this;
      Reflect.deleteProperty(this, "value");
      this.value = value;
    }
  }

  get value() {
    return this.#editor.textarea.value;
  }

  set value(value) {
    if (value === this.value) return;
    this.#isBeingSet = true;
    this.#editor.setOptions({ value });
    this.#isBeingSet = false;
    this.attributeChangedCallback();
  }

  /** @param {string} key some text, `indent` or `outdent` */
  press(key) {
    const [start, end] = this.#editor.getSelection();
    if (key === "indent" && start === end) insertTab(this.#editor, start);
    else if (key === "indent" || key === "outdent") indentSelectedLines(this.#editor, key === "outdent");
    else insertText(this.#editor, key);
  }

  connectedCallback() {
    if (!this.contains(this.#editor.container)) this.append(this.#editor.container);
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    const { textarea, lines, container } = this.#editor;
    textarea.setAttribute("aria-label", this.getAttribute("label") ?? "");
    this.#lit?.removeAttribute("data-current");
    // The first of `lines` is the overlay.
    const line = lines[Number(this.getAttribute("line")) || Infinity];
    this.#lit = line;
    if (!line) return;
    line.setAttribute("data-current", this.hasAttribute("faulty") ? "fault" : "line");
    const below = line.offsetTop + 2 * line.offsetHeight - container.clientHeight;
    container.scrollTop = Math.min(Math.max(container.scrollTop, below), line.offsetTop);
  }

  /** @param {KeyboardEvent} event */
  #noteKey(event) {
    if (event.key === "Tab" && this.#mayLeave) event.stopPropagation();
    else if (event.key !== "Shift") this.#mayLeave = event.key === "Escape";
  }
}

export function defineEditor() {
  if (!customElements.get(TAG)) customElements.define(TAG, Editor);
}
