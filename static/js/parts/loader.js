// Loads the parts of the released site's wasm. They share its memory and its table of functions.
import { compilePacked } from "../unpack.js";

/** @type {Parts} */
let parts;
/** @type {WebAssembly.Exports} */
let main;
/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * @param {Parts} known
 * @param {WebAssembly.Exports} exports of the main module
 */
export function connect(known, exports) {
  [parts, main] = [known, exports];
}

/** @param {Response} response */
export function compile(response) {
  if (!response.ok || !response.body) throw new Error(`Can't fetch ${response.url}`);
  return compilePacked(response.body);
}

/**
 * A part lacks what its bases have in common, so one of them must be there too.
 *
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export function load(name) {
  const known = loading.get(name);
  if (known) return known;
  const [, ...bases] = parts.table[name];
  const base = bases.find((it) => loading.has(it)) ?? bases[0];
  const instantiate = async () => WebAssembly.instantiate(await compile(await parts.fetch(name)), { __wasm_split: main });
  const attempt = Promise.all([base && load(base), instantiate()]);
  loading.set(name, attempt);
  attempt.catch(() => loading.delete(name));
  return attempt;
}

/**
 * What the wasm imports to ask for a part, as `wasm_split_helpers` expects it.
 *
 * @param {string} name
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loaderOf = (name) => async (callback, data) => {
  const hasLoaded = await parts.patiently(load(name)).then(() => true, () => false);
  /** @type {WebAssembly.Table} */ (main.__indirect_function_table).get(callback)(data, hasLoaded);
};
