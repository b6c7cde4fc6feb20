import { TWO_TASKS } from "./support/assignment.js";
import { EVERY_TASK, RESULTS, TASK_NAMES, collectResults, oneTask } from "./support/class.js";
import { expect, test } from "./support/index.js";
import { installInspector, unleash } from "./support/monkey.js";
import { CLASSIC } from "./support/programs.js";
import { LESSON_IDS } from "./support/pupil.js";

const INPUTS = Number(process.env.MONKEY_INPUTS ?? 4000);
const SEED = Number(process.env.MONKEY_SEED ?? 1883);
/** A long run is cut into tests of at most this many inputs, each with a seed of its own. */
const LONGEST_TEST = 2500;

const COMMON = {
  lang: ["de", "en"],
  theme: ["dark", "light"],
  hide: ["undo", "hint,solve", "explain,views", "timer"],
  task: ["Go!"],
  save: ["one", "two"],
  present: ["1", "0"],
};
const HANOI = {
  rules: ["classic", "cyclic", "linear", "triangle"],
  pegs: ["3", "3", "4", "8"],
  start: ["random", "B", "CAB"],
  disks: ["1", "2", "3", "7", "13", "64"],
  goal: ["any", "A", "ABC"],
  moves: ["AB", "AC,AB,CB", "auto5"],
  views: ["moves,graph", "recursion,binary"],
  "max-moves": ["2", "50"],
  "max-seconds": ["1", "600"],
  seed: ["1", "2"],
  level: ["1", "30"],
  daily: ["today"],
  beat: ["9"],
};
const GAMES = {
  game: ["nim", "misere", "kayles", "dawson", "0.07", "subtract:2,3", "grundy", "ruler", "corners", "wythoff", "chomp"],
  heaps: ["1,1,2", "4,6", "7@kayles,30"],
  coins: ["HTTH", "TH/HH"],
  opponent: ["easy", "human"],
  first: ["opponent"],
};
const PROGRAMS = [CLASSIC, 'move("A", "C")', 'print("AB AC BC")', "def f():\n    f()\nf()", "while True: pass", "move(1"];
const ASSIGNMENTS = [EVERY_TASK, ...TASK_NAMES.map(oneTask)];
const buttons = (...names) => names.map((name) => `[data-action="${name}"]`);

/**
 * Each is an `element` with the `attributes` to try, of which the first is set at the start; or a `path` with such an
 * element in it; or the site, with its `routes`. `doors` lead to screens that chance would seldom find.
 */
const SUBJECTS = {
  Hanoi: { element: "hanoi", attributes: HANOI },
  "Hanoi's modes": { element: "hanoi", attributes: { mode: ["blind", "race", "duel", "legend"], disks: HANOI.disks, views: HANOI.views } },
  "levels, days and figures": {
    element: "hanoi",
    attributes: { panel: ["challenges"], level: ["1", "2", "45"], daily: ["today", "2024-02-29"] },
    doors: buttons("challenges", "show-daily", "show-figures", "solve"),
  },
  programming: {
    element: "code",
    attributes: { program: PROGRAMS, disks: ["1", "3", "9"], rules: HANOI.rules, pegs: HANOI.pegs, start: HANOI.start, test: ["one", "all"] },
    doors: buttons("run", "test", "starters"),
    texts: PROGRAMS,
  },
  "the table": {
    element: "table",
    attributes: { op: ["add", "mul", "both"], size: ["2", "8", "16", "64", "256"], base: ["2", "16"], cell: ["5,7", "200,3"], mode: ["quiz", "explore"], explain: ["mex", "field"] },
  },
  "the games": { element: "nim", attributes: GAMES },
  "the Grundy strip": {
    element: "nim",
    attributes: { strip: ["1"], game: ["kayles", "subtract:1,2", "grundy", "0.07"], fill: ["1", "6", "100"], plot: ["1"] },
    doors: buttons("strip", "fill"),
  },
  "the graph editor": {
    element: "nim",
    attributes: { game: ["graph"], edges: ["a-b,a-c,b-c", "a-b-c-d-e,a-e", "a-b-a"], tokens: ["a", "a,b"], opponent: GAMES.opponent },
    doors: buttons("draw", "draw", "explain", "next-value"),
  },
  "the calculator": { element: "calc", attributes: { expr: ["5*7", "w^3", "order(0xffff)", "inv([2^4000])", "1/0"], layout: ["compact"] } },
  "the lessons": {
    element: "lesson",
    attributes: { name: LESSON_IDS, step: ["summary"], view: ["presentation", "steps", "key"] },
    doors: buttons("show-answer", "next").map((it) => `.lesson-root ${it}`),
  },
  "an assignment": { element: "assignment", attributes: { tasks: ASSIGNMENTS }, doors: buttons("next-task", "summary", "carry-on") },
  "the site": {
    routes: ["/privacy", "/guide", "/lessons", "/hanoi", "/hanoi?daily=today", "/code", "/table?present=1", "/lessons/hanoi-programming?present=1", `/assignment?tasks=${TWO_TASKS}`],
  },
  "making an assignment": { routes: ["/teach", ...ASSIGNMENTS.map((it) => `/teach?tasks=${it}`)] },
  "results and their discussion": {
    routes: ["/teach"],
    prepare: collectResults,
    doors: [...buttons("results", "discussion", "discussion", "bring-back"), ".gradebook td button"],
    texts: RESULTS.map(({ buffer }) => String(buffer)),
  },
  "the German page of the game": { path: "de/", attributes: { disks: HANOI.disks, views: HANOI.views } },
  "the English page of the tables": { path: "en/tables.html", attributes: { size: ["8", "64"] } },
  "a lesson's own page": { path: "de/lessons/hanoi-programming.html", attributes: { view: ["presentation", "steps"] } },
};

async function open({ page, host }, { element, attributes, path, routes, prepare }) {
  if (element) {
    const [option, [value]] = Object.entries(attributes)[0];
    const tag = `nimtower-${element}`;
    await host(`<script src="nimtower.js"></script><${tag} id="subject" ${option}="${value.replaceAll('"', "&quot;")}"></${tag}>`);
  } else if (path) {
    await page.goto(path);
    await page.locator("main > [site]").first().evaluate((widget) => (widget.id = "subject"));
  } else {
    await page.goto(`#${routes[0]}`);
  }
  await page.locator('[part="frame"], main .nimtower').first().waitFor();
  await prepare?.(page);
}

test.use({ viewport: { width: 768, height: 700 }, acceptDownloads: false });

const each = Math.ceil(INPUTS / Object.keys(SUBJECTS).length);
for (let done = 0; done < each; done += LONGEST_TEST) {
  for (const [name, subject] of Object.entries(SUBJECTS)) {
    const [seed, count] = [SEED + done, Math.min(LONGEST_TEST, each - done)];

    test(`${name}: ${count} random inputs from seed ${seed} break nothing`, async ({ page, host }) => {
      test.setTimeout(180_000 + count * 500);
      page.on("filechooser", () => {});
      await page.addInitScript(installInspector);
      await open({ page, host }, subject);
      const attributes = subject.routes ? { route: subject.routes } : { ...subject.attributes, ...COMMON };
      await unleash(page, { ...subject, seed, count, attributes });
      await expect(page.locator('[part="frame"], main .nimtower').first()).toBeVisible();
    });
  }
}
