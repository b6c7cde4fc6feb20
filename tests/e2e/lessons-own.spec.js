// Lessons and questions that a teacher has written.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/index.js";
import { action, answer, expectStep, expectVerdict, feedback } from "./support/pupil.js";

const DOCS = readFileSync(new URL("../../docs/lessons.md", import.meta.url), "utf8");
const EXAMPLE = DOCS.split("````")[1].replace("markdown\n", "");
const element = (attributes) => `<script src="nimtower.js"></script><nimtower-lesson ${attributes}></nimtower-lesson>`;

test("the example in the docs plays from its file, and resumes", async ({ page, host, server }) => {
  server.publish(EXAMPLE, { name: "mine.md", headers: { "content-type": "text/markdown" } });
  await host(element('src="mine.md" save="mine" lang="de"'));
  await expect(page.locator(".lesson-header")).toContainText("Two equal heaps");
  await answer(page, "2:0");
  await expect(feedback(page)).toContainText(/Verloren.*the same size/);
  await action(page, "show-answer").click();
  await action(page, "next").click();
  await expectStep(page, "summary");
  await page.reload();
  await expect(page.locator("[data-score]")).toContainText("0 von 100");
});

test("a file's fault is named with its line, in the reader's language", async ({ page, host, server, watchdog }) => {
  const broken = EXAMPLE.replace("goal: win", "goal: triumph");
  const line = broken.split("\n").indexOf("goal: triumph") + 1;
  server.publish(broken, { name: "broken.md", headers: { "content-type": "text/markdown" } });
  watchdog.tolerate(/404/);
  await host(`${element('src="broken.md" lang="de"')}<nimtower-lesson src="missing.md"></nimtower-lesson>`);
  await expect(page.getByRole("alert")).toHaveText([new RegExp(`Zeile ${line}: .*triumph`), /missing\.md.*could not be loaded/]);
});

test("no link makes the site fetch a file", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  for (const route of ["#/lessons?src=mine.md", "#/lessons?src=mine.md&embed=1"]) {
    await page.goto(route);
    await expect(page.locator("[data-lesson]").first()).toBeVisible();
  }
  expect(requests.filter((path) => path.endsWith(".md"))).toEqual([]);
});

test("the teacher's page checks a question as it is written", async ({ page }) => {
  await page.goto("#/teach");
  await page.locator('[data-tile="question"]').click();
  await page.locator('[data-field="question"]').pressSequentially("Solve $4x$ <b>now");
  await expect(page.locator(".lesson-editor .lesson-question")).toHaveText("Solve 4x <b>now");
  await expect(page.locator(".lesson-editor math mi")).toBeVisible();
  const check = page.locator("[data-check]");
  await page.getByLabel("Pupils have to").selectOption("equation");
  await page.getByLabel("Equation", { exact: true }).fill("0 * x = 7");
  await expect(check).toContainText("can’t be met");
  await page.getByLabel("Equation", { exact: true }).fill("4 * x = 7");
  await expect(check).toContainText(/x\s=\s11/);
  await page.getByLabel("Pupils have to").selectOption("winning-move");
  await expect(check).toContainText("First take");
  await expectAccessible(page);
});

test("the teacher's page starts from a built-in lesson, and opens a file", async ({ page }) => {
  await page.goto("#/teach");
  await page.locator('[data-tile="lessons"]').click();
  await page.locator('[data-action="adapt-lesson"]').click();
  const text = page.locator('[data-field="lesson"]');
  await expect(text).toHaveValue(/^# Your first tower/);
  const file = { name: "mine.md", mimeType: "text/markdown", buffer: Buffer.from(EXAMPLE) };
  await page.locator('.lesson-editor input[type="file"]').setInputFiles(file);
  await expectStep(page, "mirror");
  await answer(page, "2:0");
  await expectVerdict(page, "wrong");
  await text.fill(EXAMPLE.replace("age: 10", "age: ten"));
  await expect(page.locator("[data-check]")).toContainText("Line 6");
  await page.locator('[data-action="bring-back-text"]').click();
  await expect(text).toHaveValue(/^# Your first tower/);
});

test("`ready` waits for the file, also for one that is missing", async ({ page, host, server, watchdog }) => {
  server.publish(EXAMPLE, { name: "mine.md", headers: { "content-type": "text/markdown" } });
  watchdog.tolerate(/404/);
  await host('<script src="nimtower.js"></script>');
  const shownWhenReady = (src) =>
    page.evaluate(async (src) => {
      const lesson = document.querySelector("main").appendChild(document.createElement("nimtower-lesson"));
      lesson.setAttribute("src", src);
      await lesson.ready;
      return lesson.shadowRoot.textContent;
    }, src);
  expect(await shownWhenReady("mine.md")).toContain("Two equal heaps");
  expect(await shownWhenReady("missing.md")).toContain("could not be loaded");
});
