// Starts the site from its module, which a release fetches part by part. Where that fails,
// `nimtower.js` takes over: one classic script, which also works where nothing can be fetched.
(() => {
  const page = document.documentElement;
  const route = location.hash.match(/^#?\/?(\w*)/)?.[1].toLowerCase() || "hanoi";
  page.toggleAttribute("data-elsewhere", route !== "hanoi");
  page.toggleAttribute("data-embed", /[?&]embed=1(&|$)/i.test(location.hash));

  /** After this long the page says that loading has failed. What comes later is still used. */
  const PATIENCE_MS = 20_000;
  let isWholeAppWanted = false;

  /**
   * @template T
   * @param {Promise<T>} work
   */
  async function patiently(work) {
    page.removeAttribute("data-failed");
    let isLate = false;
    const deadline = setTimeout(() => (isLate = page.toggleAttribute("data-failed", true)), PATIENCE_MS);
    try {
      const result = await work;
      if (isLate) page.removeAttribute("data-failed");
      return result;
    } finally {
      clearTimeout(deadline);
    }
  }

  async function loadWholeApp() {
    if (isWholeAppWanted) return;
    isWholeAppWanted = true;
    const script = document.createElement("script");
    script.src = page.dataset.wholeApp ?? "nimtower.js";
    script.toggleAttribute("data-site");
    document.head.append(script);
    await patiently(new Promise((resolve) => (script.onload = script.onerror = resolve)));
    // A filter's HTML page in its place also counts as loaded.
    if (script.dataset.site === "running") return;
    isWholeAppWanted = false;
    page.toggleAttribute("data-failed", true);
  }

  /**
   * Asks for the route's own part at once, since the wasm can do so only when it has started.
   *
   * @param {Parts["table"]} table
   * @returns {Parts}
   */
  function partsOf(table) {
    const early = new Map(Object.keys(table).includes(route) ? [[route, fetch(table[route][0])]] : []);
    early.get(route)?.catch(() => {});
    const fetchPart = (/** @type {string} */ name) => {
      const response = early.get(name) ?? fetch(table[name][0]);
      early.delete(name);
      return response;
    };
    return { table, fetch: fetchPart, patiently };
  }

  /** @param {HTMLMetaElement} files names the module, its wasm and its parts */
  async function startModule(files) {
    // Only a request of this sort is answered by the page's preload.
    const main = fetch(files.dataset.wasm ?? "", { mode: "no-cors", credentials: "include" });
    const fetching = Promise.all([import(new URL(files.content, document.baseURI).href), main]);
    const parts = partsOf(JSON.parse(files.dataset.parts ?? "{}"));
    const [module, wasm] = await fetching;
    await module.default({ module_or_path: wasm }, parts);
    // After a crash the whole app takes over. A build by Trunk alone has no guard.
    const halt = module.guard?.(() => {
      try {
        module.rescueSite();
      } finally {
        halt();
        loadWholeApp();
      }
    });
    await pageParsed();
    module.startSite();
  }

  /** @returns {Promise<unknown>} */
  function pageParsed() {
    if (document.readyState !== "loading") return Promise.resolve();
    return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }

  // The offline copy has that script, and so does a newer release that has replaced the parts.
  addEventListener("nimtower:part-missed", loadWholeApp);

  const files = document.querySelector('meta[name="nimtower-module"]');
  const canFetch = location.protocol !== "file:" && origin !== "null";
  if (files instanceof HTMLMetaElement && canFetch && !page.hasAttribute("data-outdated")) {
    patiently(startModule(files)).catch(loadWholeApp);
  } else {
    loadWholeApp();
  }
})();
