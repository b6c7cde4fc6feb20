import { TWO_TASKS, resultFile } from "../e2e/support/assignment.js";
import { ALL_ELEMENTS, allReady } from "../e2e/support/embeds.js";
import { PROJECTOR, checkList, listFile, millis, solution } from "./stand.js";

const IDLE_MILLIS = 5000;

function watchWasm() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    // The app's own instance is the last, after that of the decoder which unpacks it.
    window.wasmMemory = (made.instance ?? made).exports.memory;
    return made;
  };
}

/** Bytes of wasm memory, of JavaScript's heap and of the DOM's. */
async function memory(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
  return usedSize + embedderHeapUsedSize + (await page.evaluate(() => window.wasmMemory.buffer.byteLength));
}

/** Each has the smaller count, and prepares a page for the work that it returns. */
const LOADS = {
  "moves in a list": [100_000, async (page, stand, count) => {
    await page.goto(stand.host('<nimtower-hanoi mode="blind" disks="20"></nimtower-hanoi>'));
    await allReady(page);
    const list = listFile(count);
    return () => checkList(page, list);
  }],

  "moves played and saved": [200, async (page, stand, count) => {
    await page.goto(stand.host('<nimtower-hanoi disks="13" save="bench"></nimtower-hanoi>'));
    await allReady(page);
    const moves = solution(13).replaceAll(" -> ", "").split("\n", count);
    return () => page.locator("nimtower-hanoi").evaluate(async (game, moves) => {
      for (const move of moves) await game.play(move);
    }, moves);
  }],

  "result files": [100, async (page, _, count) => {
    await page.goto(`#/teach?tasks=${TWO_TASKS}`);
    await page.locator('[data-action="results"]').click();
    const works = ["moves=AB,AC,BC", "moves=1:0"];
    const files = Array.from({ length: count }, (_, index) => resultFile(`${index}.json`, `Pupil ${index}`, works));
    return async () => {
      await page.locator('input[type="file"]').setInputFiles(files);
      await page.waitForFunction(() => document.querySelector("tbody tr") && !document.querySelector("progress"));
    };
  }],

  widgets: [10, async (page, stand, count) => {
    await page.goto(stand.host(ALL_ELEMENTS));
    await allReady(page);
    return async () => {
      await page.evaluate((tags) => document.body.insertAdjacentHTML("beforeend", tags), ALL_ELEMENTS.repeat(count / 5));
      await allReady(page);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    };
  }],
};

export async function* scaling(stand) {
  for (const [name, [few, prepare]] of Object.entries(LOADS)) {
    const cost = (count) => stand.fresh(PROJECTOR, async (page, devtools) => {
      await page.addInitScript(watchWasm);
      const work = await prepare(page, stand, count);
      const [before, start] = [await memory(page, devtools), performance.now()];
      await work();
      return { time: performance.now() - start, bytes: (await memory(page, devtools)) - before };
    });
    const [small, large] = [await cost(few), await cost(10 * few)];
    const both = (figure, write) =>
      `${write(small[figure])} → ${write(large[figure])}, ${(large[figure] / small[figure]).toFixed(1)}×`;
    yield [`${few} → ${10 * few} ${name}: time`, both("time", millis), "about 10×"];
    yield [`${few} → ${10 * few} ${name}: added memory`, both("bytes", (bytes) => `${(bytes / 1e6).toFixed(1)} MB`), "about 10×"];
  }
}

export async function* idle(stand) {
  const busy = await stand.fresh(PROJECTOR, async (page, devtools) => {
    await page.goto(stand.host(ALL_ELEMENTS));
    await allReady(page);
    await page.waitForTimeout(2000);
    await devtools.send("Performance.enable");
    await page.waitForTimeout(IDLE_MILLIS);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const work = metrics.filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name));
    return work.reduce((sum, { value }) => sum + value * 1000, 0);
  });
  yield ["Five idle widgets: script, style and layout in 5 s", `${busy.toFixed(1)} ms`, "0"];
}
