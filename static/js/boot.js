// Starts the site. A release has two stages: a light module that knows only solo Hanoi, and the
// whole app as one classic script, which also works where modules and wasm can't be fetched.
(() => {
  const page = document.documentElement;
  const isHanoi = /^#?\/?(hanoi\/?)?(\?|$)/i.test(location.hash);
  page.toggleAttribute("data-elsewhere", !isHanoi);
  page.toggleAttribute("data-embed", /[?&]embed=1(&|$)/i.test(location.hash));

  /** After this long the page says that loading has failed. What comes later is still used. */
  const PATIENCE_MS = 20_000;
  let isWholeAppWanted = false;
  let deadline = 0;

  function waitPatiently() {
    clearTimeout(deadline);
    page.removeAttribute("data-failed");
    deadline = setTimeout(() => page.toggleAttribute("data-failed", true), PATIENCE_MS);
  }

  function loadWholeApp() {
    if (isWholeAppWanted) return;
    isWholeAppWanted = true;
    waitPatiently();
    const script = document.createElement("script");
    script.src = page.dataset.wholeApp ?? "nimtower.js";
    script.toggleAttribute("data-site");
    // A filter's HTML page in its place also counts as loaded.
    script.onload = script.onerror = () => {
      clearTimeout(deadline);
      if (script.dataset.site === "running") return;
      isWholeAppWanted = false;
      page.toggleAttribute("data-failed", true);
    };
    document.head.append(script);
  }

  /** @param {HTMLMetaElement} files names the module and its wasm */
  async function startModule(files) {
    waitPatiently();
    const [module, wasm] = await Promise.all([
      import(new URL(files.content, document.baseURI).href),
      fetch(files.dataset.wasm ?? ""),
    ]);
    await module.default({ module_or_path: wasm });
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
    clearTimeout(deadline);
    page.removeAttribute("data-failed");
    module.startSite();
  }

  /** @returns {Promise<unknown>} */
  function pageParsed() {
    if (document.readyState !== "loading") return Promise.resolve();
    return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }

  addEventListener("nimtower:whole-app-wanted", loadWholeApp);

  const files = document.querySelector('meta[name="nimtower-module"]');
  const canFetch = location.protocol !== "file:" && origin !== "null";
  const isSolo = isHanoi && !/[?&]mode=(blind|race|duel|legend)/i.test(location.hash);
  const moduleHasRoute = isSolo || !page.hasAttribute("data-two-stage");
  if (files instanceof HTMLMetaElement && canFetch && moduleHasRoute && !page.hasAttribute("data-outdated")) {
    startModule(files).catch(loadWholeApp);
  } else {
    loadWholeApp();
  }
})();
