import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { assignmentCode, download, solveTwoTasks, TWO_TASKS } from "./support/assignment.js";
import { action, clickMoves, DIST, expect, expectAccessible, expectNoOverflow, PHONE, test } from "./support/index.js";

const tile = (page, name) => page.locator(`[data-tile="${name}"]`);
const chain = (page) => page.locator(".chain [aria-pressed]");

async function output(page, name) {
  await tile(page, name).click();
  return page.locator(`[data-copy="${name}"]`).inputValue();
}

test("a task that is set up in the preview reaches the pupil as it was set", async ({ page }) => {
  await page.goto("#/teach");
  await tile(page, "hanoi").click();
  await expect(tile(page, "qr")).toHaveAttribute("aria-pressed", "true");
  await action(page, "more-disks").click();
  await expect(chain(page)).toHaveText(["1. Hanoi with 4 disks"]);
  await page.getByLabel("Hints").uncheck();
  await expect(action(page, "hint")).toHaveCount(0);
  await page.getByLabel("Your instruction").pressSequentially("Use <b>15</b> & no more");
  await clickMoves(page, "AB");
  const address = page.url();
  await action(page, "views").click();
  await page.getByRole("button", { name: "Graph", exact: true }).click();
  await page.locator("[data-view=graph]").waitFor();
  expect(page.url()).toBe(address);
  await action(page, "hand-out").click();
  await expect(page.locator(".qr-code")).toBeInViewport();

  await page.goto(await output(page, "link"));
  await expect(page.getByText("Use <b>15</b> & no more")).toBeVisible();
  await expect(page.locator('[data-disk][data-on="A"]')).toHaveCount(4);
  await expect(action(page, "undo")).toBeVisible();
  for (const hidden of ["hint", "solve", "setup", "share"]) await expect(action(page, hidden)).toHaveCount(0);
});

