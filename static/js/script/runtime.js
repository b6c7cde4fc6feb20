// Starts the wasm when something first needs it, and starts it afresh after a crash.
/* global nimtowerScript */
import createApp from "nimtower-glue";
import packedWasm from "nimtower-wasm";
import { areStylesBlocked, isOutdated } from "../compat/support.js";
import { compilePacked } from "../unpack.js";

/** More crashes than this within the time below, and restarting is given up. */
const MOST_CRASHES = 3;
const CRASH_MEMORY_MS = 10_000;

/**
 * Whatever runs on the wasm. `rescue` is called after a crash, and may still ask the old instance
 * for its state, unless a restart with that state has just crashed too. Then comes `restart`.
 *
 * @type {Set<{rescue(isStateSuspect: boolean): void, restart(): void}>}
 */
export const crashHandlers = new Set();

/** @type {App | undefined} */
export let app;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<App> | undefined} */
let starting;
/** @type {number[]} */
let crashTimes = [];

/** Rejects where WebAssembly is missing or forbidden, in an outdated browser, and after too many crashes. */
export function started() {
  return (starting ??= start());
}

/** The known reason why the wasm must not be started, if any. */
export function obstacle() {
  if (crashTimes.length > MOST_CRASHES) return "crashed";
  if (isOutdated()) return "outdated";
  return areStylesBlocked() ? "styles-blocked" : undefined;
}

async function compile() {
  const text = atob(packedWasm);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return compilePacked(new Blob([bytes]).stream());
}

async function start() {
  if (obstacle()) throw new Error("Nimtower must not start");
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
  for (const crashHandler of crashHandlers) {
    try {
      crashHandler.rescue(crashTimes.length === MOST_CRASHES);
    } catch {
      // The crash was in the middle of this one's state. It starts from its options.
    }
  }
  halt();
  app = starting = undefined;
  for (const crashHandler of [...crashHandlers]) crashHandler.restart();
}
