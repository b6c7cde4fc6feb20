// Where the scripts leave things for each other, without a name that a page could clash with.

/** The function that `nimtower-python.js` consists of. */
export const PYTHON = Symbol.for("nimtower:python");
/** What runner.js offers to the wasm, in src/widgets/code/glue.rs. */
export const RUNNER = Symbol.for("nimtower:runner");