test("a chain can be reordered, reloaded, and opened again from the pupils' link", async ({ page }) => {
  await page.goto("#/teach");
  for (const subject of ["hanoi", "table", "nim", "calc", "lessons"]) {
    if (subject !== "hanoi") await action(page, "add-task").click();
    await tile(page, subject).click();
    await expect(chain(page).last()).toBeFocused();
  }
  await action(page, "remove-task").click();
  await action(page, "earlier").click();
  await chain(page).first().click();
  await action(page, "remove-task").click();
  await action(page, "restore").click();
  await page.getByLabel("Title").pressSequentially("Week 1");
  const names = ["1. Hanoi with 3 disks", "2. Table quiz", "3. Calculator", "4. Nim game"];
  await expect(chain(page)).toHaveText(names);
  const link = await output(page, "link");

  await page.reload();
  expect(await output(page, "link")).toBe(link);

  await page.goto("#/teach");
  await page.getByLabel("paste its link").fill(link.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.getByLabel("paste its link").fill(link);
  for (const task of await chain(page).all()) await task.click();
  await expect(chain(page)).toHaveText(names);
  expect(await output(page, "link")).toBe(link);
});

test("the Grundy strip is set as a task, filled in, and scored in the teacher's table", async ({ page }) => {
  await page.goto("#/teach");
  await tile(page, "nim").click();
  await action(page, "strip").click();
  await action(page, "fill").click();
  await expect(chain(page)).toHaveText(["1. Grundy values"]);
  await page.goto(await output(page, "link"));
  await expect(page.locator('[data-strip="1"]')).toHaveAccessibleName("Heap of 1: not filled in yet");
  // In Nim a heap's value is its size. One of the 13 answers is wrong at first.
  await page.locator("[data-answer]").pressSequentially([0, 5, ...Array.from({ length: 12 }, (_, heap) => heap + 1), ""].join("\n"));
  await action(page, "continue").click();
  await expect(page.locator(".total")).toHaveText("92%");
  await page.getByLabel("Your name").fill("Ada");
  await page.goto(await page.locator("[data-copy=result-link]").inputValue());
  await expect(page.locator(".gradebook tbody tr")).toContainText(/Ada\s*92%/);
});

test("links hold positions, not seeds", async ({ page }) => {
  await page.goto("#/teach");
  await page.getByLabel("paste its link").fill("https://example.org/#/hanoi?start=random&disks=5&seed=7");
  await page.getByLabel("End with a summary").uncheck();
  const link = await output(page, "link");
  expect(link).toMatch(/#\/hanoi\?.*start=[ABC]{5}/);
  expect(link).not.toContain("seed");
  await page.reload();
  await expect(page.getByLabel("End with a summary")).not.toBeChecked();
});

test("both snippets play on somebody else's page, and survive a reload", async ({ page, host }) => {
  await page.goto(`#/teach?tasks=${TWO_TASKS}`);
  const [iframe, element] = [await output(page, "iframe"), await output(page, "element")];
  for (const [snippet, scope] of [
    [iframe, page.frameLocator("iframe")],
    [element, page],
  ]) {
    await host(snippet);
    // Both save under one name, so the element finds the iframe's work.
    if (snippet === element) await action(scope, "new-pupil").click();
    await solveTwoTasks(scope);
    await page.reload();
    await action(scope, "restart").click();
    await action(scope, "confirm-restart").click();
    await expect(scope.locator('[data-disk][data-on="A"]')).toHaveCount(2);
  }
});

test("the QR code fills the screen, and a link too long for one is refused", async ({ page }) => {
  await page.goto(`#/teach?tasks=${TWO_TASKS}`);
  await tile(page, "qr").click();
  await action(page, "full-screen").click();
  await expect(page.locator(".qr:fullscreen svg")).toBeVisible();
  await page.evaluate(() => document.exitFullscreen());
  await page.getByLabel("Your instruction").fill("ä".repeat(1500));
  await expect(page.locator(".handout [role=alert]")).toContainText("at most 2,953");
});

test("the offline app writes a file that plays offline and can be edited again", async ({ page, context }, info) => {
  await context.setOffline(true);
  const app = pathToFileURL(`${DIST}/nimtower-offline.html`).href;
  await page.goto(`${app}#/teach?tasks=${TWO_TASKS}`);
  await page.getByLabel("Address of a Nimtower site").fill("my site");
  await expect(page.getByRole("alert")).toContainText("not a web address");
  await page.getByLabel("Address of a Nimtower site").fill("example.org/n/");
  expect(await output(page, "link")).toBe(`https://example.org/n/#/assignment?lang=en&tasks=${TWO_TASKS}`);
  await tile(page, "offline").click();
  const file = await download(page, action(page, "download"));
  expect(file.name).toBe("Nimtower-Monday.html");
  const path = info.outputPath(file.name);
  await writeFile(path, file.buffer);

  await page.goto(pathToFileURL(path).href);
  await solveTwoTasks(page);
  await expect(page.getByText("needs a browser")).toBeHidden();

  await page.goto(`${app}#/teach`);
  await page.getByLabel("Open its file").setInputFiles(path);
  await expect(chain(page)).toHaveText(["1. Hanoi with 2 disks", "2. Nim game"]);
});

test("a forty-first task is refused", async ({ page }) => {
  await page.goto(`#/teach?tasks=${assignmentCode("", ...Array(39).fill(["calc", {}]))}`);
  for (let added = 0; added < 2; added++) {
    await action(page, "add-task").click();
    await tile(page, "calc").click();
    await expect(chain(page)).toHaveCount(40);
  }
  await expect(page.getByRole("alert")).toContainText("at most 40 tasks");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const look of ["lang=de&theme=dark", "lang=en&theme=light"]) {
    test(`every step is accessible with ${look}`, async ({ page }) => {
      await page.goto(`#/teach?${look}`);
      for (const name of ["hanoi", "qr", "scorm"]) {
        await tile(page, name).waitFor();
        await expectAccessible(page);
        await expectNoOverflow(page);
        await tile(page, name).tap();
      }
    });
  }
});

test("a double click on Remove removes one task", async ({ page }) => {
  await page.goto("#/teach");
  for (let count = 1; count <= 4; count++) {
    if (count > 1) await action(page, "add-task").click();
    await tile(page, "calc").click();
    await expect(chain(page)).toHaveCount(count);
  }
  // From now on the button that restores is there, and Remove stays in its place.
  await action(page, "remove-task").click();
  await action(page, "remove-task").dblclick();
  await expect(chain(page)).toHaveCount(2);
});
