// The installed site, its change of release, and the app in one file.
import { copyFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { clickMoves, DIST, expect, expectDisks, MISSED_PART, SCRIPT, test as base, winTwoDisks } from "./support/index.js";

const ROUTES = ["table", "nim", "calc", "lessons", "guide", "teach", "privacy"];

const test = base.extend({
  /** A copy of the release on a server of its own, which a test may change or stop. */
  site: async ({ serveFolder }, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    await cp(DIST, folder, { recursive: true });
    await use({ ...(await serveFolder(folder)), folder });
  },
});
test.use({ withServiceWorker: true });

const release = (page) => page.locator("html").getAttribute("data-release");
const storedReleases = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[1]));
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Waits until the newest service worker has taken over or given up. */
function settled(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting || registration.active.state !== "activated") {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });
}

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

async function expectEveryRoute(page) {
  for (const route of ROUTES) {
    await page.locator(`a[href="#/${route}"]`).first().click();
    await expect(page.locator(`[data-widget="${route}"]`)).toBeVisible();
  }
}

/** Turns the folder into the release `version`, whose whole app sets `window.scriptRelease`. */
async function upload(folder, version, { isComplete = true } = {}) {
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const [page, script] = await Promise.all(["index.html", "nimtower.js"].map((name) => readFile(join(DIST, name), "utf8")));
  const newScript = `${script}window.scriptRelease = "${version}";`;
  const [, oldVersion, oldScriptVersion] = page.match(/data-release="(\w+)".*?\?v=(\w+)/);
  for (const name of ["index.html", "service-worker.js"]) {
    const text = await readFile(join(DIST, name), "utf8");
    await writeFile(join(folder, name), text.replace(oldVersion, version).replace(oldScriptVersion, version).replace(hash(script), hash(newScript)));
  }
  if (isComplete) await writeFile(join(folder, "nimtower.js"), newScript);
}

test("the site can be installed", async ({ page, request }) => {
  await page.goto("");
  await installed(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data, url } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const icon of JSON.parse(data).icons) await expect(await request.get(new URL(icon.src, url).href)).toBeOK();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit to the start page, every route works with the server gone", async ({ page, site, watchdog }) => {
  watchdog.tolerate(MISSED_PART);
  await page.goto(site.url);
  await installed(page);
  await site.close();
  await visit(page, `${site.url}index.html?from=home-screen#/hanoi?disks=2`);
  await winTwoDisks(page);
  await expectEveryRoute(page);
});

test("a new release shows on the next visit, whole, and then works offline", async ({ page, site }) => {
  await page.goto(site.url);
  await installed(page);
  await clickMoves(page, "AC");
  for (const version of ["second", "third"]) {
    await upload(site.folder, version);
    await visit(page, `${site.url}#/lessons`);
    await page.locator("[data-widget]").waitFor();
    expect(await release(page)).toBe(version);
    await settled(page);
  }
  expect(await storedReleases(page)).toEqual(["second", "third"]);
  await site.close();
  await visit(page, site.url);
  await expectDisks(page, "CAAA");
  expect(await release(page)).toBe("third");
  expect(await page.evaluate(async () => (await (await fetch(document.documentElement.dataset.wholeApp)).text()).slice(-8))).toBe('"third";');
});

test("a release that is only half uploaded is not stored", async ({ page, site, watchdog }) => {
  watchdog.tolerate(/integrity|Failed to fetch/, MISSED_PART);
  await page.goto(site.url);
  await installed(page);
  const first = await release(page);
  await upload(site.folder, "second", { isComplete: false });
  await settled(page);
  expect(await storedReleases(page)).toEqual([first]);
  await site.close();
  await visit(page, `${site.url}#/table`);
  await expect(page.locator('[data-cell="5,7"]')).toBeVisible();
  expect(await release(page)).toBe(first);
});

test("no iframe, embed link or element registers a service worker", async ({ page, host, server, context }) => {
  const requested = [];
  await context.exposeFunction("noteRegistration", (url) => requested.push(url));
  await context.addInitScript(() => {
    if (navigator.serviceWorker) navigator.serviceWorker.register = () => window.noteRegistration(location.href);
  });
  await host(`${SCRIPT}<nimtower-table></nimtower-table><iframe src="${server.url}#/hanoi?embed=1"></iframe><iframe src="${server.url}#/table"></iframe>`);
  for (const frame of page.frames()) await frame.locator("[data-widget]").waitFor();
  for (const route of ["#/hanoi?EMBED=%201", "#/hanoi"]) {
    await visit(page, route);
    await page.locator("[data-widget]").waitFor();
  }
  await expect.poll(() => requested).toEqual([`${server.url}#/hanoi`]);
});

test("the offline copy waits for an idle page, and is left out for whoever saves data", async ({ page, context }) => {
  await context.addInitScript(() => {
    Object.defineProperty(navigator, "connection", { value: { saveData: location.search === "?saving" } });
    Object.assign(window, { idleWork: [], registrations: 0, requestIdleCallback: (work) => window.idleWork.push(work) });
    if (navigator.serviceWorker) navigator.serviceWorker.register = async () => window.registrations++;
  });
  for (const [address, registrations] of [["?saving", 0], ["?plenty", 1]]) {
    await page.goto(address);
    await page.locator("html[data-started]").waitFor();
    expect(await page.evaluate("registrations")).toBe(0);
    expect(await page.evaluate("idleWork.forEach((work) => work()), registrations")).toBe(registrations);
  }
});

test("nimtower-offline.html runs everything from file://, alone in its folder", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("nimtower-offline.html");
  await copyFile(join(DIST, "nimtower-offline.html"), file);
  const loaded = new Set();
  page.on("request", (request) => request.url().startsWith("data:") || loaded.add(request.url().split("#")[0]));
  await page.goto(`${pathToFileURL(file)}#/hanoi?disks=2`);
  await winTwoDisks(page);
  await page.reload();
  await expectDisks(page, "CC");
  await expectEveryRoute(page);
  expect([...loaded]).toEqual([pathToFileURL(file).href]);
  await rm(file);
});

test("the site's folder runs from file:// too", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "index.html"))}#/hanoi?disks=2`);
  await winTwoDisks(page);
});
