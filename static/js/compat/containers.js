// Container queries and units for Safari 15.
//
// Each container lists the limits that it is under, as in `data-under="widget-420px"`. An inner
// container is never wider than an outer one, so the nearest is under a limit exactly if any is,
// and a descendant selector can ask that.
import { replaceBrackets, splitList } from "./css-text.js";

const DECLARATION = /([{;])container(?:-type)?: (?:([\w-]+) \/ )?(?:inline-)?size/;
/** A container's own lengths refer to the next container out. */
const BASE_RULES = ":where(*){--container:initial}:where([data-under]>*){--cqw:var(--own-cqw);--cqh:var(--own-cqh)}";
const UNNAMED = "any";

export class Containers {
  /** The style sheet without container queries and units. */
  css;
  /** @type {Map<string, {name: string, length: number, unit: string}>} */
  #limits = new Map();
  #selector;
  /** @type {Set<Element>} */
  #known = new Set();
  // Measuring at once would change sizes inside the observer's callback, which is an error.
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#known.forEach((it) => this.#measure(it))));

  /** @param {string} css with ranges spelled as `min-width` and `max-width` */
  constructor(css) {
    const rules = [...css.matchAll(/([^{}]+)(\{[^{}]*)(?=\})/g)].filter(([, , body]) => DECLARATION.test(body));
    this.#selector = rules.map(([, selector]) => selector).join();
    this.css =
      BASE_RULES +
      replaceBrackets(css, /@container ([\w-]*) ?([^{]*)\{/, (block, [name, query]) => this.#restrict(block, name || UNNAMED, query))
        .replace(new RegExp(DECLARATION, "g"), (_, before, name = UNNAMED) => `${before}min-width:0;contain:layout;--container:${name}`)
        .replace(/(-?[\d.]+)cq([wihb])\b/g, (_, number, axis) => `calc(${number} * var(${"wi".includes(axis) ? "--cqw, 1vw" : "--cqh, 1vh"}))`);
  }

  /**
   * Follows the containers that are in `root` now, and no others.
   *
   * @param {ParentNode} root
   */
  follow(root) {
    const present = new Set(root.querySelectorAll(this.#selector));
    for (const gone of this.#known) if (!present.has(gone)) this.#resizes.unobserve(gone);
    for (const container of present) {
      if (this.#known.has(container)) continue;
      this.#measure(container);
      this.#resizes.observe(container);
    }
    this.#known = present;
  }

  stop() {
    this.#known.clear();
    this.#resizes.disconnect();
  }

  /** @type {(block: string, name: string, query: string) => string} */
  #restrict(block, name, query) {
    let condition = "";
    for (const [, side, number, unit] of query.matchAll(/(min|max)-width: ([\d.]+)(\w+)/g)) {
      const length = Number(number) + (side === "max" ? 0.01 : 0);
      const label = `${name}-${length.toFixed(2)}${unit}`;
      this.#limits.set(label, { name, length, unit });
      const under = `[data-under~="${label}"] *`;
      condition += side === "max" ? `:where(${under})` : `:where(:not(${under}))`;
    }
    const restricted = (/** @type {string} */ selector) => selector.replace(/::|$/, (pseudo) => condition + pseudo);
    return block.replace(/(^|[{}])([^{}@]+)(?=\{)/g, (_, before, list) => before + splitList(list).map(restricted).join());
  }

  /** @param {Element} container */
  #measure(container) {
    const style = getComputedStyle(container);
    const name = style.getPropertyValue("--container").trim();
    if (!name) return container.removeAttribute("data-under");
    const width = container.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const height = container.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
    const under = [...this.#limits].filter(
      ([, limit]) => [name, UNNAMED].includes(limit.name) && width < limit.length * (limit.unit === "em" ? parseFloat(style.fontSize) : 1),
    );
    container.setAttribute("data-under", under.map(([label]) => label).join(" "));
    const own = /** @type {HTMLElement} */ (container).style;
    own.setProperty("--own-cqw", `${width / 100}px`);
    own.setProperty("--own-cqh", `${height / 100}px`);
  }
}
