// Turns a request to the wasm into a promise that a script can cancel.
import { app, crashHandlers, started } from "./runtime.js";
import { text } from "./texts.js";

/**
 * @param {"unavailable" | "aborted" | "not-connected" | "interrupted"} code
 * @param {string} lang
 */
export function refusal(code, lang) {
  const name = code === "aborted" ? "AbortError" : "Error";
  return Object.assign(new Error(text(code, lang)), { name, code });
}

/** @param {unknown[]} values a call's arguments, of which the last may be `{signal}` */
export function signalAmong(values) {
  const { signal } = Object(values[values.length - 1]);
  return typeof signal?.addEventListener === "function" ? /** @type {AbortSignal} */ (signal) : undefined;
}

/**
 * Calls `begin` at once if the wasm runs, and otherwise as soon as it does.
 *
 * @param {string} lang
 * @param {AbortSignal | undefined} signal
 * @param {(app: App, settle: Settle) => WasmRequest} begin
 * @returns {Promise<unknown>}
 */
export function request(lang, signal, begin) {
  return new Promise((resolve, reject) => {
    /** @type {WasmRequest | undefined} */
    let running;
    const abort = () => fail(refusal("aborted", lang));
    const crashHandler = { rescue() {}, restart: () => fail(refusal("interrupted", lang)) };

    function finish() {
      crashHandlers.delete(crashHandler);
      signal?.removeEventListener("abort", abort);
      running?.free();
      running = undefined;
    }

    /** @param {unknown} error */
    function fail(error) {
      finish();
      reject(error);
    }

    /** @type {Settle} */
    function settle(code, outcome) {
      if (code) return fail(Object.assign(new Error(String(outcome)), { code }));
      finish();
      resolve(outcome);
    }

    /** @param {App} ready */
    function run(ready) {
      if (signal?.aborted) return;
      crashHandlers.add(crashHandler);
      try {
        running = begin(ready, settle);
      } catch (error) {
        fail(error);
      }
    }

    if (signal?.aborted) return abort();
    signal?.addEventListener("abort", abort);
    if (app) run(app);
    else started().then(run, () => fail(refusal("unavailable", lang)));
  });
}
