// Safari before 16.4 has no constructable style sheets, so the app gives it a `<style>` element.
// This rewrites what such a browser can't read in there. Newer ones run none of it.
import { lowerColorMix } from "./color-mix.js";
import { Containers } from "./containers.js";
import { lowerRanges } from "./css-text.js";

/**
 * Adapts each style sheet that the app will put into `root`.
 *
 * @param {Document | ShadowRoot} root
 */
export function adaptStyles(root) {
  const hasContainers = CSS.supports("container-type", "inline-size");
  const hasColorMix = CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (hasContainers && hasColorMix && matchMedia("(width >= 0px)").matches) return;

  /** @type {Element | null} */
  let adapted = null;
  /** @type {Containers | undefined} */
  let containers;
  new MutationObserver(() => {
    if (!adapted?.isConnected) {
      containers?.stop();
      containers = undefined;
      // boot.js and nimtower.js may both watch the document. The first to see a sheet takes it.
      adapted = root.querySelector('style[data-nimtower=""]');
      if (!adapted) return;
      adapted.setAttribute("data-nimtower", "adapted");
      let css = lowerRanges(adapted.textContent ?? "");
      if (!hasColorMix) css = lowerColorMix(css, adapted);
      if (!hasContainers) containers = new Containers(css);
      adapted.textContent = containers?.css ?? css;
    }
    containers?.follow(root);
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["class"] });
}
