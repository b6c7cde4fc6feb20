// The released site fetches its code by route, and its prose by language.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { collectResults, TASK_NAMES } from "./support/class.js";
import { action, allHasLoaded, clickMoves, DIST, expect, expectDisks, holdBack, test, winTwoDisks } from "./support/index.js";

test.beforeAll(async () => {
  const isRelease = (await readFile(join(DIST, "index.html"), "utf8")).includes("data-parts");
  expect(isRelease, "dist/ holds a release, since only that has parts").toBe(true);
});

const part = (name) => new RegExp(`/parts/${name}-\\w+\\.bin$`);

/** The names of the parts and scripts that the page asks for, beside those that every page needs. */
function watchDownloads(page) {
  const names = [];
  page.on("request", (request) => names.push(...(request.url().match(/\/parts\/(?!main-)(\w+)-|\/(nimtower\.js|editor)/)?.slice(1).filter(Boolean) ?? [])));
  return () => names.toSorted();
}

for (const [route, usable, downloads] of [
  ["", "[data-disk]", ["hanoi"]],
  ["#/hanoi?embed=1", "[data-disk]", ["hanoi"]],
  ["#/hanoi?mode=duel", "[data-disk]", ["hanoi", "hanoi_more"]],
  ["#/table?op=mul&cell=5,7&embed=1", "[data-explanation]", ["table"]],
  ["#/nim", "[data-spot]", ["nim"]],
  ["#/nim?game=chomp", "[data-spot]", ["nim", "nim_more"]],
  ["#/calc?expr=5*7", ".calc input", ["calc"]],
  ["#/code", "textarea", ["code", "editor"]],
  ["#/lessons/hanoi-first-tower?lang=de", "[data-disk]", ["hanoi_nested", "lessons", "lessons_de"]],
  ["#/guide?lang=en", "article", ["guide", "guide_en"]],
  ["#/teach?lang=de", ".teach", ["lessons_de", "teach"]],
]) {
  test(`${route || "the start page"} fetches only ${downloads.join(", ")}`, async ({ page }) => {
    const fetched = watchDownloads(page);
    await page.goto(route);
    await expect(page.locator(usable).first()).toBeVisible();
    expect(fetched()).toEqual(downloads);
  });
}

test("the main module is asked for before the first script has come, and only once", async ({ page, serveFolder }) => {
  const site = await serveFolder();
  const mainModules = () => site.requested.filter((path) => part("main").test(path));
  const late = await holdBack(page, /\/boot-\w+\.js$/);
  await page.goto(site.url, { waitUntil: "commit" });
  await expect.poll(mainModules).toHaveLength(1);
  await late.release();
  await expectDisks(page, "AAAA");
  expect(mainModules()).toHaveLength(1);
});

test("a panel that is slow to come says so, and play goes on meanwhile", async ({ page }) => {
  const late = await holdBack(page, part("hanoi_more"));
  await page.goto("#/hanoi?disks=3");
  await page.locator('[data-action="setup"]').click();
  const panel = page.locator("[data-panel]");
  await expect(panel).toContainText("Loading");
  await clickMoves(page, "AC");
  await late.release();
  await expect(panel.getByText("Race")).toBeVisible();
  await expectDisks(page, "CAA");
  await late.expectOneRequest();
});

test("a part that comes late doesn't take the focus back", async ({ page }) => {
  const late = await holdBack(page, part("hanoi_nested"));
  await page.goto("#/teach");
  await collectResults(page);
  await page.locator(".gradebook td button").nth(TASK_NAMES.indexOf("hanoi")).press("Enter");
  await expect(page.locator(".inspection")).toBeFocused();
  await action(page, "csv-en").focus();
  await late.release();
  await allHasLoaded(page);
  await expect(action(page, "csv-en")).toBeFocused();
});

test("the focus goes to what was still on its way, once it has come", async ({ page }) => {
  const late = await holdBack(page, part("table_more"));
  await page.goto("#/table?mode=quiz&seed=7&blanks=3");
  await page.locator('[data-cell="7,14"]').click();
  await late.release();
  await expect(page.getByLabel("Your answer")).toBeFocused();
});

