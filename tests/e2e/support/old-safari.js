/** An init script that takes from Chromium what Safari 15.4 lacks. */
export function becomeOldSafari() {
  window.CSSStyleSheet = function () {
    throw new TypeError("Illegal constructor");
  };
  for (const root of [Document, ShadowRoot]) delete root.prototype.adoptedStyleSheets;

  const garble = (css) =>
    css
      .replace(/(?<!-)(container|color-mix)/g, "unknown-$1")
      .replace(/(\d)cq/g, "$1unknown")
      .replace(/\b(width|height) ([<>])/g, "unknown $2");
  const [{ supports }, { matchMedia }] = [CSS, window];
  CSS.supports = (...parts) => supports(...parts.map(garble));
  window.matchMedia = (query) => matchMedia(garble(query));

  const written = new WeakMap();
  const { set } = Object.getOwnPropertyDescriptor(Node.prototype, "textContent");
  Object.defineProperty(HTMLStyleElement.prototype, "textContent", {
    get() {
      return written.get(this);
    },
    set(css) {
      written.set(this, css);
      set.call(this, garble(css));
    },
  });
}
