// The programming widget's editor and panes, and the places where Python has to load.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST, MISSED_PART, PHONE, SCRIPT, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";
import { CLASSIC, SOLUTION } from "./support/programs.js";

const editor = (page) => page.locator("nimtower-editor textarea");
const press = (page, action) => page.locator(`[data-action="${action}"]`).click();
const pane = (page, name) => page.locator(`[data-pane="${name}"]`);
const results = (page) => page.locator(".code-results");
const link = (program, more = "disks=3") => `#/code?${more}&program=${encodeURIComponent(program)}`;
const run = (page) => page.locator("nimtower-code").evaluate((widget, text) => widget.run(text).then(({ moves }) => moves, ({ code }) => code), CLASSIC);
const ELEMENT = '<nimtower-code disks="3"></nimtower-code>';

test("the editor indents, undoes, keeps its text and lets the keyboard leave", async ({ page }) => {
  await page.goto("#/code");
  await editor(page).fill("");
  await page.keyboard.type('if n:\nmove("A", “C”)');
  const text = 'if n:\n    move("A", "C")';
  await expect(editor(page)).toHaveValue(text);
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toHaveValue(text);
  await page.keyboard.press("Control+z");
  await expect(editor(page)).toHaveValue(text);
  await page.keyboard.press("Control+Enter");
  await expect(page.locator('[data-disk="1"]')).toHaveAttribute("data-on", "C");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator('[data-action="run"]')).toBeFocused();
  await page.reload();
  await expect(editor(page)).toHaveValue(text);
});

test("a click on the coloured text puts the caret at that very letter", async ({ page }) => {
  await page.goto(link(CLASSIC));
  const { x, y, height } = await page.locator("nimtower-editor .token", { hasText: "return" }).boundingBox();
  await page.mouse.click(x + 1, y + height / 2);
  expect(await editor(page).evaluate((area) => area.selectionStart)).toBe(CLASSIC.indexOf("return"));
});

test("nothing runs or loads before Run, and then line, stack, tree, output and board keep in step", async ({ page }) => {
  const loads = [];
  page.context().on("request", (request) => request.url().includes("python") && loads.push(request));
  await page.goto(link(CLASSIC.replace("move(source, target)", 'move(source, target); print("disk", k)'), "disks=2"));
  await expect(editor(page)).toHaveValue(/def hanoi/);
  expect(loads).toEqual([]);
  await press(page, "run");
  await expect(results(page)).toContainText("reaches the goal in 3 moves");
  await expect(pane(page, "tree").locator("li")).toHaveCount(7);

  await page.getByRole("slider").press("Home");
  for (let step = 0; step < 11; step++) await press(page, "step-on");
  await expect(page.locator("[data-current]")).toContainText("move(source, target)");
  await expect(pane(page, "stack").locator("li")).toHaveText([
    "hanoi(k=2, source='A', target='C', spare='B')",
    "hanoi(k=1, source='A', target='B', spare='C')",
  ]);
  await expect(pane(page, "tree").locator("li")).toHaveCount(3);
  await expect(pane(page, "output").locator("pre")).toHaveText("disk 1");
  await expect(page.locator('[data-disk="1"]')).toHaveAttribute("data-on", "B");
  await expectAccessible(page);
  await press(page, "step-back");
  await expect(page.locator('[data-disk="1"]')).toHaveAttribute("data-on", "A");
  await expect(pane(page, "output").locator("pre")).toBeEmpty();
});

test("an illegal move stops with its board, stack and line, and Stop ends a loop", async ({ page }) => {
  await page.goto(link(CLASSIC.replace("source, spare, target", "source, target, spare"), "disks=2"));
  await press(page, "run");
  await expect(page.getByRole("alert")).toContainText("Line 5: Move 2, from A to C");
  await expect(page.locator('[data-current="fault"]')).toContainText("move(source, target)");
  await expect(pane(page, "stack").locator("li")).toHaveText([/k=2/]);

  await editor(page).fill('move("A", "B")\nwhile True: pass');
  await expect(page.getByRole("alert")).toHaveCount(0);
  await press(page, "run");
  await expect(page.getByText("Running …")).toBeVisible();
  await press(page, "stop");
  await expect(results(page)).toContainText("was stopped");
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});

