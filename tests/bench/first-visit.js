import { PHONE } from "../e2e/support/input.js";
import { PROJECTOR, median, millis, slowDown } from "./stand.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

function watchLoading() {
  const visit = (window.visit = { shift: 0 });
  const observe = (type, each) =>
    new PerformanceObserver((list) => list.getEntries().forEach(each)).observe({ type, buffered: true });
  observe("paint", ({ name, startTime }) => name === "first-contentful-paint" && (visit.drawn = startTime));
  observe("layout-shift", ({ value }) => (visit.shift += value));
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-disk]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (visit.playable = performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

async function visit(page, devtools) {
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await slowDown(devtools);
  await page.addInitScript(watchLoading);
  await page.goto("");
  await page.waitForFunction(() => window.visit.playable, null, { polling: 500 });
  await page.waitForTimeout(500);
  return page.evaluate(() => window.visit);
}

export async function* firstVisit(stand) {
  for (const [name, device] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
    const visits = [];
    for (let run = 0; run < RUNS; run++) visits.push(await stand.fresh(device, visit));
    const figures = (figure) => visits.map((visit) => visit[figure]);
    yield [`First visit, ${name}: board drawn`, millis(median(figures("drawn"))), "1000 ms"];
    yield [`First visit, ${name}: playable`, millis(median(figures("playable"))), "2500 ms"];
    yield [`First visit, ${name}: layout shift`, Math.max(...figures("shift")).toFixed(4), "0"];
  }
}
