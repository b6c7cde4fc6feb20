// The entry point of `nimtower-python.js`. In a worker it runs programs. In a page it only leaves
// its own text for runner.js, which may have to start a worker from that.
/* global nimtowerPython */
import wasmInBase64 from "@micropython/micropython-webassembly-pyscript/micropython.wasm";
import { interpret } from "./interpreter.js";
import { PYTHON } from "./names.js";

/** Output is passed on when there is this much, or when it has waited this long. */
const PIECE_BYTES = 1 << 16;
const PIECE_MS = 30;
/** A program's first writes go out one by one, in case it then falls silent for good. */
const PROMPT_WRITES = 40;

if (typeof document === "undefined") serve();
else Reflect.set(globalThis, PYTHON, nimtowerPython);

function serve() {
  const text = atob(wasmInBase64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const compiled = WebAssembly.compile(bytes);
  compiled.then(
    () => postMessage(["ready"]),
    () => postMessage(["forbidden"]),
  );
  onmessage = async ({ data: { script, memoryBytes } }) => {
    const { write, flush } = output();
    let ending = "ended";
    try {
      await interpret(await compiled, script, memoryBytes, write);
    } catch {
      ending = "aborted";
    }
    flush();
    postMessage([ending]);
  };
}

function output() {
  const decoder = new TextDecoder();
  const piece = new Uint8Array(PIECE_BYTES);
  let [length, writes, flushed] = [0, 0, Date.now()];

  function flush() {
    if (length > 0) postMessage(["output", decoder.decode(piece.subarray(0, length), { stream: true })]);
    [length, flushed] = [0, Date.now()];
  }

  /** @param {Uint8Array} bytes */
  function write(bytes) {
    for (const byte of bytes) {
      piece[length++] = byte;
      if (length === PIECE_BYTES) flush();
    }
    if (++writes <= PROMPT_WRITES || Date.now() - flushed >= PIECE_MS) flush();
  }

  return { write, flush };
}
