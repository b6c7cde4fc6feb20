// What every widget has from its frame and the site: presenting, Share, resuming, the menu.
import { TWO_TASKS } from "./support/assignment.js";
import { action, clickMoves, expect, expectAccessible, expectDisks, openHanoi, PHONE, SCRIPT, test } from "./support/index.js";

const frame = (page) => page.locator(".nimtower").first();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a presentation starts clean, fills the window, and leaves the own game alone", async ({ page }) => {
  await openHanoi(page, "disks=3");
  await clickMoves(page, "AB");
  await action(page, "projector").click();
  await expect(page).toHaveURL(/present=1/);
  await expectDisks(page, "AAA");
  await expect(page.locator(".masthead")).toHaveCount(0);
  await expect(page.locator(".presenter-bar")).toContainText("Esc");
  const filled = await page.evaluate(() => ({ x: 0, y: 0, height: innerHeight }));
  expect(await frame(page).boundingBox()).toMatchObject(filled);

  const before = await stored(page);
  await page.keyboard.press("PageDown");
  await expectDisks(page, "CAA");
  await expectAccessible(page);
  expect(await stored(page)).toEqual(before);
  await page.keyboard.press("Escape");
  await expectDisks(page, "BAA");
  await expect(page).not.toHaveURL(/present/);
});

test("an element can be presented by its attribute, and left by its button", async ({ page, host }) => {
  await host(`${SCRIPT}<nimtower-table present="1"></nimtower-table>`);
  await expect(frame(page)).toHaveCSS("position", "fixed");
  await action(page, "leave-presentation").click();
  await expect(frame(page)).toHaveCSS("position", "relative");
});

test("Share leads with the link and its QR code, and holds work only when asked to", async ({ page }) => {
  await page.goto("#/table?mode=quiz&seed=7&blanks=3&answers=9,-,-");
  await action(page, "share").click();
  const link = page.locator("[data-copy=link]");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.locator("[data-copy=iframe]")).toBeHidden();
  await expect(link).not.toHaveValue(/answers/);
  await page.getByLabel("Include my progress").check();
  await expect(link).toHaveValue(/answers=9/);
  await action(page, "embed").click();
  await expect(page.locator("[data-copy=iframe]")).toBeVisible();
});

test("a quiz and a board that were left through the menu are offered again", async ({ page }) => {
  const menu = (route) => page.locator(`nav a[href="#/${route}"]`).click();
  await page.goto("#/table?mode=quiz&seed=7&blanks=3");
  await page.locator('[data-cell="6,15"]').focus();
  await page.keyboard.type("9\n");
  await page.goto("#/nim?heaps=2,6&opponent=human");
  await page.locator('[data-spot="1,1"]').click();

  await menu("table");
  await action(page, "resume").click();
  await expect(page.getByText("1 of 3 answered")).toBeVisible();
  await menu("nim");
  await action(page, "resume").click();
  await expect(page.locator("[data-spot]:enabled")).toHaveCount(3);
});

test("with storage denied, a game outlasts a visit to another page", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await openHanoi(page, "disks=3");
  await clickMoves(page, "AC AB CB");
  await expect(page.getByRole("alert")).toContainText("can’t be saved");
  await page.getByRole("link", { name: "Privacy" }).click();
  await action(page, "export").waitFor();
  await page.goBack();
  await expectDisks(page, "BBA");
});

test("50,000 options are refused at the limit, over a working widget", async ({ page }) => {
  await openHanoi(page, `disks=2&${Array.from({ length: 50_000 }, (_, index) => `o${index}=1`).join("&")}`);
  await expect(page.getByRole("alert")).toContainText("more than 200 options");
  await expectDisks(page, "AA");
});

