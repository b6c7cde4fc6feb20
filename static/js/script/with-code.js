// The entry point of a build that has the programming widget.
import { defineEditor } from "../python/editor.js";
import { RUNNER } from "../python/names.js";
import { run, source } from "../python/runner.js";
import "./main.js";

defineEditor();
if (!(RUNNER in globalThis)) Reflect.set(globalThis, RUNNER, { run, source });
