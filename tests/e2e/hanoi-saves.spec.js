import { openHanoi } from "./support/hanoi.js";
import { expect, test } from "./support/index.js";

const stored = (page, part) =>
  page.evaluate((part) => Object.entries(localStorage).filter(([key]) => key.includes(part)), part);

test("a reload resumes the game with its history, and another link leaves it alone", async ({ page }) => {
  const board = await openHanoi(page, "disks=5");
  await page.keyboard.type("acabcb");
  await board.button("undo").click();
  await page.reload();
  await board.expectPosition("CBAAA");
  await openHanoi(page, "disks=3");
  await board.expectPosition("AAA");
  await board.play("AB");
  await openHanoi(page, "disks=5");
  await board.expectPosition("CBAAA");
  await board.button("redo").click();
  await board.button("reset").click();
  await page.reload();
  await board.expectPosition("AAAAA");
  await board.button("undo").click();
  await board.expectPosition("BBAAA");
});

test("a link that promises a position gets it, with an offer to resume", async ({ page }) => {
  const board = await openHanoi(page);
  await board.play("AB");
  await openHanoi(page, "disks=4");
  await board.expectPosition("AAAA");
  await board.button("resume").click();
  await board.expectPosition("BAAA");
  await expect(board.peg("A")).toBeFocused();
});

test("switching the language keeps the game", async ({ page }) => {
  const board = await openHanoi(page);
  await board.play("AC,AC");
  await page.getByRole("button", { name: "Deutsch" }).click();
  await expect(board.alert).toContainText("Scheibe 2 ist größer als Scheibe 1");
  await board.expectPosition("CAAA");
});

test("the clock starts with the first move, reads timestamps, and stands after a win", async ({ page }) => {
  const at = (seconds) => page.clock.setFixedTime(1e12 + seconds * 1000);
  await at(0);
  const board = await openHanoi(page, "disks=2");
  await at(100);
  await board.play("AB");
  await at(165);
  await expect(board.figure("time")).toHaveText("1:05");
  await board.play("AC,BC");
  await at(9000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await board.button("review").click();
  await expect(board.figure("time")).toHaveText("1:05");
  await page.reload();
  await expect(board.figure("time")).toHaveText("1:05");
});

test("only better games without help set a record, also across two tabs", async ({ page, context }) => {
  const best = async () => JSON.parse((await stored(page, "/best/"))[0][1]).data.moves;
  const board = await openHanoi(page, "disks=2");
  await board.play("AC,CB,AC,BC");
  await expect(board.result).toContainText("4 moves, 1 more than the minimum of 3");
  await expect.poll(() => stored(page, "/best/")).toHaveLength(1);
  await board.button("reset").click();
  await board.button("hint").click();
  await board.play("AB,AC,BC");
  await expect(board.result).toContainText("You had hints, so this sets no record.");
  expect(await best()).toBe(4);

  await board.button("reset").click();
  const second = await openHanoi(await context.newPage(), "disks=2");
  await second.button("reset").click();
  await second.play("AB,AC,BC");
  await expect(second.result).toContainText("A new personal best!");
  await board.expectPosition("CC");
  await board.button("reset").click();
  await board.play("AC,CB,AC,BC");
  await expect(board.result).toContainText("4 moves");
  expect(await best()).toBe(3);
});

test("play goes on when storage is full", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const board = await openHanoi(page, "disks=2");
  await board.play("AB,AC,BC");
  await expect(board.result).toBeVisible();
  await expect(board.alert).toHaveText([/can’t be saved/]);
});

for (const [text, message] of [
  ["{broken", /is damaged/],
  ['{"version":99,"data":1}', /newer version/],
]) {
  test(`the save ${text} is left alone, and the user is told once`, async ({ page }) => {
    const board = await openHanoi(page);
    await board.play("AB");
    await expect.poll(() => stored(page, "/solo/")).toHaveLength(1);
    const [[key]] = await stored(page, "/solo/");
    // An open game would notice at once.
    await openHanoi(page, "disks=2");
    await board.expectPosition("AA");
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await openHanoi(page);
    await expect(board.alert).toHaveText([message]);
    await board.play("AC");
    await page.reload();
    await board.expectPosition("CAAA");
    await expect(board.alert).toHaveCount(0);
    expect(await stored(page, key)).toContainEqual([key, text]);
  });
}

test("sound is off at first, and the choice is kept", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.tones += 0.5);
  });
  const board = await openHanoi(page);
  await board.play("AB");
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await page.getByLabel("Sound").check();
  await page.reload();
  await board.play("AC");
  expect(await page.evaluate(() => window.tones)).toBe(1);
});