test("an assignment shows no site navigation", async ({ page }) => {
  await page.goto(`#/assignment?tasks=${TWO_TASKS}`);
  await expectDisks(page, "AA");
  await expect(page.locator(".masthead a")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Escape closes the menu, and the focus returns to its button", async ({ page }) => {
    await openHanoi(page);
    await action(page, "menu").tap();
    await page.getByRole("group", { name: "Nimbers" }).getByRole("link").first().focus();
    await page.keyboard.press("Escape");
    await expect(page.locator(".masthead nav")).toBeHidden();
    await expect(action(page, "menu")).toBeFocused();
  });
});

test("taps on + and − that outrun the drawing all count", async ({ page }) => {
  const [fewer, more] = ['[data-action="fewer-disks"]', '[data-action="more-disks"]'];
  for (const [route, less, plus, address] of [
    ["hanoi?disks=3", fewer, more, /disks=6/],
    ["code?disks=3", fewer, more, /disks=6/],
    ["nim?heaps=3,9", ".stepper button:first-child", ".stepper button:last-child", /heaps=6,9/],
    ["table?mode=quiz&blanks=3&seed=1", ".stepper button:first-child", ".stepper button:last-child", /blanks=6/],
  ]) {
    await page.goto(`#/${route}`);
    await page.locator(`[data-widget="${route.split("?")[0]}"]`).waitFor();
    if (plus !== more) await page.locator('[data-action="setup"]').click();
    await page.locator(plus).first().waitFor();
    // Nothing is drawn while a script runs.
    await page.evaluate((taps) => taps.forEach((it) => document.querySelector(it).click()), [plus, plus, less, plus, plus]);
    await expect(page).toHaveURL(address);
  }
});

test("a graph that was drawn is offered to one who comes back through the menu", async ({ page }) => {
  await page.goto("#/nim?game=graph&edges=a-b&tokens=a");
  await action(page, "draw").click();
  await action(page, "tidy").click();
  await action(page, "new-graph").click();
  await page.getByRole("link", { name: "Calculator" }).click();
  await page.getByRole("link", { name: "Nim games" }).click();
  await action(page, "resume").click();
  await expect(page).toHaveURL(/game=graph/);
});

test("the second half of a double click doesn't press the button that has come under it", async ({ page }) => {
  await openHanoi(page, "disks=10");
  await action(page, "solve").click();
  await action(page, "pause").click();
  await action(page, "solve").dblclick();
  await expect(action(page, "pause")).toBeVisible();
});

test("nor does it tick a checkbox of the panel that the first half has opened", async ({ page }) => {
  await page.goto("#/table?mode=quiz&seed=1");
  await action(page, "setup").click();
  const option = page.getByLabel("Mark the answers only at the end");
  await option.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(option).not.toBeChecked();
  await option.click();
  await expect(option).toBeChecked();
});

test("a failed save is told in view, until the message is closed", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await openHanoi(page);
  await clickMoves(page, "AB");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await action(page, "language").focus();
  await action(page, "language").click({ trial: true });
  await clickMoves(page, "AC");
  await action(page, "close-notice").click();
  await page.getByRole("link", { name: "Calculator" }).click();
  await page.getByLabel("Expression").fill("5*7");
  await expect(page.getByRole("alert")).toContainText("can’t be saved");
  await expect(action(page, "close-notice")).toHaveCount(0);
});

test("a presentation that follows another in full screen goes on", async ({ page }) => {
  await openHanoi(page, "disks=4");
  await action(page, "projector").click();
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  await page.evaluate(() => (location.hash = "#/hanoi?disks=3&present=1"));
  await expectDisks(page, "AAA");
  await page.keyboard.press("PageDown");
  await expectDisks(page, "CAA");
  await expect(page).toHaveURL(/present=1/);
});

test("a presentation names the clicker's keys only where they step", async ({ page }) => {
  const keys = page.locator(".presenter-bar .note");
  await page.goto("#/table?present=1");
  await expect(keys).toContainText("Page Down");
  await page.goto("#/calc?present=1");
  await expect(keys).toHaveText("Esc: leave");
});
