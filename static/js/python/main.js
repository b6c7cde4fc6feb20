// Offers the editor and the runner to the wasm. On the released site this is a file of its own.
import { defineEditor } from "./editor.js";
import { RUNNER } from "./names.js";
import { run, source } from "./runner.js";

defineEditor();
if (!(RUNNER in globalThis)) Reflect.set(globalThis, RUNNER, { run, source });
