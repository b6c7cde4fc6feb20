import { TWO_TASKS } from "./support/assignment.js";
import { expect, test } from "./support/index.js";
import { installInspector, unleash } from "./support/monkey.js";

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
const LESSONS = ["hanoi-first-tower", "hanoi-recursion", "hanoi-binary", "hanoi-variants"]
  .concat(["nim-addition", "sprague-grundy", "nim-multiplication", "nimber-fields"]);

/** A name, the element or none for the site, and the attributes or the routes to try. */
const SUBJECTS = [
  ["Hanoi", "hanoi", HANOI],
  ["Hanoi's modes", "hanoi", { mode: ["blind", "race", "duel", "legend"], disks: HANOI.disks, views: HANOI.views }],
  ["the table", "table", { op: ["add", "mul", "both"], size: ["2", "8", "16", "64", "256"], base: ["2", "16"], cell: ["5,7", "200,3"], mode: ["quiz", "explore"] }],
  ["the games", "nim", { game: ["nim", "misere", "kayles", "dawson", "0.07", "subtract:2,3", "grundy", "ruler", "corners", "wythoff", "chomp", "graph"], heaps: ["1,1,2", "7@kayles,30"], coins: ["HTTH", "TH/HH"], opponent: ["easy", "human"], first: ["opponent"] }],
  ["the calculator", "calc", { expr: ["5*7", "w^3", "order(0xffff)", "inv([2^4000])", "1/0"] }],
  ["the lessons", "lesson", { name: LESSONS, step: ["summary"] }],
  ["an assignment", "assignment", { tasks: [TWO_TASKS] }],
  ["the site", null, { route: ["/teach", `/teach?tasks=${TWO_TASKS}`, "/privacy", "/guide", "/lessons", "/hanoi", "/hanoi?daily=today", "/code"] }],
];

test.use({ viewport: { width: 768, height: 700 }, acceptDownloads: false });

const each = Math.ceil(INPUTS / SUBJECTS.length);
for (let done = 0; done < each; done += LONGEST_TEST) {
  for (const [name, element, attributes] of SUBJECTS) {
    const [seed, count] = [SEED + done, Math.min(LONGEST_TEST, each - done)];

    test(`${name}: ${count} random inputs from seed ${seed} break nothing`, async ({ page, host }) => {
      test.setTimeout(180_000 + count * 500);
      page.on("filechooser", () => {});
      await page.addInitScript(installInspector);
      if (element) {
        const [option, [value]] = Object.entries(attributes)[0];
        const tag = `nimtower-${element}`;
        await host(`<script src="nimtower.js"></script><${tag} id="subject" ${option}="${value}"></${tag}>`);
      } else {
        await page.goto("#/teach");
      }
      await page.locator(".nimtower").first().waitFor();
      await unleash(page, { seed, count, attributes: element ? { ...attributes, ...COMMON } : attributes });
      await expect(page.locator(".nimtower").first()).toBeVisible();
    });
  }
}
