// Starts the site. A release has two stages: a light module that knows only solo Hanoi, and the
// whole app as one classic script, which also works where modules and wasm can't be fetched.
(() => {
  const page = document.documentElement;
  const isHanoi = /^#?\/?(hanoi\/?)?(\?|$)/i.test(location.hash);
  page.toggleAttribute("data-elsewhere", !isHanoi);
  page.toggleAttribute("data-embed", /[?&]embed=1(&|$)/i.test(location.hash));

  let isWholeAppWanted = false;

  function loadWholeApp() {
    if (isWholeAppWanted) return;
    isWholeAppWanted = true;
    page.removeAttribute("data-failed");
    const script = document.createElement("script");
    script.src = page.dataset.wholeApp ?? "nimtower.js";
    script.toggleAttribute("data-site");
    script.onerror = () => {
      isWholeAppWanted = false;
      page.toggleAttribute("data-failed", true);
    };
    document.head.append(script);
  }

  /** @param {HTMLMetaElement} files names the module and its wasm */
  async function startModule(files) {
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
  if (files instanceof HTMLMetaElement && canFetch && moduleHasRoute) {
    startModule(files).catch(loadWholeApp);
  } else {
    loadWholeApp();
  }
})();
