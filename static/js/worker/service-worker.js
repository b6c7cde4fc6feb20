// Keeps one whole release for use offline. The page comes from the network while that answers, so
// a new release shows on the next visit. A page names its assets by hash, so versions can't mix.

/** Filled in by `cargo xtask dist`: each asset's address with its integrity hash. */
/* global RELEASE */
const { version, assets } = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
/** The operator edits this file, so it has no hash. */
const SETTINGS = `${PAGE}site.json`;
const CACHE_PREFIX = `nimtower:${PAGE} `;
const CACHE = CACHE_PREFIX + version;
const PATIENCE_MS = 3000;

/** Stores all of the release or nothing, as when a newer one is being uploaded meanwhile. */
async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  // Some hosts rewrite HTML, which would break a hash.
  if (!(await page.clone().text()).includes(version)) throw new Error("The page is from another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(assets).map(([url, integrity]) => new Request(url, { integrity })));
  await cache.put(PAGE, page);
  await freshSettings();
  await worker.skipWaiting();
}

/** The release before this one stays, for tabs that are still open on it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function freshPage(request) {
  const fetched = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, tooSlow]).catch(() => undefined);
  if (response && response.status < 400) return response;
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetched;
}

async function freshSettings() {
  const [cache, response] = await Promise.all([caches.open(CACHE), fetch(SETTINGS, { cache: "no-cache" }).catch(() => undefined)]);
  if (response) await cache.put(SETTINGS, response.clone());
  return response ?? (await cache.match(SETTINGS)) ?? Response.error();
}

/** @param {Request} request */
async function storedAsset(request) {
  const stored = (await caches.match(request.url, { cacheName: CACHE, ignoreVary: true })) ?? (await caches.match(request));
  return stored ?? fetch(request);
}

/** Few need these, so they are kept only from their first use on. */
const ON_DEMAND = /^(nimtower-python\.js|editor-\w+\.js|parts\/\w+-\w+\.bin)$/;

/** @param {Request} request */
async function keptFromFirstUse(request) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(request.url, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(request).catch(async (error) => (await caches.match(request.url, { ignoreVary: true })) ?? Promise.reject(error));
  // A filter may answer with a page of its own.
  if (response.ok && !response.headers.get("content-type")?.includes("html")) await cache.put(request.url, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) =>
  event.waitUntil(
    install().catch(async (error) => {
      await caches.delete(CACHE);
      throw error;
    }),
  ),
);

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(PAGE)) return;
  if (ON_DEMAND.test(address.slice(PAGE.length))) event.respondWith(keptFromFirstUse(request));
  else if (address === SETTINGS) event.respondWith(freshSettings());
  else if (request.mode !== "navigate") event.respondWith(storedAsset(request));
  else if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(freshPage(request));
});
