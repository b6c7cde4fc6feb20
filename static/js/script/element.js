// The custom elements' public face.
import { signalAmong } from "./request.js";
import { Controller } from "./controller.js";

/** @type {Set<Controller>} */
const connected = new Set();

// Elements that name no language follow their page's.
new MutationObserver(() => connected.forEach((controller) => controller.invalidate("lang"))).observe(document.documentElement, {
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

    #controller = new Controller(this, kind);

    get ready() {
      return this.#controller.ready;
    }

    get state() {
      return this.#controller.state;
    }

    /** @param {unknown[]} values */
    play(...values) {
      return this.#controller.command("play", String(values[0] ?? ""), signalAmong(values));
    }

    /** @param {unknown[]} values */
    undo(...values) {
      return this.#controller.command("undo", "", signalAmong(values));
    }

    /** @param {unknown[]} values */
    reset(...values) {
      return this.#controller.command("reset", "", signalAmong(values));
    }

    /** @param {unknown[]} values */
    hint(...values) {
      return this.#controller.command("hint", "", signalAmong(values));
    }

    /** @param {unknown[]} values */
    run(...values) {
      return this.#controller.command("run", String(values[0] ?? ""), signalAmong(values));
    }

    connectedCallback() {
      connected.add(this.#controller);
      this.#controller.invalidate();
    }

    disconnectedCallback() {
      connected.delete(this.#controller);
      this.#controller.invalidate();
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} after
     */
    attributeChangedCallback(name, before, after) {
      if (before !== after) this.#controller.invalidate(name);
    }
  }

  customElements.define(kind.tag, NimtowerElement);
}
