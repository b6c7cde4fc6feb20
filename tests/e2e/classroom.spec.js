import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { download, filmOf, zip } from "./support/assignment.js";
import { launchOptions } from "./support/chromium.js";
import { action, expect, expectAccessible, test } from "./support/index.js";
import * as pupil from "./support/pupil.js";

/** What Chromium's fake camera shows. It is read when the page asks for the camera. */
const FILM = join(tmpdir(), `nimtower-camera-${process.pid}.y4m`);
const CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, ...CAMERA, `--use-file-for-fake-video-capture=${FILM}`] },
});
test.afterAll(() => rm(FILM, { force: true }));

const NAMES = `Ada Ben Cem Dana Émile Finn Greta Hugo Ida Jörg Kim Lea Łukasz Mia Nele Ñusta Ole Özlem Pia Quentin Rosa
  Sami Tom Uma Vera Willi Yara Zoe`.split(/\s+/);
const tower = (disks, from, to, spare) =>
  disks ? tower(disks - 1, from, spare, to) + from + to + tower(disks - 1, spare, to, from) : "";
const SHORTEST = tower(4, "A", "C", "B");
const right = (answer) => `answers=question_0_${answer}`;
const corrected = (wrong, answer) => `answers=question_1_${answer}&wrong=question_${wrong}`;

/** Each kind of question: what the teacher fills in, and the work of the pupil with this index. */
const QUESTIONS = {
  number: [{ "Right answer": "7" }, (index) => (index % 4 === 1 ? corrected(8, 7) : right(7))],
  choose: [{ "Answer 1": "Odd", "Answer 2": "Even" }, (index) => (index % 7 === 3 ? corrected(1, 2) : right(2))],
  text: [{}, (index) => right(`Idea${index}`)],
  numbers: [{ "Right answer": "31, 63" }, () => right("31,63")],
  equation: [{ Equation: "2 * x = 1" }, () => right(3)],
  solve: [{}, (index) => right((index % 2 ? "ACCA" : "") + SHORTEST)],
  fewest: [{}, (index) => (index < 21 ? right(SHORTEST) : "")],
  reach: [{ Position: "B???" }, () => right("AB")],
  cell: [{ Row: "5", Column: "7" }, () => right("5,7")],
  win: [{}, () => right("1:1,2:0,3:1,1:0,3:0")],
  "winning-move": [{}, () => right("1:1")],
  evaluate: [{ Value: "1", "Must include": "3" }, () => right("2*3")],
};
/** The first pupil answers this many questions by hand. All other work is put on the device beforehand. */
const BY_HAND = 3;

/** A question gives half its points after a mistake, and free text has none. */
function total(index) {
  const lost = (index % 4 === 1 ? 50 : 0) + (index % 7 === 3 ? 50 : 0) + (index < 21 ? 0 : 100);
  return `${Number(((1100 - lost) / 11).toFixed(1))}%`;
}

async function writeAssignment(page) {
  await page.goto("#/teach");
  for (const [goal, [fields]] of Object.entries(QUESTIONS)) {
    if (goal !== "number") await action(page, "add-task").click();
    await page.locator("[data-tile=question]").click();
    const editor = page.locator(".lesson-editor");
    await editor.locator("textarea").first().fill(`A **${goal}** question`);
    await editor.getByLabel("Pupils have to").selectOption(goal);
    for (const [name, value] of Object.entries(fields)) await editor.getByRole("textbox", { name, exact: true }).fill(value);
    if (goal === "choose") await action(editor, "mark-right").nth(1).click();
    await expect(editor.locator("[data-check]")).toHaveAttribute("data-check", goal === "text" ? "unscored" : "solved");
  }
  return page.locator("[data-copy=link]").inputValue();
}

