// Starts the wasm when something first needs it, and starts it afresh after a crash.
/* global nimtowerScript */
import createApp from "nimtower-glue";
import packedWasm from "nimtower-wasm";
import { XzReadableStream } from "xz-decompress";

/** More crashes than this within the time below, and restarting is given up. */
const MOST_CRASHES = 3;
const CRASH_MEMORY_MS = 10_000;

/**
 * Whatever runs on the wasm. `rescue` is called after a crash, and may still ask the old instance
 * for its state, unless a restart with that state has just crashed too. Then comes `restart`.
 *
 * @type {Set<{rescue(isStateSuspect: boolean): void, restart(): void}>}
 */
export const tenants = new Set();

/** @type {App | undefined} */
export let app;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<App> | undefined} */
let starting;
/** @type {number[]} */
let crashTimes = [];

/** Rejects where WebAssembly is missing or forbidden, and after too many crashes. */
export function started() {
  return (starting ??= start());
}

export function keepsCrashing() {
  return crashTimes.length > MOST_CRASHES;
}

async function compile() {
  const text = atob(packedWasm);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new XzReadableStream(new Blob([bytes]).stream());
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

async function start() {
  if (keepsCrashing()) throw new Error("Nimtower keeps crashing");
  const fresh = createApp();
  await fresh.default({ module_or_path: await (compiled ??= compile()) });
  const halt = fresh.guard(() => recover(halt));
  fresh.rememberScript?.(nimtowerScript);
  return (app = fresh);
}

/** @param {() => void} halt */
function recover(halt) {
  const now = performance.now();
  crashTimes = [...crashTimes.filter((time) => now - time < CRASH_MEMORY_MS), now];
  for (const tenant of tenants) {
    try {
      tenant.rescue(crashTimes.length === MOST_CRASHES);
    } catch {
      // The crash was in the middle of this one's state. It starts from its options.
    }
  }
  halt();
  app = starting = undefined;
  for (const tenant of [...tenants]) tenant.restart();
}
