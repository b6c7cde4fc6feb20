// `window.Nimtower`.
import { request, signalAmong } from "./request.js";
import { languageOf } from "./texts.js";

/**
 * Adds the calls that no earlier script has defined.
 *
 * @param {string[]} names
 */
export function defineCalls(names) {
  // An element with the ID "Nimtower" shows on the window too, but not as its own property.
  const calls = Object.getOwnPropertyDescriptor(window, "Nimtower")?.value ?? {};
  for (const name of names) {
    calls[name] ??= (/** @type {unknown[]} */ ...values) => {
      const lang = languageOf(document.documentElement);
      return request(lang, signalAmong(values), (app, settle) => app.call(name, values, lang, settle));
    };
  }
  Object.assign(window, { Nimtower: calls });
}
