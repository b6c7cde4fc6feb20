// A release holds its wasm as xz, which is a fifth smaller than gzip and needs no help from a server.
import { XzReadableStream } from "xz-decompress";

/** @param {ReadableStream<Uint8Array>} packed */
export async function compilePacked(packed) {
  return WebAssembly.compile(await new Response(new XzReadableStream(packed)).arrayBuffer());
}
