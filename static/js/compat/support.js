// Whether this browser can run Nimtower. `browserslist` in package.json names those that can.

/** These two came with Safari 15.4, Chrome 111 and Firefox 121, and nothing that is needed came later. */
export function isOutdated() {
  return !CSS.supports("selector(:has(a))") || !CSS.supports("color", "oklch(0% 0 0)");
}

/** Safari before 16.4 needs a `<style>` element, which a page's Content Security Policy may forbid. */
export function areStylesBlocked() {
  try {
    new CSSStyleSheet();
    return false;
  } catch {
    const style = Object.assign(document.createElement("style"), { textContent: "x{}" });
    document.head.append(style);
    const isBlocked = !style.sheet;
    style.remove();
    return isBlocked;
  }
}
