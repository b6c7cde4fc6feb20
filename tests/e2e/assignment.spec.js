import { readFile } from "node:fs/promises";
import * as help from "./support/assignment.js";
import { action, clickMoves, expect, expectAccessible, expectDisks, expectNoOverflow, PHONE, test } from "./support/index.js";
import * as pupil from "./support/pupil.js";

const { assignmentCode, calculateAtLength, download, resultFile, solveTwoTasks, textFile, TWO_TASKS } = help;
const SOLVED = ["moves=AB,AC,BC", "moves=1:0"];
const LINK = `#/assignment?tasks=${TWO_TASKS}`;

const rows = (page) => page.locator(".gradebook tbody tr");

async function readResults(page, files, route = `#/teach?tasks=${TWO_TASKS}`) {
  await page.goto(route);
  await action(page, "results").click();
  await page.locator(".drop-zone input[type=file]").setInputFiles(files);
}

test("a pupil's result reaches the teacher's table and CSV, and their name stays text", async ({ page }) => {
  await page.goto(LINK);
  await solveTwoTasks(page, "AC,CB,AC,BC");
  await expect(page.getByRole("heading", { name: "Summary" })).toBeFocused();
  await expect(page.locator(".total")).toHaveText("87.5%");
  await page.getByLabel("Your name").pressSequentially("=1+1 <b>Jörg");
  const result = await download(page, action(page, "save-result"));

  await readResults(page, [result], "#/teach");
  const cells = ["=1+1 <b>Jörg", "87.5%", "75% done", "100% done", /\d{4}, \d+:\d\d/];
  await expect(rows(page).locator("th, td")).toHaveText(cells);
  for (const [dialect, line] of [
    ["de", /^"'=1\+1 <b>Jörg";87,5;"done";75;4;\d+;"done";100;1;\d+;\d{4}-\d\d-\d\d \d\d:\d\d$/],
    ["en", /^"'=1\+1 <b>Jörg",87\.5,"done",75,4,\d+,"done",100,1,\d+,\d{4}-\d\d-\d\d \d\d:\d\d$/],
  ]) {
    const lines = String((await download(page, action(page, `csv-${dialect}`))).buffer).split("\r\n");
    expect(lines[0]).toMatch(/^\ufeff"Name"[;,]"Total \(%\)"/);
    expect(lines[1]).toMatch(line);
  }

  await page.getByRole("button", { name: "75% done" }).click();
  await expect(page.locator('.inspection [data-disk][data-on="C"]')).toHaveCount(2);
});

test("a reload resumes, and a solution outlasts a reset and a second tab", async ({ page, context }) => {
  await page.goto(LINK);
  await clickMoves(page, "AB");
  await page.reload();
  await expect(page.locator('[data-disk="1"]')).toHaveAttribute("data-on", "B");
  const other = await context.newPage();
  await other.goto(page.url());
  await action(other, "carry-on").click();

  await clickMoves(page, "AC,BC");
  await expectDisks(other, "CC");
  await expect(page.getByText("Your score: 100%")).toBeVisible();
  await action(page, "reset").click();
  await action(page, "summary").click();
  await expect(page.getByRole("heading", { name: "1 of 2 tasks done" })).toBeVisible();
  await action(other, "summary").click();
  await expect(other.getByRole("heading", { name: "1 of 2 tasks done" })).toBeVisible();
});

test("the next pupil in a platform's iframe is asked, also in the same tab, and a reload is not", async ({ page, server, host }) => {
  const frame = page.frameLocator("iframe");
  const source = `${server.url}${LINK}&embed=1&save=class`;
  const course = await host(`<iframe title="Tasks" src="${source}" width="1100" height="700"></iframe>`);
  await solveTwoTasks(frame);
  await frame.getByLabel("Your name").fill("Ada");
  await page.reload();
  await expect(frame.getByLabel("Your name")).toHaveValue("Ada");

  await host("<p>Log in</p>");
  await page.goto(course);
  await expect(action(frame, "carry-on")).toContainText("Carry on as Ada");
  await expectAccessible(page);
  await action(frame, "new-pupil").click();
  await expectDisks(frame, "AA");
  await action(frame, "summary").click();
  await expect(frame.getByLabel("Your name")).toHaveValue("");
  await action(frame, "switch-pupil").click();
  await action(frame, "carry-on").click();
  await expect(frame.getByRole("heading", { name: "2 of 2 tasks done" })).toBeVisible();
});

test("the share sheet gets the link, and work too long for a QR code is offered as a file", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url, files }) => (window.shared = url ?? files[0].name)));
  await page.goto(`#/assignment?tasks=${assignmentCode("", ["calc", {}])}`);
  await action(page, "summary").click();
  await page.getByLabel("Your name").fill("Ada");
  await action(page, "share-result").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(await page.locator("[data-copy=result-link]").inputValue());

  await action(page, "previous-task").click();
  await calculateAtLength(page);
  await action(page, "summary").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await expect(page.locator(".qr-code")).toHaveCount(0);
  expect((await download(page, action(page, "save-result"))).name).toBe("Result-Ada.json");
});

