import { hanoi, openHanoi } from "./support/hanoi.js";
import { PHONE, expect, test, touchscreen } from "./support/index.js";

async function openRace(page) {
  await openHanoi(page, "mode=race&disks=2");
  return [1, 2].map((player) => hanoi(page.locator(`[data-player="${player}"]`)));
}

test("a race is played with separate keys, and ends with the first win", async ({ page }) => {
  const [one, two] = await openRace(page);
  await page.keyboard.type("1j2kj1l3");
  await page.reload();
  await one.expectPosition("BC");
  await page.keyboard.type("kl23");
  await expect(hanoi(page).result).toContainText("Player 2 wins!");
  await one.expectPosition("BC");
  await hanoi(page).button("reset").click();
  await one.expectPosition("AA");
  await two.expectPosition("AA");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two fingers drag on the two boards at once", async ({ page }) => {
    const [[one, two], touch] = [await openRace(page), await touchscreen(page)];
    await touch.down(one.disk(1), 0);
    await touch.down(two.disk(1), 1);
    await touch.move(one.peg("B"), 0);
    await touch.move(two.peg("C"), 1);
    await touch.up(0);
    await touch.up(1);
    await one.expectPosition("BA");
    await two.expectPosition("CA");
  });
});

test("the first player can force a win against the computer", async ({ page }) => {
  const board = await openHanoi(page, "mode=duel&disks=3");
  await board.button("hint").click();
  await expect(board.hint).toContainText("force a win within 7 moves");
  await board.play("AC");
  await board.expectPosition("CBA");
  await board.play("BA");
  await expect(board.alert).toHaveText("Disk 2 has just moved. Choose a different one.");
  await board.button("undo").click();
  await board.expectPosition("AAA");
  await page.keyboard.type("accb");
  await board.expectPosition("BBC");
  await board.play("BA");
  await board.expectPosition("ACC");
  await board.play("AC");
  await expect(board.result).toHaveText("You win!");
});

test("the computer wins when it moves first", async ({ page }) => {
  const board = await openHanoi(page, "mode=duel&disks=2&first=opponent");
  await board.expectPosition("BA");
  await board.play("AC");
  await expect(board.result).toHaveText("The computer wins.");
});

test("two people draw by repetition", async ({ page }) => {
  const board = await openHanoi(page, "mode=duel&disks=2&pegs=4&opponent=human");
  await board.play("AB,AC,BC");
  await expect(board.alert).toContainText("only be completed at the goal");
  await page.keyboard.type("bacdabdc".repeat(2));
  await expect(board.result).toContainText("A draw");
});