for (const [lang, passed, ignores, gap] of [["en", "Test passed", "ignores n", "gap"], ["de", "Test bestanden", "beachtet n nicht", "Lücke"]]) {
  test(`every starter does what it should under Test, in ${lang}`, async ({ page }) => {
    await page.goto(`#/code?lang=${lang}`);
    await press(page, "starters");
    for (const [starter, words] of [["moves", ignores], ["recursion", gap], ["iterative", passed], ["four-pegs", passed]]) {
      await press(page, `starter-${starter}`);
      await press(page, "test");
      await expect(results(page)).toContainText(words);
    }
    await expect(results(page).locator("tbody tr").last().locator("td").nth(1)).toHaveText("33");
    await expect(page.locator(".code-plot circle")).toHaveCount(8);
    await expectAccessible(page);
  });
}

test("a file opens and saves, and what it replaced comes back", async ({ page }) => {
  await page.goto("#/code");
  await editor(page).fill("# mine");
  await press(page, "file");
  const open = (buffer) => page.locator('input[type="file"]').setInputFiles({ name: "a.py", mimeType: "text/plain", buffer });
  await open(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02", "latin1"));
  await expect(page.getByRole("alert")).toContainText("text file");
  await open(Buffer.from("# T\xfcrme\r\nx = 1", "latin1"));
  await expect(editor(page)).toHaveValue("# Türme\nx = 1");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "download")]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual(["hanoi.py", "# Türme\nx = 1"]);
  await press(page, "bring-back");
  await expect(editor(page)).toHaveValue("# mine");
});

test("Python loads from another origin, under a strict policy and from a file, or says why not", async ({ page, host, server, watchdog }) => {
  expect(gzipSync(readFileSync(join(DIST, "nimtower-python.js"))).length).toBeLessThan(300_000);
  const policy = (text) => ({ headers: { "content-security-policy": text } });
  await host(`<script src="${server.url}nimtower.js"></script>${ELEMENT}`, { foreign: true });
  expect(await run(page)).toEqual(SOLUTION);
  await host(SCRIPT + ELEMENT, policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"));
  expect(await run(page)).toEqual(SOLUTION);

  watchdog.tolerate(/Content Security Policy|ERR_FAILED/);
  await host(SCRIPT + ELEMENT, policy("worker-src 'none'"));
  expect(await run(page)).toBe("no-python");
  await expect(page.getByRole("alert")).toContainText("security policy");

  await host(SCRIPT + ELEMENT);
  await page.context().route("**/nimtower-python.js", (route) => route.abort());
  expect(await run(page)).toBe("no-python");
  await expect(page.getByRole("alert")).toContainText("couldn’t be loaded");
  await page.context().unrouteAll();
  expect(await run(page)).toEqual(SOLUTION);

  await page.goto(pathToFileURL(join(DIST, "nimtower-offline.html")) + link(CLASSIC, "disks=1"));
  await press(page, "run");
  await expect(results(page)).toContainText("reaches the goal in one move");
});

test.describe("with the service worker", () => {
  test.use({ withServiceWorker: true });

  test("Python works offline once it has run", async ({ page, serveFolder, watchdog }) => {
    const server = await serveFolder();
    watchdog.tolerate(MISSED_PART);
    await page.goto(server.url + link(CLASSIC, "disks=1"));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (let round = 0; round < 2; round++) {
      await press(page, "run");
      await expect(results(page)).toContainText("reaches the goal");
      await server.close();
      await page.reload();
    }
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the row of keys types into the editor, and everything fits", async ({ page }) => {
    await page.goto("#/code?lang=de");
    await editor(page).fill("x");
    for (const key of ["(", ")", ":"]) await page.locator(`[data-key="${key}"]`).tap();
    await expect(editor(page)).toHaveValue("x():");
    await expect(editor(page)).toBeFocused();
    await editor(page).fill(CLASSIC);
    await press(page, "test");
    await expect(page.getByText("Test bestanden")).toBeInViewport();
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
});
