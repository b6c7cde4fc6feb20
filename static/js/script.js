// The entry point of `nimtower.js` and its lighter builds. `cargo xtask dist` bundles it with the
// wasm and its glue into one classic script, which needs no fetch, module or CORS header.
import init, * as app from "nimtower-glue";
import packedWasm from "nimtower-wasm";

const runsSite = document.currentScript?.hasAttribute("data-site");

async function unpackWasm() {
  const text = atob(packedWasm);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

const started = unpackWasm().then((wasm) => init({ module_or_path: wasm }));
if (runsSite) started.then(() => app.startSite());
