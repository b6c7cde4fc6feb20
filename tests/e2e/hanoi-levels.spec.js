import { PHONE, centre, expect, expectAccessible, openHanoi, test } from "./support/index.js";

test("a win offers the next level, and the map shows its stars", async ({ page }) => {
  const board = await openHanoi(page, "disks=3");
  await page.keyboard.type("acabcbacbabcac");
  await board.button("next").click();
  await board.expectPosition("CCC");
  await board.button("challenges").click();
  await expect(page.locator(".level.solved")).toHaveAccessibleName("2 First tower 3 of 3 stars");
  await page.getByRole("button", { name: "The Toymaker" }).click();
  await expect(page).toHaveURL(/level=45$/);
  await expect(board.figure("minimum")).toHaveText("1,023");
});

test("a winner challenges a friend, who gets a fresh board and beats the count", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await openHanoi(page, "disks=2");
  await board.play("AC CB AC BC");
  await board.button("challenge").click();
  await expect(page.locator(".challenge-friend").getByRole("status")).toContainText("Copied");
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message).toMatch(/^Tower of Hanoi · 2 disks · ★★☆ in 4 moves.* http\S+beat=4/);

  await page.goto(message.split(" ").at(-1));
  await board.expectPosition("AA");
  await expect(page.locator(".to-beat")).toContainText("4 moves");
  await board.play("AB AC BC");
  await expect(board.result).toContainText("You beat");
});

test("the start page leads one who returns to the next level", async ({ page }) => {
  const board = await openHanoi(page, "level=1");
  await board.play("AB AC BC");
  await page.goto("#/hanoi");
  await board.expectPosition("AAAA");
  await board.button("next").click();
  await expect(page).toHaveURL(/level=2$/);
});

test("a double tap on the win card leaves the next board alone", async ({ page, context }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const board = await openHanoi(page, "disks=2");
  await board.play("AB AC BC");
  await board.button("again").hover();
  const [place, start] = [await centre(board.button("again")), Date.now() / 1000];
  // The taps carry their own times, which a busy machine can't stretch.
  const session = await context.newCDPSession(page);
  const tap = async (seconds) => {
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1, timestamp: start + seconds });
  };
  const hasReachedBoard = async () => (await board.held.or(board.alert).count()) > 0;
  await tap(0);
  await board.expectPosition("AA");
  await tap(0.1);
  expect(await hasReachedBoard()).toBe(false);
  await tap(1);
  await expect.poll(hasReachedBoard).toBe(true);
});

test("with no clipboard, the challenge is a text to copy by hand", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const board = await openHanoi(page, "disks=1");
  await board.play("AC");
  await board.button("challenge").click();
  await expect(page.locator('[data-copy="challenge"]')).toHaveValue(/★★★.*beat=1/);
});

test.describe("on a phone in Auckland", () => {
  test.use({ ...PHONE, timezoneId: "Pacific/Auckland" });

  test("today's puzzle starts a streak, and the calendar leads to past days", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2027-01-31T20:00Z"));
    const board = await openHanoi(page, "daily=today");
    await expect(page).toHaveURL(/daily=2027-02-01$/);
    await page.keyboard.type("cacbabacbcbacabcabacbc");
    await board.expectPosition("CCCC");
    await board.button("challenges").click();
    await expect(page.locator(".streak")).toHaveText("1 day in a row");
    await expect(page.locator('[data-day="2027-02-02"]')).toBeDisabled();
    await expectAccessible(page);

    await board.button("show-figures").click();
    await expect(page.locator(".efficiency circle")).toHaveCount(1);
    await expectAccessible(page);

    await board.button("show-daily").click();
    await board.button("earlier-month").click();
    await page.locator('[data-day="2027-01-31"]').click();
    await board.expectPosition("ABABAA");
  });
});
