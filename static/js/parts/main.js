// The released site's module: wasm-bindgen's glue, started from packed wasm.
import startGlue from "nimtower-site-glue";
import { compile, connect, load } from "./loader.js";

export * from "nimtower-site-glue";

/**
 * @param {{module_or_path: Response}} wasm
 * @param {Parts} parts
 */
export default async function start({ module_or_path: response }, parts) {
  connect(parts, await startGlue({ module_or_path: await compile(response) }));
  // The still picture of the board stays until the real one can take its place.
  if (!document.documentElement.hasAttribute("data-elsewhere")) await load("hanoi");
  if (navigator.connection?.saveData) return;
  // Whoever touches a widget may soon open one of its panels.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, ({ target }) => {
      const widget = target instanceof Element ? target.closest("[data-widget]") : null;
      const more = `${widget?.getAttribute("data-widget")}_more`;
      if (more in parts.table && navigator.onLine) load(more).catch(() => {});
    });
  }
}
