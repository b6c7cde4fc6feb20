// Makes the released site available offline. It waits until the app runs and the page is idle, so
// that filling the cache slows nothing. It leaves alone every kind of embed, and whoever saves data.

const page = document.documentElement;
// A sandboxed page has no origin, and throws when asked for its service workers.
const hasWebOrigin = window.origin.startsWith("http");
/** Safari can't tell when it is idle, and a busy page may never be. */
const LONGEST_WAIT_MS = 3000;

function register() {
  // Private windows and strict settings refuse. The site then simply needs the network.
  navigator.serviceWorker.register("service-worker.js").catch(() => {});
}

if (window.top === window && hasWebOrigin && "serviceWorker" in navigator && !navigator.connection?.saveData) {
  const observer = new MutationObserver(() => {
    if (page.hasAttribute("data-embed")) return;
    observer.disconnect();
    if (window.requestIdleCallback) window.requestIdleCallback(register, { timeout: LONGEST_WAIT_MS });
    else setTimeout(register, LONGEST_WAIT_MS);
  });
  observer.observe(page, { attributeFilter: ["data-started"] });
}