test("a panel that comes late is scrolled into view", async ({ page }) => {
  const late = await holdBack(page, part("share"));
  await page.goto("#/nim");
  await action(page, "share").click();
  await late.release();
  await allHasLoaded(page);
  await expect(page.locator("[data-panel]")).toBeInViewport({ ratio: 0.99 });
});

test("a panel that comes late doesn't scroll the page of one who has moved on", async ({ page }) => {
  const late = await holdBack(page, part("nim_more"));
  await page.goto("#/nim");
  await action(page, "setup").click();
  await action(page, "hint").click();
  const before = await action(page, "hint").boundingBox();
  await late.release();
  await allHasLoaded(page);
  await expect(action(page, "hint")).toBeInViewport();
  expect((await action(page, "hint").boundingBox()).y).toBeGreaterThanOrEqual(before.y - 1);
});

test("a page that is left before it has come doesn't replace the next", async ({ page }) => {
  const late = await holdBack(page, part("calc"));
  await page.goto("#/table");
  await page.locator('a[href="#/calc"]').first().evaluate((link) => link.click());
  await late.expectOneRequest();
  await page.goto("#/hanoi?disks=2");
  await clickMoves(page, "AB");
  await Promise.all([page.waitForEvent("requestfinished", (request) => part("calc").test(request.url())), late.release()]);
  await clickMoves(page, "AC,BC");
  await expect(page.locator("[data-stars]")).toBeVisible();
});

for (const [name, answer] of [
  ["is gone", { status: 404 }],
  ["is a filter's page", { contentType: "text/html", body: "<h1>Blocked</h1>" }],
]) {
  test(`where a part ${name}, the whole app takes over, with the moves that an embed doesn't save`, async ({ page, watchdog }) => {
    watchdog.tolerate(/404/);
    await page.route(part("hanoi_more"), (route) => route.fulfill(answer));
    await page.goto("#/hanoi?disks=3&embed=1");
    await clickMoves(page, "AC");
    await page.locator('[data-action="setup"]').click();
    await expect(page.locator('script[data-site="running"]')).toBeAttached();
    await allHasLoaded(page);
    await expectDisks(page, "CAA");
  });
}

test("a lesson keeps its language until the other has come, and its game after that", async ({ page }) => {
  const late = await holdBack(page, part("lessons_de"));
  await page.goto("#/lessons/hanoi-first-tower");
  await clickMoves(page, "AB");
  await page.getByRole("button", { name: "Deutsch" }).click();
  await late.expectOneRequest();
  const lesson = page.locator('[data-widget="lessons"]');
  await expect(lesson).toHaveAttribute("lang", "en");
  await late.release();
  await expect(lesson.getByRole("heading", { name: "Zwei Scheiben" })).toBeVisible();
  await expectDisks(page, "BA");
});

test("in a full storage, a quiz makes room by dropping a finished game, although Hanoi isn't loaded", async ({ page }) => {
  await page.goto("#/hanoi?disks=2");
  await winTwoDisks(page);
  await page.goto("#/guide");
  await page.locator("article").waitFor();
  const keys = () => page.evaluate(() => Object.keys(localStorage).join(" "));
  await page.evaluate(() => {
    const game = Object.keys(localStorage).find((key) => key.includes("/solo/"));
    localStorage.setItem(game, localStorage.getItem(game) + " ".repeat(2000));
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other-app", (localStorage.getItem("other-app") ?? "") + "x".repeat(size));
      } catch {
        // Too much: try half of it.
      }
    }
  });
  await page.goto("about:blank");
  await page.goto("#/table?mode=quiz&seed=7");
  await page.getByRole("textbox").fill("3");
  await page.keyboard.press("Enter");
  await expect.poll(keys).toContain("nimtower:table/");
});

test("whoever saves data gets no part ahead of its use", async ({ page }) => {
  const fetched = watchDownloads(page);
  await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  await page.goto("#/hanoi?disks=2");
  await winTwoDisks(page);
  expect(fetched()).toEqual(["hanoi"]);
});
