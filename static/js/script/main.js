// The entry point of `nimtower.js` and its lighter builds. `cargo xtask dist` bundles it with the
// wasm and its glue into one classic script, which needs no fetch, module or CORS header.
/* global BUILD */
import { defineCalls } from "./calls.js";
import { defineElement } from "./element.js";
import { runSite } from "./site.js";

defineCalls(BUILD.calls.split(" ").filter(Boolean));
BUILD.elements.forEach(defineElement);
if (document.currentScript?.hasAttribute("data-site")) runSite(document.currentScript);
