// Runs MicroPython's wasm with nothing but a clock, random numbers and standard output.
//
// The package's own loader would hand it the modules `js` and `jsffi`, and with them all that the
// host can reach. Wasm can call only what it imports, so this list is the whole guard.

const PAGE_BYTES = 65_536;
/** Room for the interpreter's own data and stack, beyond what a program may use. */
const OWN_BYTES = 4 << 20;
const STACK_WORDS = 65_536;
const FIRST_HEAP_BYTES = 1 << 20;
/** WASI's error for a call that doesn't exist. */
const ENOSYS = 52;
/** What the interpreter's `longjmp` throws. */
const JUMP = Symbol("longjmp");

/**
 * @typedef {{memory: WebAssembly.Memory, __indirect_function_table: WebAssembly.Table}
 *   & Record<string, (...values: number[]) => number>} Exports
 */

/**
 * Runs `code` in a fresh interpreter. It throws if the interpreter breaks down.
 *
 * @param {WebAssembly.Module} module
 * @param {string} code
 * @param {number} memoryBytes
 * @param {(bytes: Uint8Array) => void} write gets a view that is valid only during the call
 */
export async function interpret(module, code, memoryBytes, write) {
  const start = Date.now();
  /** @type {Record<string, (...values: number[]) => unknown>} */
  const granted = {
    mp_js_ticks_ms: () => Date.now() - start,
    mp_js_time_ms: () => Date.now(),
    mp_js_random_u32: () => Math.random() * 2 ** 32,
    emscripten_resize_heap: (bytes) => grow(wasm.memory, bytes >>> 0, memoryBytes + OWN_BYTES),
    fd_write(_, parts, count, written) {
      const words = new Uint32Array(wasm.memory.buffer, parts, 2 * count);
      let total = 0;
      for (let index = 0; index < words.length; index += 2) {
        write(new Uint8Array(wasm.memory.buffer, words[index], words[index + 1]));
        total += words[index + 1];
      }
      new Uint32Array(wasm.memory.buffer, written, 1)[0] = total;
      return 0;
    },
    _emscripten_throw_longjmp() {
      throw JUMP;
    },
  };

  /** @type {Function[]} */
  const functions = [];
  /** Emscripten's way to call a function that may `longjmp`. @type {(...values: number[]) => unknown} */
  const invoke = (index, a, b, c, d, e) => {
    const stack = wasm.emscripten_stack_get_current();
    try {
      return (functions[index] ??= wasm.__indirect_function_table.get(index))(a, b, c, d, e);
    } catch (thrown) {
      if (thrown !== JUMP) throw thrown;
      wasm._emscripten_stack_restore(stack);
      return wasm.setThrew(1, 0);
    }
  };

  const imports = Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [name, name.startsWith("invoke_") ? invoke : (granted[name] ?? refusal(name))]),
  );
  const instance = await WebAssembly.instantiate(module, { env: imports, wasi_snapshot_preview1: imports });
  const wasm = /** @type {Exports} */ (instance.exports);
  wasm.emscripten_stack_init();
  wasm.__wasm_call_ctors();
  wasm.mp_js_init(STACK_WORDS, FIRST_HEAP_BYTES);
  wasm.proxy_c_init();

  const bytes = new TextEncoder().encode(code);
  const address = wasm.malloc(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, address);
  wasm.mp_js_do_exec(address, bytes.length, wasm.malloc(12));
}

/**
 * Files and input fail as on a system without them. Anything else ends the program.
 *
 * @param {string} name
 */
function refusal(name) {
  if (name.startsWith("__syscall_")) return () => -ENOSYS;
  if (name.startsWith("fd_")) return () => ENOSYS;
  return () => {
    throw new Error(`${name} is not granted`);
  };
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} bytes
 * @param {number} limit
 */
function grow(memory, bytes, limit) {
  if (bytes > limit) return false;
  memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES));
  return true;
}
