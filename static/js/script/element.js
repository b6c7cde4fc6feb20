// The custom elements' public face.
import { signalAmong } from "./request.js";
import { Stage } from "./stage.js";

/** @type {Set<Stage>} */
const connected = new Set();

// Elements that name no language follow their page's.
new MutationObserver(() => connected.forEach((stage) => stage.invalidate("lang"))).observe(document.documentElement, {
  attributeFilter: ["lang"],
});

/**
 * Defines the element, unless an earlier script has.
 *
 * @param {ElementKind} kind
 */
export function defineElement(kind) {
  if (customElements.get(kind.tag)) return;

  class NimtowerElement extends HTMLElement {
    static observedAttributes = kind.options.split(" ");

    #stage = new Stage(this, kind);

    get ready() {
      return this.#stage.ready;
    }

    get state() {
      return this.#stage.state;
    }

    /** @param {unknown[]} values */
    play(...values) {
      return this.#stage.command("play", String(values[0] ?? ""), signalAmong(values));
    }

    /** @param {unknown[]} values */
    undo(...values) {
      return this.#stage.command("undo", "", signalAmong(values));
    }

    /** @param {unknown[]} values */
    reset(...values) {
      return this.#stage.command("reset", "", signalAmong(values));
    }

    /** @param {unknown[]} values */
    hint(...values) {
      return this.#stage.command("hint", "", signalAmong(values));
    }

    connectedCallback() {
      connected.add(this.#stage);
      this.#stage.invalidate();
    }

    disconnectedCallback() {
      connected.delete(this.#stage);
      this.#stage.invalidate();
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} after
     */
    attributeChangedCallback(name, before, after) {
      if (before !== after) this.#stage.invalidate(name);
    }
  }

  customElements.define(kind.tag, NimtowerElement);
}
