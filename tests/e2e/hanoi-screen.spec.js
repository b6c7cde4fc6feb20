import { hanoi, openHanoi, winTwoDisks } from "./support/hanoi.js";
import { PHONE, centre, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";

const WHOLLY = { ratio: 1 };

test("the disks are counted beside the board, and the focus stays", async ({ page }) => {
  const board = await openHanoi(page, "disks=2");
  await board.button("more-disks").press("Enter");
  await board.expectPosition("AAA");
  await expect(board.button("more-disks")).toBeFocused();
  for (const position of ["AA", "A"]) {
    await board.button("fewer-disks").click();
    await board.expectPosition(position);
  }
  await expect(board.button("fewer-disks")).toBeDisabled();
});

test("a win has stars and leads on, and the fresh board shows the best", async ({ page }) => {
  const board = await openHanoi(page, "disks=2");
  await board.play("AC,CB,AC,BC");
  await expect(page.locator("[data-stars]")).not.toHaveAttribute("data-stars", "3");
  await board.button("again").click();
  await expect(board.figure("best")).toHaveText("4");
  await winTwoDisks(page);
  await expect(page.locator("[data-stars]")).toHaveAttribute("data-stars", "3");
  await expect(board.result).toContainText("A new personal best!");
  await page.reload();
  await board.button("one-more-disk").click();
  await board.expectPosition("AAA");
});

test("a friend gets a fresh board, and the moves to beat", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  const board = await openHanoi(page, "disks=2");
  await board.play("AC,CB,AC,BC");
  await board.button("challenge").click();
  const { text, url } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(text).toMatch(/★.*4 moves/);
  await page.goto(url);
  await board.expectPosition("AA");
  await expect(page.locator(".to-beat")).toContainText("4 moves");
  await winTwoDisks(page);
  await expect(board.result).toContainText("friend");
});

test("an embed without its set-up keeps a plain board", async ({ page, host }) => {
  await host('<script src="nimtower.js"></script><nimtower-hanoi disks="2" hide="setup,share"></nimtower-hanoi>');
  await winTwoDisks(page);
  await expect(hanoi(page).result).toContainText("3 moves");
  await expect(page.locator('[part="heading"], [part="result"] button')).toHaveCount(0);
});

for (const [width, height] of [[360, 640], [390, 844], [844, 390], [820, 1180], [1280, 720], [1920, 1080]]) {
  test(`at ${width}×${height} the game fills the window, and a panel leaves the board in view`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const board = await openHanoi(page, "disks=2&lang=de");
    for (const action of ["reset", "solve", "more-disks", "sound", "setup", "share"]) {
      await expect(board.button(action)).toBeInViewport(WHOLLY);
      await board.button(action).click({ trial: true });
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect((await board.peg("B").boundingBox()).height).toBeGreaterThan(height * (height > 640 ? 0.5 : 0.42));

    await board.button("setup").click();
    await expect(page.locator(".panel")).toBeInViewport({ ratio: 0.98 });
    await winTwoDisks(page);
    await expect(board.peg("C")).toBeInViewport(WHOLLY);
    await page.keyboard.press("Escape");
    await expect(board.button("challenge")).toBeInViewport(WHOLLY);
    await expectNoOverflow(page);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a win moves no button, and is accessible", async ({ page }) => {
    const board = await openHanoi(page, "disks=2&lang=de&theme=dark");
    const before = await centre(board.button("reset"));
    for (const peg of "ABACBC") await board.peg(peg).tap();
    await expect(board.button("again")).toBeVisible();
    expect(await centre(board.button("reset"))).toEqual(before);
    await expectAccessible(page);
  });
});
