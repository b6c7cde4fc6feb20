// Makes the released site available offline. It waits until the app runs, so that filling the
// cache doesn't slow the first load, and it leaves every kind of embed alone.

const page = document.documentElement;
// A sandboxed page has no origin, and throws when asked for its service workers.
const hasWebOrigin = window.origin.startsWith("http");

if (window.top === window && hasWebOrigin && "serviceWorker" in navigator) {
  const observer = new MutationObserver(() => {
    if (page.hasAttribute("data-embed")) return;
    observer.disconnect();
    // Private windows and strict settings refuse. The site then simply needs the network.
    navigator.serviceWorker.register("service-worker.js").catch(() => {});
  });
  observer.observe(page, { attributeFilter: ["data-started"] });
}
