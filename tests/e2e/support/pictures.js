// Takes the pictures in docs/pictures/ from `dist/`: all of them, or those that are named.
//   node tests/e2e/support/pictures.js hanoi table
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { assignmentCode, resultFile } from "./assignment.js";
import { launchOptions } from "./chromium.js";
import { clickMoves } from "./hanoi.js";
import { action } from "./input.js";
import { ROOT, serve } from "./server.js";

const FOLDER = join(ROOT, "docs/pictures");
const SHORTEST = "AC,AB,CB,AC,BA,BC,AC";

const PROGRAM = `def hanoi(k, source, target, spare):
    if k > 0:
        hanoi(k - 1, source, spare, target)
        move(source, target)
        hanoi(k - 1, spare, target, source)

hanoi(n, "A", "C", "B")`;

const ASSIGNMENT = assignmentCode("Monday", ["hanoi", { disks: 3, hide: "solve", task: "Can you do it in seven moves?" }]);

/** An invented class, with the moves that each pupil made. */
const CLASS = {
  Ada: SHORTEST,
  Ben: "AB,BC,AB,CB,AC,BA,BC,AC",
  Cem: "AB,AC,BC,AB,CA,CB,AB,BC,BA,CA,BC,AB,AC,BC",
  Dana: SHORTEST,
  Emil: "AB,BC,AB,CB,AC,BA,BC,AC",
  Finn: "AB,AC",
};

async function playRace(page) {
  await page.locator('[data-peg="A"]').first().focus();
  await page.keyboard.type("12jk13jl23kljk", { delay: 100 });
}

/** Each picture's route, what is done there first, and its height if that is not 720. */
const PICTURES = {
  hanoi: {
    route: "#/hanoi?disks=5",
    async prepare(page) {
      await clickMoves(page, "AC,AB,CB,AC,BA");
      for (let press = 0; press < 3; press++) await action(page, "hint").click();
    },
  },
  levels: {
    route: "#/hanoi?level=2",
    async prepare(page) {
      await clickMoves(page, SHORTEST);
      await page.getByRole("button", { name: "Levels" }).click();
    },
  },
  race: { route: "#/hanoi?mode=race&disks=4", prepare: playRace },
  views: {
    route: "#/hanoi?disks=3&views=moves,recursion,binary,graph",
    height: 780,
    prepare: (page) => clickMoves(page, "AC,AB,CB"),
  },
  games: { route: "#/nim?heaps=3,4,5&analysis=1" },
  table: { route: "#/table?op=mul&cell=5,7" },
  calculator: { route: "#/calc?expr=5*7+1" },
  programming: {
    route: `#/code?disks=3&program=${encodeURIComponent(PROGRAM)}`,
    async prepare(page) {
      await action(page, "run").click();
      await page.getByText("reaches the goal in 7 moves").waitFor();
      await page.getByRole("slider").fill("18");
    },
  },
  lesson: { route: "#/lessons/hanoi-first-tower", prepare: (page) => clickMoves(page, "AB,AC,BC") },
  assignment: { route: `#/teach?tasks=${ASSIGNMENT}`, height: 860 },
  discussion: {
    route: `#/teach?tasks=${ASSIGNMENT}&view=results`,
    height: 676,
    async prepare(page) {
      const files = Object.entries(CLASS).map(([name, moves]) => resultFile(`${name}.json`, name, [`moves=${moves}`], ASSIGNMENT));
      await page.locator(".drop-zone input[type=file]").setInputFiles(files);
      await page.locator(".gradebook tbody tr").nth(files.length - 1).waitFor();
      await action(page, "discussion").click();
    },
  },
};

async function take(name) {
  const { route, prepare, height = 720 } = PICTURES[name];
  const page = await browser.newPage({ viewport: { width: 1280, height }, locale: "en", reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(server.url + route, { waitUntil: "networkidle" });
  await page.locator("button:visible").first().waitFor();
  await prepare?.(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  // Playwright writes only PNG and JPEG. WebP is much smaller than the one, and sharper than the other.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 80 });
  const path = join(FOLDER, `${name}.webp`);
  await writeFile(path, data, "base64");
  await page.close();
  console.log(path);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const unknown = names.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown) throw new Error(`There is no picture "${unknown}". There are: ${Object.keys(PICTURES).join(", ")}.`);

await mkdir(FOLDER, { recursive: true });
const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  for (const name of names) await take(name);
} finally {
  await browser.close();
  await server.close();
}