test("the element fires complete with the score", async ({ page, host }) => {
  await host(`<script src="nimtower.js"></script><nimtower-assignment tasks="${TWO_TASKS}"></nimtower-assignment>`);
  await page.evaluate(() => {
    window.details = [];
    addEventListener("nimtower:complete", (event) => window.details.push(event.detail));
  });
  await solveTwoTasks(page);
  expect(await page.evaluate(() => window.details)).toEqual([{ score: 100, current: 1, tasks: 2, done: 2 }]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a link that is cut short, newer or empty says so", async ({ page }) => {
  for (const [tasks, message] of [
    [TWO_TASKS.slice(0, -4), "cut short"],
    ["2.0.0", "newer version"],
    ["", "no tasks"],
  ]) {
    await page.goto(`#/assignment?tasks=${tasks}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("bad files are named, and the rest still load", async ({ page }) => {
  const fixture = await readFile("crates/model/tests/fixtures/result-v1.json", "utf8");
  await readResults(page, [
    resultFile("zoe.json", "Zoe", SOLVED),
    textFile("cut.json", fixture.slice(0, 90)),
    textFile("<i>photo.png", "\x89PNG"),
    textFile("old.json", fixture),
    resultFile("ada.json", "Ada", ["moves=AC,AC", ""]),
  ]);
  await expect(rows(page)).toHaveText([/^Ada0%0% unfinishednot opened.*\d:\d\d/, /^Zoe100%/]);
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([
    /^<i>photo\.png: This is not a Nimtower result/,
    /^cut\.json: The file is damaged/,
    /^old\.json: This belongs to another assignment/,
  ]);
  await action(page, "show-other").click();
  await expect(rows(page)).toHaveText([/^Jörg50%/]);
  await action(page, "clear-results").click();
  await expect(page.locator(".gradebook, [role=alert]")).toHaveCount(0);
  await action(page, "bring-back").click();
  await expect(rows(page)).toHaveCount(2);
});

test("results can be dropped anywhere on the page, or pasted", async ({ page }) => {
  await page.goto("#/teach");
  await action(page, "results").waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "ada.json"));
    return transfer;
  }, String(resultFile("", "Ada", SOLVED).buffer));
  await page.locator("body").dispatchEvent("drop", { dataTransfer });
  await page.getByLabel("paste a result").fill(String(resultFile("", "Ben", SOLVED).buffer));
  await expect(rows(page)).toHaveText([/^Ada100%/, /^Ben100%/]);
  await page.goto("#/privacy");
  await page.goto("#/teach");
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test("two games replay side by side", async ({ page }) => {
  await readResults(page, [resultFile("a", "Ada", SOLVED), resultFile("b", "Ben", ["moves=AC,CB,AC,BC", ""])]);
  for (const row of [0, 1]) await rows(page).nth(row).getByRole("button").first().click();
  const [ada, ben] = [0, 1].map((side) => page.locator(".inspection .sides > *").nth(side));
  await action(page, "replay-on").click();
  await expectDisks(ada, "BA");
  await expectDisks(ben, "CA");
  await expectAccessible(page);
  await action(page, "replay").click();
  await expect(page.locator(".replay-count")).toHaveText(["Move 3 of 3", "Move 4 of 4"]);
  await expectDisks(ben, "CC");
});

test("a large class is shown in pages, and exported whole", async ({ page }) => {
  const files = Array.from({ length: 150 }, (_, index) => resultFile(`${index}.json`, `P${1000 + index}`, SOLVED));
  await readResults(page, files);
  await action(page, "next-page").click();
  await expect(rows(page).last()).toContainText("P1149");
  const csv = await download(page, action(page, "csv-en"));
  expect(String(csv.buffer).trim().split("\r\n")).toHaveLength(151);
});

test("a quiz is scored, and the calculator is not", async ({ page }) => {
  const quiz = ["table", { size: 2, mode: "quiz", blanks: 1, seed: 1 }];
  await page.goto(`#/assignment?tasks=${assignmentCode("", ["calc", { expr: "2*3" }], quiz)}`);
  await action(page, "continue").click();
  await page.getByLabel("Your answer").fill("7");
  await action(page, "check").click();
  await action(page, "continue").click();
  await expect(page.locator(".task-mark")).toHaveText(["opened", "0% done"]);
  await expect(page.locator(".total")).toHaveText("0%");
});

test("a lesson resumes at its step, and the teacher gets the pupil's score", async ({ page }) => {
  const [name] = pupil.LESSON_IDS.filter((id) => id.startsWith("nim"));
  const key = await pupil.readKey(page, name);
  await page.goto(`#/assignment?tasks=${assignmentCode("", ["lessons", { name }])}`);
  let step;
  for (let answered = 0; answered < 2; ) {
    step = await page.locator(".lesson").getAttribute("data-step");
    if (key.has(step)) {
      await pupil.answer(page, key.get(step));
      await pupil.expectVerdict(page, "met");
      if (++answered === 2) break;
    }
    await pupil.action(page, "next").click();
    await expect(page.locator(".lesson")).not.toHaveAttribute("data-step", step);
  }
  await page.reload();
  await pupil.expectStep(page, step);

  const mark = `${Math.floor(200 / key.size)}% unfinished`;
  await action(page, "summary").click();
  await expect(page.locator(".task-mark")).toHaveText(mark);
  await page.getByLabel("Your name").fill("Ada");
  await readResults(page, [await download(page, action(page, "save-result"))], "#/teach");
  await expect(page.locator(".task-mark")).toHaveText(mark);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("task, summary and class table are accessible", async ({ page }) => {
    const check = async (selector) => {
      await page.locator(selector).first().waitFor();
      await expectAccessible(page);
      await expectNoOverflow(page);
    };
    await page.goto(`${LINK}&lang=de&theme=dark`);
    await clickMoves(page, "AB,AC,BC");
    await check("[data-action=continue]");
    await action(page, "summary").tap();
    await page.getByLabel("Dein Name").fill("Ada");
    await check("details");
    await readResults(page, [resultFile("a", "A".repeat(80), SOLVED), textFile("b", "")]);
    await check(".gradebook");
  });
});
