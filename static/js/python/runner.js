// Loads the interpreter when a program is first run, and runs each in a worker that can be ended.
import { PYTHON } from "./names.js";

const FILE = "nimtower-python.js";
/** A download that takes longer has stalled. */
const PATIENCE_MS = 90_000;
const ownAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** @type {Promise<string> | undefined} */
let loading;
/** A worker that has nothing to do, or is still starting. @type {Promise<Worker> | undefined} */
let spare;
/** @type {string | undefined} */
let blobAddress;

function address() {
  return new URL(FILE, ownAddress || document.baseURI);
}

/** The text of `nimtower-python.js`. A script tag, unlike a fetch, works from file:// and without CORS. */
export function source() {
  return (loading ??= new Promise((resolve, reject) => {
    const settle = () => {
      const script = Reflect.get(globalThis, PYTHON);
      if (script) return resolve(`(${script})();\n`);
      setTimeout(() => (loading = undefined));
      reject("not-loaded");
    };
    if (PYTHON in globalThis) return settle();
    const script = Object.assign(document.createElement("script"), { src: address().href });
    const patience = setTimeout(settle, PATIENCE_MS);
    script.onload = script.onerror = () => {
      clearTimeout(patience);
      script.remove();
      settle();
    };
    document.head.append(script);
  }));
}

/**
 * @param {string | URL} from
 * @returns {Promise<Worker>}
 */
function start(from) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(from);
    const refuse = () => {
      worker.terminate();
      reject("forbidden");
    };
    worker.onmessage = ({ data: [kind] }) => (kind === "ready" ? resolve(worker) : refuse());
    worker.onerror = (event) => {
      event.preventDefault();
      refuse();
    };
  });
}

/** A strict policy allows a worker only from the page's own site; elsewhere, only a blob will do. */
async function newWorker() {
  const isBeside = Boolean(ownAddress) && address().protocol.startsWith("http") && address().origin === origin;
  const own = isBeside && !blobAddress ? await start(address()).catch(() => undefined) : undefined;
  if (own) return own;
  blobAddress ??= URL.createObjectURL(new Blob([await source()], { type: "text/javascript" }));
  return start(blobAddress).catch(() => {
    blobAddress = undefined;
    throw "forbidden";
  });
}

/** @param {Promise<Worker>} worker */
function keep(worker) {
  worker.catch(() => spare === worker && (spare = undefined));
  if (spare) worker.then((unneeded) => unneeded.terminate(), () => {});
  else spare = worker;
}

/**
 * Runs Python, and returns a function that ends it at once. After that, `tell` is called no more.
 *
 * @param {string} script
 * @param {number} memoryBytes
 * @param {(kind: string, text?: string) => void} tell gets `started`, any `output`, and `ended` or
 *   `aborted`; or else `not-loaded` or `forbidden`
 */
export function run(script, memoryBytes, tell) {
  const starting = spare ?? newWorker();
  spare = undefined;
  let [hasBegun, isStopped] = [false, false];
  /** @type {Worker | undefined} */
  let busy;

  starting.then(
    (worker) => {
      if (isStopped) return;
      busy = worker;
      worker.onmessage = ({ data: [kind, text] }) => {
        if (kind !== "output") {
          busy = undefined;
          keep(starting);
        }
        if (!isStopped) tell(kind, text);
      };
      worker.postMessage({ script, memoryBytes });
      hasBegun = true;
      tell("started");
    },
    (reason) => isStopped || tell(reason === "forbidden" ? reason : "not-loaded"),
  );

  return () => {
    isStopped = true;
    if (!hasBegun) return keep(starting);
    if (!busy) return;
    busy.onmessage = null;
    busy.terminate();
    keep(newWorker());
  };
}
