// A programming task, from the teacher to the pupils and back.
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { TWO_TASKS, assignmentCode, download, resultFile } from "./support/assignment.js";
import { action, expect, test } from "./support/index.js";
import { CLASSIC } from "./support/programs.js";

const editor = (scope) => scope.locator("nimtower-editor textarea");

async function handOut(page, way) {
  await page.locator(`[data-tile="${way}"]`).click();
  return (await download(page, page.locator('[data-action="download"]').last())).buffer;
}

test("a task with a starter is handed out with Python inside, and scored by its test", async ({ page }, info) => {
  await page.goto(`#/teach?tasks=${TWO_TASKS}`);
  expect((await handOut(page, "scorm")).includes("function nimtowerPython")).toBe(false);

  await page.goto("about:blank");
  await page.goto("#/teach?lang=en");
  await page.locator('[data-tile="code"]').click();
  await action(page, "starter-recursion").click();
  await action(page, "more-disks").click();
  await expect(editor(page)).toHaveValue(/___/);
  const zip = await handOut(page, "scorm");
  expect([zip.includes('<file href="nimtower-python.js"/>'), zip.includes("function nimtowerPython")]).toEqual([true, true]);

  const path = info.outputPath("task.html");
  await writeFile(path, await handOut(page, "offline"));
  await page.goto(pathToFileURL(path).href);
  await expect(editor(page)).toHaveValue(/___/);
  await expect(page.getByText("n = 4")).toBeVisible();
  await expect(action(page, "starters")).toHaveCount(0);
  await editor(page).fill(CLASSIC);
  await action(page, "test").click();
  await expect(page.getByText("Test passed")).toBeVisible();
  await action(page, "continue").click();
  await expect(page.locator(".total")).toHaveText("100%");
});

test("the teacher reads and runs two pupils' programs side by side", async ({ page }) => {
  const code = assignmentCode("Recursion", ["code", { disks: 1 }]);
  const result = (name, program, tested) => resultFile(`${name}.json`, name, [`program=${encodeURIComponent(program)}&tested=${tested}`], code);
  await page.goto("#/teach");
  await action(page, "results").click();
  await page.locator(".drop-zone input[type=file]").setInputFiles([
    result("Ada", CLASSIC, Array(8).fill("auto")),
    result("Ben", 'move("A", "C")', Array(8).fill("AC")),
  ]);
  for (const score of [/^100%/, /^12%/]) await page.locator(".gradebook").getByRole("button", { name: score }).click();
  const [first, second] = [0, 1].map((place) => page.locator(".inspection .code").nth(place));
  await expect(editor(first)).toHaveValue(CLASSIC.trim());
  await expect(second).toContainText("ignores n");
  await action(second, "run").click();
  await expect(second).toContainText("reaches the goal in one move");
  await expect(first.locator('[data-disk="1"]')).toHaveAttribute("data-on", "A");
});
