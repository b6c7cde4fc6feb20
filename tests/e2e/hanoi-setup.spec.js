import { hanoi, openHanoi } from "./support/hanoi.js";
import { drag, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";

for (const option of ["disks=0", "disks=abc", "start=XYZ", "moves=AC,AC"]) {
  test(`${option} gives a message and a working board`, async ({ page }) => {
    const board = await openHanoi(page, option);
    await expect(board.alert).toContainText(`is not a valid value for the option “${option.split("=")[0]}”`);
    await board.play("AC");
    await board.expectPosition("CAAA");
  });
}

test("the set-up panel changes the link, and refuses what is past a limit", async ({ page }) => {
  const board = await openHanoi(page);
  await board.button("setup").click();
  await expect(board.button("mode-solo")).toBeInViewport();
  await board.button("advanced").click();
  await page.getByRole("textbox", { name: "Disks" }).fill("5");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Pegs: one more" }).click();
  await board.button("rules-cyclic").click();
  await expect(page).toHaveURL(/disks=5&pegs=4&rules=cyclic$/);
  await board.play("AC");
  await expect(board.alert).toHaveText("These rules don’t let disk 1 go from A to C.");
  await board.play("AB");
  await page.getByRole("textbox", { name: "Disks" }).fill("13");
  // The clock goes on, and its ticks leave the typed text alone.
  await expect(board.figure("time")).not.toHaveText(await board.figure("time").textContent());
  await page.keyboard.press("Enter");
  await expect(board.alert).toContainText("at most 12 disks");
  await board.expectPosition("BAAAA");
});

test("choosing another mode loads it, and the solo game waits", async ({ page }) => {
  const board = await openHanoi(page);
  await board.play("AB");
  for (const [mode, boards] of [["race", 2], ["solo", 1]]) {
    await board.button("setup").click();
    await board.button(`mode-${mode}`).click();
    await expect(board.peg("A")).toHaveCount(boards);
  }
  await board.expectPosition("BAAA");
});

test("a random start gets a seed, which gives it again", async ({ page }) => {
  const board = await openHanoi(page, "start=random&disks=12");
  await expect(page).toHaveURL(/seed=\d+/);
  const position = await board.position();
  await page.reload();
  await board.expectPosition(position);
  await board.button("setup").click();
  await board.button("shuffle").click();
  await expect.poll(board.position).not.toBe(position);
});

test("the editor sets start and goal by dragging and by keys", async ({ page }) => {
  const board = await openHanoi(page, "disks=3");
  await board.button("setup").click();
  await board.button("arrange").click();
  const [start, goal] = ["start", "goal"].map((name) => hanoi(page.locator(`[data-draft="${name}"]`)));
  await drag(page, start.disk(2), start.peg("B"));
  await goal.peg("C").focus();
  for (const key of ["Space", "ArrowDown", "ArrowDown", "a"]) await page.keyboard.press(key);
  await expectAccessible(page);
  await board.button("apply").click();
  await expect(page).toHaveURL(/start=ABA&goal=CCA/);
  await board.expectPosition("ABA");
});

test("limits on moves and time end the game", async ({ page }) => {
  const board = await openHanoi(page, "disks=2&max-moves=3");
  await board.play("AC,CB,AC");
  await expect(board.alert).toHaveText("You have used all your moves.");
  await board.play("BC");
  await board.expectPosition("BC");

  await openHanoi(page, "max-seconds=1");
  await board.expectPosition("AAAA");
  await board.play("AB");
  await expect(board.alert).toContainText("Time is up.");
  await board.play("AC");
  await board.expectPosition("BAAA");
});

for (const [query, panel] of [
  ["", "setup"],
  ["lang=de&theme=dark&disks=64", "challenges"],
  ["lang=de&disks=2&moves=AC,CB,AC,BC", "review"],
  ["rules=triangle&goal=ABCA&theme=dark", "share"],
  ["mode=race&pegs=8&lang=de", "setup"],
  ["mode=duel&lang=de", "setup"],
]) {
  test(`${query} with ${panel} is accessible, and fits 360 px`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const board = await openHanoi(page, query);
    await board.button(panel).click();
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
}
