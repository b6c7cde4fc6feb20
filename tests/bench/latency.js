import { openHanoi } from "../e2e/support/hanoi.js";
import { PROJECTOR, checkList, listFile, median, millis } from "./stand.js";

const TARGET = "50 ms";

/** The times from each click of `clicks` to the end of the frame after it. */
async function paintTimes(page, clicks) {
  await page.evaluate(() => {
    window.paintTimes = [];
    const afterPaint = (start) => requestAnimationFrame(() => setTimeout(() => window.paintTimes.push(performance.now() - start)));
    for (const type of ["pointerdown", "click"]) addEventListener(type, ({ timeStamp }) => afterPaint(timeStamp), true);
  });
  for (const click of clicks) {
    await click.click({ delay: 80 });
    await page.waitForTimeout(80);
  }
  const times = await page.evaluate(() => window.paintTimes);
  const slower = clicks.map((_, index) => Math.max(times[2 * index], times[2 * index + 1]));
  return `median ${millis(median(slower))}, worst ${millis(Math.max(...slower))} of ${slower.length}`;
}

export async function* responses(stand) {
  for (const op of ["add", "mul", "both"]) {
    const selecting = async (page) => {
      await page.goto(`#/table?op=${op}`);
      await page.locator("[data-cell]").first().waitFor();
      const cells = Array.from({ length: 16 }, (_, row) => `[data-cell="${row},${(row * 7 + 6) % 16}"]`);
      return paintTimes(page, cells.map((cell) => page.locator(cell).first()));
    };
    yield [`Selecting a cell, op=${op}`, await stand.fresh(PROJECTOR, selecting), TARGET];
  }
  for (const rules of ["classic", "cyclic", "linear", "triangle"]) {
    const hinting = async (page) => {
      const board = await openHanoi(page, `rules=${rules}&disks=64&start=random&seed=1&goal=${"ABCB".repeat(16)}`);
      return paintTimes(page, Array(3).fill(board.button("hint")));
    };
    yield [`Hints, 64 disks, ${rules}`, await stand.fresh(PROJECTOR, hinting), TARGET];
  }
}

/** The longest wait of a timer during `work`, which no task can be longer than. */
async function longestTask(page, work) {
  await page.evaluate(() => {
    let last = performance.now();
    window.longestWait = 0;
    setInterval(() => {
      window.longestWait = Math.max(window.longestWait, performance.now() - last);
      last = performance.now();
    });
  });
  const start = performance.now();
  await work();
  const total = performance.now() - start;
  await page.waitForTimeout(200);
  return `${millis(await page.evaluate(() => window.longestWait))}, in ${millis(total)}`;
}

const setUp = (attributes, isDone) => (page) =>
  page.locator("#subject").evaluate(async (subject, [attributes, isDone]) => {
    Object.entries(attributes).forEach((it) => subject.setAttribute(...it));
    await subject.ready;
    if (isDone === "hint") return subject.hint();
    while (subject.state.busy) await new Promise((resolve) => setTimeout(resolve, 20));
  }, [attributes, isDone]);

const grundy = (game, count) => (page) =>
  page.evaluate(async (call) => void (await Nimtower.grundy(...call)), [game, count]);

const LONG_WORK = [
  ["search, 4 pegs, 12 disks, cyclic", "hanoi", setUp({ rules: "cyclic", pegs: 4, disks: 12 }, "hint")],
  ["search, 8 pegs, 7 disks", "hanoi", setUp({ pegs: 8, disks: 7, start: "random", seed: 1 }, "hint")],
  ["duel, 8 disks", "hanoi", setUp({ mode: "duel", disks: 8 }, "hint")],
  ["a list of 1,048,575 moves", 'hanoi mode="blind" disks="20"', (page) => checkList(page, listFile(2 ** 20 - 1))],
  ["1,000,000 Grundy values of 0.127", "nim", grundy("0.127", 1e6)],
  ["inverse of 65,536 bits", "calc", setUp({ expr: "inv([2^65535+12345])" })],
  ["a power of an ordinal", "calc", setUp({ expr: "[w^(w^3)+w^w+w+2]^1000003" })],
];

export async function* longWork(stand) {
  for (const [name, element, work] of LONG_WORK) {
    const measure = async (page) => {
      await page.goto(stand.host(`<nimtower-${element} id="subject">`));
      await page.locator("#subject").evaluate((subject) => subject.ready);
      await page.waitForTimeout(500);
      return longestTask(page, () => work(page));
    };
    yield [`Longest task: ${name}`, await stand.fresh(PROJECTOR, measure), TARGET];
  }
}