/** One shared device with every pupil's work on it, yet to be judged. */
async function seatClass(page, link) {
  const mark = { complete: false, score: 0, moves: 0, assisted: false };
  const task = (work) => ({ opened: work !== "", seconds: 20, changed: 1.8e12, latest: { work, mark }, is_judged: work === "", rivals: [] });
  const works = (index) => Object.values(QUESTIONS).map(([, work], at) => (index === 0 && at < BY_HAND ? "" : work(index)));
  const attempts = NAMES.map((name, id) => ({ id, name, named: 1, page: id === 0 ? 0 : 12, tasks: works(id).map(task) }));
  const key = `nimtower:assignment//${link.match(/tasks=1\.(\w+)/)[1]}`;
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, JSON.stringify({ version: 2, data: { attempts } })]);
  await page.goto(link);
}

async function answerByHand(page) {
  for (const answer of ["7", "2"]) {
    await pupil.answer(page, answer);
    await action(page, "continue").click();
  }
  await page.locator(".lesson textarea").fill("Idea0");
  await pupil.action(page, "check").click();
  await action(page, "continue").waitFor();
  await action(page, "summary").click();
}

async function expectChart(page, task, name, bars) {
  await page.locator(".chain .button").nth(Object.keys(QUESTIONS).indexOf(task)).click();
  await expect(page.locator(`[data-chart=${name}] tr`)).toHaveText(bars);
}

test("28 pupils hand in one question of each kind by file, link, zip and camera", async ({ page }) => {
  const link = await writeAssignment(page);
  const teachersPage = page.url();
  await seatClass(page, link);
  const [files, links, uploads, codes] = [[], [], [], []];
  for (const [index, name] of NAMES.entries()) {
    await page.getByRole("button", { name: `Carry on as ${name} ` }).click();
    if (index === 0) await answerByHand(page);
    await expect(page.locator(".total")).toHaveText(total(index));
    if (index % 4 === 0) files.push(await download(page, action(page, "save-result")));
    if (index % 4 === 1) links.push(await page.locator("[data-copy=result-link]").inputValue());
    if (index % 4 === 2) uploads.push([`${name}_assignsubmission_file/result.json`, await page.locator("[data-copy=result]").inputValue()]);
    if (index % 4 === 3 || index === 0) codes.push(await page.locator(".qr-code").evaluate((it) => it.outerHTML));
    await action(page, "switch-pupil").click();
  }

  const rows = page.locator(".gradebook tbody tr");
  await page.goto(links.pop());
  await expect(rows).toHaveCount(1);
  await page.goto(teachersPage);
  await action(page, "results").click();
  await page.getByLabel("paste a result").fill(links.map((it) => `Hello!\n${it.replace(/.{72}/g, "$&\n")}\nBye`).join("\n"));
  await page.locator(".drop-zone input[type=file]").setInputFiles([...files, zip("submissions.zip", uploads)]);
  await expect(rows).toHaveCount(21);
  await writeFile(FILM, filmOf(codes));
  await action(page, "scan").click();
  await expect(page.locator(".scan-count")).toHaveText("28", { timeout: 120_000 });
  await action(page, "scan").click();

  await page.reload();
  await expect(rows.locator("th")).toHaveText(NAMES);
  await expect(rows.locator("td:nth-child(2)")).toHaveText(NAMES.map((_, index) => total(index)));

  await action(page, "discussion").click();
  await expectChart(page, "number", "answers", ["721", "87"]);
  await expectChart(page, "number", "wrong", ["87"]);
  await expectChart(page, "choose", "answers", ["Odd4", "Even24"]);
  await expectChart(page, "fewest", "moves", ["1521"]);
  await expect(page.getByRole("heading", { name: "21 of 28 finished" })).toBeVisible();
  await expectChart(page, "solve", "moves", ["1514", "1714"]);
  await expect(page.locator("[data-chart=wasted]")).toContainText("A → C in position AAAA: 14 times");
  await expectAccessible(page);
  await page.getByRole("button", { name: "A text question" }).click();
  await expect(page.locator("[data-chart=texts] li")).toHaveText(NAMES.map((name, index) => `Idea${index}${name}`));
  await page.getByLabel("Hide names").check();
  await expect(page.locator("[data-chart=texts] li").first()).toContainText("Pupil 1");
  await expect(page.locator(".teach")).not.toContainText(new RegExp(`\\b(${NAMES.join("|")})\\b`));
});
