import { PHONE } from "../e2e/support/input.js";
import { PROJECTOR, median, millis, slowDown } from "./stand.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Each with what shows that it can be used. */
const PAGES = { Hanoi: ["", "[data-disk]"], table: ["#/table", "[data-cell]"] };

function watchLoading(usable) {
  const visit = (window.visit = { shift: 0 });
  const observe = (type, each) =>
    new PerformanceObserver((list) => list.getEntries().forEach(each)).observe({ type, buffered: true });
  observe("paint", ({ name, startTime }) => name === "first-contentful-paint" && (visit.drawn = startTime));
  observe("layout-shift", ({ value }) => (visit.shift += value));
  new MutationObserver((_, observer) => {
    if (!document.querySelector(usable)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (visit.playable = performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

async function visit(page, devtools, [route, usable]) {
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await slowDown(devtools);
  await page.addInitScript(watchLoading, usable);
  await page.goto(route);
  await page.waitForFunction(() => window.visit.playable, null, { polling: 500 });
  await page.waitForTimeout(500);
  return page.evaluate(() => window.visit);
}

export async function* firstVisit(stand) {
  for (const [name, page] of Object.entries(PAGES)) {
    for (const [size, device] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
      const visits = [];
      for (let run = 0; run < RUNS; run++) visits.push(await stand.fresh(device, (tab, devtools) => visit(tab, devtools, page)));
      const figures = (figure) => visits.map((visit) => visit[figure]);
      yield [`First visit, ${name}, ${size}: first paint`, millis(median(figures("drawn"))), "1000 ms"];
      yield [`First visit, ${name}, ${size}: usable`, millis(median(figures("playable"))), "1800 ms"];
      yield [`First visit, ${name}, ${size}: layout shift`, Math.max(...figures("shift")).toFixed(4), "0"];
    }
  }
}
