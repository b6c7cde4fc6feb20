// `cargo xtask dist` appends this to wasm-bindgen's glue, whose variable `wasm` holds the exports.
/* global wasm:writable */

/**
 * Calls `onCrash` once if anything is thrown out of the wasm. Such an instance is past repair,
 * because a panic releases none of its locks.
 *
 * @param {() => void} onCrash
 * @returns {() => void} halts the instance, so that its timers and listeners do nothing more
 */
export function guard(onCrash) {
  let hasCrashed = false;
  let isHalted = false;

  /** @param {Function} exported */
  const guarded =
    (exported) =>
    (/** @type {unknown[]} */ ...values) => {
      // The glue may index into a result.
      if (isHalted) return [];
      try {
        return exported(...values);
      } catch (error) {
        if (!hasCrashed) queueMicrotask(onCrash);
        hasCrashed = true;
        throw error;
      }
    };

  const entries = Object.entries(wasm);
  wasm = Object.fromEntries(entries.map(([name, value]) => [name, typeof value === "function" ? guarded(value) : value]));
  return () => {
    isHalted = true;
  };
}
