import { openHanoi } from "../e2e/support/hanoi.js";
import { centre } from "../e2e/support/input.js";
import { PROJECTOR, median, slowDown } from "./stand.js";

const FRAME = 1000 / 60;
const RUNS = 5;
const ALL_VIEWS = "views=moves,recursion,binary,graph";

/** The percentage of the frames due during `action` that came. */
async function onTime(page, action) {
  await page.evaluate(() => {
    const times = (window.frameTimes = []);
    const note = (time) => times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await action();
  const times = await page.evaluate(() => window.frameTimes);
  const due = Math.round((times.at(-1) - times[0]) / FRAME) + 1;
  return (100 * times.length) / due;
}

/** The views come with the whole app, which draws the board anew. */
async function openWithViews(page, setUp) {
  const board = await openHanoi(page, `${setUp}&${ALL_VIEWS}`);
  await page.locator("[data-view]").first().waitFor();
  return board;
}

async function dragging(page, devtools) {
  const board = await openWithViews(page, "disks=10");
  const { x, y } = await centre(board.disk(1));
  await slowDown(devtools);
  await page.mouse.move(x, y);
  return onTime(page, async () => {
    await page.mouse.down();
    for (let sweep = 0; sweep < 3; sweep++) {
      await page.mouse.move(x + 400, y + 100, { steps: 50 });
      await page.mouse.move(x, y, { steps: 50 });
    }
    await page.mouse.up();
  });
}

const solving = (setUp) => async (page, devtools) => {
  const board = await openWithViews(page, setUp);
  await board.button("solve").click();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await page.getByRole("slider", { name: "Timeline" }).press("Home");
  await slowDown(devtools);
  await board.button("solve").click();
  const solved = () => new Promise((resolve) => {
    const timer = setInterval(() => document.querySelector('[part="result"]') && resolve(clearInterval(timer)), 100);
  });
  return onTime(page, () => page.evaluate(solved));
};

const MOTIONS = [
  ["dragging", dragging],
  ["solving 10 disks", solving("disks=10")],
  // The graph stops at 7 disks, which take long enough only in a row.
  ["solving 7 disks in a row", solving("disks=7&rules=linear")],
];

export async function* frames(stand) {
  for (const [name, motion] of MOTIONS) {
    const shares = [];
    for (let run = 0; run < RUNS; run++) shares.push(await stand.fresh(PROJECTOR, motion));
    const figure = `median ${median(shares).toFixed(1)}%, worst ${Math.min(...shares).toFixed(1)}% of ${RUNS}`;
    yield [`Frames on time, all views: ${name}`, figure, "95%"];
  }
}
