// One element's widget through its life: waiting, shown, set up anew, moved, removed, rescued.
import { adaptStyles } from "../compat/styles.js";
import { refusal, request } from "./request.js";
import { app, crashHandlers, started } from "./runtime.js";
import { fallback, fill, placeholder, queryOf } from "./stand-in.js";
import { languageOf } from "./texts.js";

const LOOK = ["lang", "theme"];

export class Controller {
  #element;
  #kind;
  #shadow;
  /** @type {Mounted | undefined} */
  #mounted;
  /** The options that bring back the game of a widget that was removed or has crashed. */
  #resuming = "";
  #needsSetUp = false;
  #needsRestyle = false;
  /** @type {Set<() => void>} */
  #awaitingDrawing = new Set();
  /** @type {Set<() => void>} */
  #interrupts = new Set();
  #ready = deferred();

  /**
   * @param {HTMLElement} element
   * @param {ElementKind} kind
   */
  constructor(element, kind) {
    this.#element = element;
    this.#kind = kind;
    this.#shadow = element.attachShadow({ mode: "open" });
    this.#shadow.append(placeholder(kind));
    adaptStyles(this.#shadow);
    keepSwipesInside(this.#shadow);
  }

  get ready() {
    this.#update();
    return this.#ready.promise;
  }

  get state() {
    this.#update();
    return this.#mounted ? JSON.parse(this.#mounted.state()) : null;
  }

  /**
   * Changes are gathered, so that several attributes cost one set-up, and a move costs none.
   *
   * @param {string} [option] the one that has changed, if any
   */
  invalidate(option = "lang") {
    if (LOOK.includes(option)) this.#needsRestyle = true;
    else this.#needsSetUp = true;
    queueMicrotask(() => {
      if (!this.#element.isConnected) this.#leave();
      this.#update();
    });
  }

  /**
   * Settles once the page shows the outcome.
   *
   * @param {string} name
   * @param {string} argument
   * @param {AbortSignal} [signal]
   */
  command(name, argument, signal) {
    const lang = languageOf(this.#element);
    let drawn = Promise.resolve();
    let interrupt = () => {};
    const answer = request(lang, signal, (_, settle) => {
      this.#update();
      if (!this.#mounted) throw refusal("not-connected", lang);
      interrupt = () => settle("interrupted", refusal("interrupted", lang).message);
      this.#interrupts.add(interrupt);
      const running = this.#mounted.command(name, argument, settle);
      drawn = this.#drawing();
      return running;
    });
    return answer.finally(() => {
      this.#interrupts.delete(interrupt);
      return drawn;
    });
  }

  /** @param {boolean} isStateSuspect */
  rescue(isStateSuspect) {
    const crashed = this.#mounted;
    this.#mounted = undefined;
    this.#resuming = "";
    if (!isStateSuspect) this.#resuming = crashed?.resumingQuery() ?? "";
  }

  restart() {
    this.#release();
    this.#update();
  }

  #update() {
    if (!this.#element.isConnected) return;
    if (this.#needsSetUp) {
      this.#close();
      this.#resuming = "";
    }
    if (this.#mounted && this.#needsRestyle) this.#mounted.restyle(queryOf(this.#element, LOOK), languageOf(this.#element));
    this.#needsSetUp = this.#needsRestyle = false;
    if (this.#mounted) return;
    if (this.#ready.isSettled) this.#ready = deferred();
    if (app) this.#open(app);
    else started().then(() => this.#update(), () => this.#giveUp());
  }

  /** @param {App} running */
  #open(running) {
    // Yew leaves its listeners on a node that it was mounted on, so none is used twice.
    const container = document.createElement("div");
    // The page must not jump in the moment between the old widget and the new.
    container.style.minHeight = `${this.#shadow.firstElementChild?.clientHeight ?? 0}px`;
    this.#shadow.replaceChildren(container);
    crashHandlers.add(this);
    // A later option replaces an earlier one, and an empty one removes it.
    const query = this.#resuming ? `${this.#resuming}&lang=&theme=&${queryOf(this.#element, LOOK)}` : queryOf(this.#element);
    const mounted = running.mount(this.#kind.page, query, languageOf(this.#element), container, (name, detail) => this.#announce(name, detail));
    this.#mounted = mounted;
    this.#drawing().then(async () => {
      container.style.minHeight = "";
      if (isLoading(container)) await loaded(container);
      if (this.#mounted === mounted) this.#ready.resolve();
    });
  }

  /**
   * Listeners run once the wasm has returned, so that they may do anything to the element.
   *
   * @param {string} name
   * @param {string} detail
   */
  #announce(name, detail) {
    const event = new CustomEvent(`nimtower:${name}`, { bubbles: true, composed: true, detail: JSON.parse(detail) });
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }

  /** @returns {Promise<void>} */
  #drawing() {
    return new Promise((resolve) => {
      const done = () => {
        this.#awaitingDrawing.delete(done);
        resolve();
      };
      this.#awaitingDrawing.add(done);
      this.#mounted?.afterDrawing(done);
    });
  }

  #leave() {
    crashHandlers.delete(this);
    if (!this.#mounted) return;
    this.#resuming = this.#mounted.resumingQuery();
    this.#close();
    // Yew never lets go of the node that it was mounted on, which would hold on to the element.
    this.#shadow.replaceChildren(placeholder(this.#kind));
  }

  #close() {
    this.#mounted?.close();
    this.#mounted = undefined;
    this.#release();
  }

  /** Lets go of those who wait for a widget that is gone. An answer that is known gets out first. */
  #release() {
    for (const done of this.#awaitingDrawing) done();
    for (const interrupt of this.#interrupts) setTimeout(interrupt);
  }

  #giveUp() {
    const lang = languageOf(this.#element);
    fill(this.#shadow, fallback(this.#kind, this.#element, lang));
    this.#ready.reject(refusal("unavailable", lang));
  }
}

/** @param {Element} container */
const isLoading = (container) => container.querySelector("[data-loading]") !== null;

/**
 * Waits for a lesson's file, or for the message that takes its place.
 *
 * @param {Element} container
 * @returns {Promise<void>}
 */
function loaded(container) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (isLoading(container)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(container, { subtree: true, childList: true, attributes: true });
  });
}

/**
 * A finger that drags a disk or scrolls a table must not also turn a slide.
 *
 * @param {ShadowRoot} shadow
 */
function keepSwipesInside(shadow) {
  for (const type of ["touchmove", "pointermove"]) shadow.addEventListener(type, stopIfTouch, { passive: true });
}

/** @param {Event} event */
function stopIfTouch(event) {
  if (/** @type {PointerEvent} */ (event).pointerType !== "mouse") event.stopPropagation();
}

/** A promise to settle from outside. Nobody has to listen to it. */
function deferred() {
  /** @type {(outcome?: Promise<never>) => void} */
  let settle;
  /** @type {Promise<void>} */
  const promise = new Promise((resolve) => (settle = resolve));
  promise.catch(() => {});
  return {
    promise,
    isSettled: false,
    resolve() {
      this.isSettled = true;
      settle();
    },
    /** @param {Error} error */
    reject(error) {
      if (!this.isSettled) settle(Promise.reject(error));
      this.isSettled = true;
    },
  };
}
