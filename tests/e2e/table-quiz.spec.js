import { readFileSync } from "node:fs";
import { action, expect, test } from "./support/index.js";

const panel = (page) => page.locator("[data-explanation]");
const equation = (page) => page.locator(".table-equation");

async function answer(page, text) {
  await expect(page.getByLabel("Your answer")).toBeFocused();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

async function download(page, extension) {
  const [file] = await Promise.all([page.waitForEvent("download"), action(page, extension).click()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

test("a quiz is played by keys, explains a wrong answer, survives a reload and scores", async ({ page }) => {
  await page.goto("#/table?mode=quiz&seed=7&blanks=3");
  await page.locator('[data-cell="6,15"]').focus();
  await page.keyboard.type("21\n");
  await expect(panel(page)).toContainText("No, it isn’t 21. That is the ordinary sum");
  await expect(panel(page).locator("tfoot")).toHaveText("= 91001");
  await expect(action(page, "next")).toBeFocused();

  await page.keyboard.press("Enter");
  await expect(equation(page)).toHaveText("7 ⊕ 14 = ?");
  await answer(page, "nine");
  await expect(page.getByRole("alert")).toHaveText("Type a whole number from 0 to 255.");
  await page.getByLabel("Your answer").fill("9");
  await action(page, "check").click();
  await expect(panel(page)).toContainText("That’s right.");

  await page.reload();
  await expect(panel(page)).toContainText("2 of 3 answered, 1 right");
  await page.locator('[data-cell="9,4"]').click();
  await answer(page, "13");
  await expect(panel(page)).toContainText("Finished: 2 of 3 right, which is 66%.");
  await expect(page.locator(".table-result")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(panel(page)).toContainText("3 of 3 answered");
  await action(page, "reset").click();
  await expect(panel(page)).toContainText("0 of 3 answered, 0 right · attempt 2");
});

test("a held Enter skips no explanation", async ({ page }) => {
  await page.goto("#/table?mode=quiz&seed=7&blanks=3");
  await page.getByLabel("Your answer").fill("21");
  await page.keyboard.down("Enter");
  await expect(action(page, "next")).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(panel(page)).toContainText("No, it isn’t 21.");
});

test("blanks are picked by hand, and marked only at the end", async ({ page }) => {
  await page.goto("#/table?mode=quiz&size=8");
  await action(page, "setup").click();
  await page.getByLabel("Mark the answers only at the end").check();
  await action(page, "pick-blanks").click();
  for (const at of ["5,7", "2,3"]) await page.locator(`[data-cell="${at}"]`).click();
  await action(page, "pick-blanks").click();
  await expect(page).toHaveURL(/ask=5\+7,2\+3&feedback=end/);
  await page.locator('[data-cell="5,7"]').click();
  await answer(page, "12");
  await expect(equation(page)).toHaveText("2 ⊕ 3 = ?");
  await expect(page.locator('[data-marks~="wrong"]')).toHaveCount(0);
  await answer(page, "1");
  await expect(page.locator('[data-marks~="wrong"]')).toHaveText(["12", "12"]);
});

test("a quiz without a seed puts one into its link", async ({ page }) => {
  await page.goto("#/table");
  await action(page, "quiz").click();
  await expect(page).toHaveURL(/mode=quiz&seed=\d+/);
  const first = page.url();
  await action(page, "setup").click();
  await action(page, "new-quiz").click();
  await expect(page).not.toHaveURL(first);
  await expect(page).toHaveURL(/seed=\d+/);
});

test("an element resumes the quiz that it drew, and reports the score", async ({ page, host }) => {
  await host(`<script src="nimtower.js"></script>
    <nimtower-table mode="quiz" blanks="2" base="2" save="test"></nimtower-table>
    <script>addEventListener("nimtower:complete", (event) => (window.score = event.detail.score))</script>`);
  const solve = async () => {
    await page.getByLabel("Your answer").focus();
    const { row, column } = await page.locator("nimtower-table").evaluate((it) => it.state);
    await answer(page, (row ^ column).toString(2));
    await expect(panel(page)).toContainText("That’s right.");
  };
  await solve();
  await page.reload();
  await solve();
  await expect.poll(() => page.evaluate("window.score")).toBe(100);
  await action(page, "new-quiz").click();
  await expect(panel(page)).toContainText("0 of 2 answered");
});

test("a table is exported as CSV, LaTeX and SVG, filled or blank", async ({ page }) => {
  await page.goto("#/table?op=mul&size=4");
  await action(page, "export").click();
  const csv = "\ufeff⊗,0,1,2,3\r\n0,0,0,0,0\r\n1,0,1,2,3\r\n2,0,2,3,1\r\n3,0,3,1,2\r\n";
  expect(await download(page, "csv")).toEqual(["nim-mul-4.csv", csv]);
  const [, svg] = await download(page, "svg");
  const drawn = (text) => [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("text, parsererror")].map((it) => it.textContent);
  expect(await page.evaluate(drawn, svg)).toEqual(csv.trim().split(/,|\r\n/));
  await page.getByLabel("Leave the cells blank").check();
  expect((await download(page, "tex"))[1]).toContain("3 &  &  &  &  \\\\");
});

test("a print holds the table alone on one page, filled or blank", async ({ page }) => {
  await page.goto("#/table?op=both&cell=5,7");
  await action(page, "export").click();
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await action(page, "print").click();
  expect(await page.evaluate("window.printed")).toBe(true);
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

  const value = page.locator('[data-cell="5,7"]').first();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible")).toHaveCount(0);
  await expect(value).not.toHaveCSS("font-size", "0px");
  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("Leave the cells blank").check();
  await page.emulateMedia({ media: "print" });
  await expect(value).toHaveCSS("font-size", "0px");
});

test("a blank print has no rectangle, and a picture prints as blocks of numbers", async ({ page }) => {
  await page.goto("#/table?op=mul&cell=5,7&explain=mex");
  await action(page, "export").click();
  await page.getByLabel("Leave the cells blank").check();
  await page.emulateMedia({ media: "print" });
  const outline = (cell) => getComputedStyle(cell, "::after").content;
  expect(await page.locator('[data-cell="5,7"]').evaluate(outline)).toBe("none");

  await page.emulateMedia({ media: "screen" });
  await page.goto("#/table?size=32");
  await page.locator("canvas").waitFor();
  await action(page, "export").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[data-cell]:visible")).toHaveCount(32 * 32);
  await expect(page.locator('[data-cell="17,31"]')).toHaveText("14");
});

test("on a device where every drawing is slow, keys still meet the finished page", async ({ page }) => {
  // Yew goes by this clock, and after a slow drawing leaves the rest to a timer of 0 ms.
  await page.addInitScript(() => {
    const [{ now }, start] = [Date, setTimeout];
    let lag = 0;
    Date.now = () => now() + (lag += 20);
    window.setTimeout = (handler, wait) => start(handler, wait || 1000);
  });
  await page.goto("#/table?mode=quiz&seed=7&blanks=3");
  await page.getByLabel("Your answer").focus();
  await page.keyboard.type("9\n\n9\n\n13\n");
  await expect(panel(page)).toContainText("Finished: 3 of 3 right");
});
