import { action, PHONE, expect, expectAccessible, expectNoOverflow, test, touchscreen } from "./support/index.js";
import { open, press, spot, status } from "./support/nim.js";

const SUM = "heaps=5,7@kayles,8@dawson,9@grundy,6@4.07,8@subtract:1,3,4";

/** The board as drawn: `o` for a piece, `.` for a gap, `H` and `T` for coins, `/` between rows. */
async function expectBoard(page, picture) {
  const draw = (rows) =>
    rows
      .map((row) => [...row.children].map((it) => it.dataset.side?.[0].toUpperCase() ?? (it.disabled ? "." : "o")))
      .map((row) => row.join(""))
      .join("/");
  await expect.poll(() => page.locator(".nim-pieces").evaluateAll(draw)).toBe(picture);
}

const MOVES = [
  ["heaps=3,4", ["1,1"], "ooo/o...", "take 3 of the 4 in row 2"],
  ["game=misere&heaps=3", ["0,2"], "oo.", "take 1 of the 3"],
  ["game=kayles&heaps=6", ["0,2", "0,3"], "oo..oo", "leaving 2 and 2"],
  ["game=kayles&heaps=3", ["0,1", "0,1"], "o.o", "leaving 1 and 1"],
  ["game=dawson&heaps=7", ["0,2"], "o...ooo", "take 3 of the 7"],
  ["game=0.007&heaps=7", ["0,3", "0,1"], "o...ooo", "leaving 1 and 3"],
  ["game=subtract:1,3,4&heaps=6", ["0,3"], "ooo...", "take 3 of the 6"],
  ["game=grundy&heaps=7", ["0,2"], "ooooooo", "split the 7 in row 1 into 2 and 5"],
  ["game=ruler&coins=THTH", ["0,1", "0,3"], "TTHT", "turn coins 2 to 4"],
  ["game=corners&coins=TTT/THH", ["1,2", "0,0"], "HTH/HHT", "from (0, 0) to (1, 2)"],
  ["heaps=2,3@kayles", ["1,0", "1,1"], "oo/..o", "take 2 of the 3 in row 2"],
  ["game=kayles&heaps=5", ["0,2", "0,2", "0,3", "0,4"], "oo...", "take 2 of the 2 in row 1 (heap 2 from the left)"],
  ["game=chomp&heaps=4,4,3", ["1,2"], "oooo/oo../oo.", "bite at row 2, column 3"],
];

async function playEveryGame(page, pick) {
  for (const [query, picks, picture, words] of MOVES) {
    await open(page, `${query}&opponent=human`);
    await expect(status(page)).toHaveText("It’s player 1’s turn.");
    for (const at of picks) await pick(spot(page, at));
    await expectBoard(page, picture);
    await expect(status(page)).toContainText(words);
  }
}

test("every game is played by mouse", ({ page }) => playEveryGame(page, (piece) => piece.click()));

test("a game is won by keys alone, and the focus stays on the board", async ({ page }) => {
  await open(page, "game=kayles&heaps=2,3");
  await page.getByRole("combobox", { name: "Game" }).focus();
  await press(page, "Tab", "Enter");
  await expect(spot(page, "0,0")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Escape", "ArrowDown", "End", "Space", "Space");
  await expect(status(page)).toContainText("The computer’s move");
  await expect(page.locator("[data-spot]:focus")).toBeEnabled();
  await action(page, "undo").press("Enter");
  await expectBoard(page, "oo/ooo");

  await open(page, "heaps=2");
  await spot(page, "0,1").focus();
  await press(page, "ArrowLeft", "Enter");
  await expect(status(page)).toContainText("You win!");
  await expect(page.locator(".nim-board")).toBeFocused();
  await action(page, "again").press("Enter");
  await expect(status(page)).toHaveText("It’s your turn.");
  await expect(page.locator(".nim-board")).toBeFocused();
});

test("a held Enter makes one move", async ({ page }) => {
  await open(page, "heaps=1,1,1,1,1&opponent=human&analysis=1");
  for (const target of [spot(page, "0,0"), page.locator('[data-move="2:0"]')]) {
    await target.focus();
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await action(page, "undo").click();
    await expectBoard(page, "o/o/o/o/o");
  }
});

test("a board that allows no move says so, and Turning Corners says why", async ({ page }) => {
  await open(page, "heaps=0");
  await expect(status(page)).toContainText("There are no moves on this board.");
  await open(page, "game=corners&coins=HT/TH&opponent=human&moves=0.0-1.1");
  await expect(status(page)).toContainText("Heads in row 0 or column 0 can’t move");
});

test("a mex lists its moves, which show on the board", async ({ page }) => {
  await open(page, "heaps=2,4@kayles&opponent=human&analysis=1");
  await page.getByRole("button", { name: "mex{0, 2, 3}" }).click();
  await expect(page.locator(".nim-mex > div")).toHaveText(["0→ 1 + 1", "1no move: the mex", "2→ 2", "3→ 3→ 2 + 1"]);
  await page.locator('[data-option="2:1+1"]').hover();
  await expect(page.locator(".aimed")).toHaveCount(2);
  await page.locator('[data-option="2:1+1"]').click();
  await expectBoard(page, "oo/o..o");
});

test("the mouse shows a move before it is made, and a refused one says why", async ({ page }) => {
  await open(page, "game=subtract:2,3&heaps=4");
  await spot(page, "0,1").hover();
  await expect(page.locator(".aimed")).toHaveCount(3);
  await spot(page, "0,0").click();
  await expect(status(page)).toContainText("doesn’t allow taking 4");
  await expectBoard(page, "oooo");
});

test("an octal game that allows it can split without taking", async ({ page }) => {
  await open(page, "game=4.07&heaps=5&opponent=human");
  await page.getByRole("button", { name: "Split" }).click();
  await spot(page, "0,2").click();
  await expect(page.locator('[data-heap="2"]')).toHaveCount(3);
});

test("the first hint gives no move away, and the second takes 3 of 4 in subtract:2,3", async ({ page }) => {
  await open(page, "game=subtract:2,3&heaps=4");
  await action(page, "hint").press("Enter");
  await expect(status(page)).toContainText("You can win from here");
  await expect(page.locator(".hinted")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("take 3 of the 4");
  await expect(page.locator(".hinted")).toHaveCount(3);
  await expect(action(page, "hint")).toBeFocused();
});

test("from 1,1,2 the computer leaves 1,1,0, but 1,1,1 in misère Nim", async ({ page }) => {
  await open(page, "heaps=1,1,2&first=opponent");
  await expectBoard(page, "o/o/..");
  await open(page, "game=misere&heaps=1,1,2&first=opponent&analysis=1");
  await expectBoard(page, "o/o/o.");
  await expect(page.locator("[data-analysis]")).toContainText("Misère Nim has its own rule");
});

test("Undo during the computer's pause cancels its move", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, "");
  await page.clock.pauseAt(3_600_000);
  await spot(page, "0,0").click();
  await action(page, "undo").click();
  await page.clock.runFor(5000);
  await expectBoard(page, "ooo/oooo/ooooo");
  await action(page, "redo").click();
  await page.clock.runFor(5000);
  await expectBoard(page, ".../oooo/oooo.");
});

test("the analysis shows each mex, the binary sum and all winning moves", async ({ page }) => {
  await open(page, "heaps=5,4@kayles,6&opponent=human");
  await action(page, "explain").click();
  const rows = page.locator("[data-analysis] :is(tbody, tfoot) tr");
  const cells = (all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.replace(/\s/g, "")).join(" "));
  await expect
    .poll(() => rows.evaluateAll(cells))
    .toEqual(["1 5 mex{0,…,4}=5 1 0 1", "2 4 mex{0,2,3}=1 0 0 1", "3 6 mex{0,…,5}=6 1 1 0", "Nim-sum 2 0 1 0"]);
  await expect(page.locator("[data-move]")).toHaveCount(3);
  await page.locator('[data-move="3:4"]').click();
  await expectBoard(page, "ooooo/oooo/oooo..");
  await expect(page.locator("[data-analysis]")).toContainText("The nim-sum is 0");
  await action(page, "explain").click();
  await expect(page.locator("[data-analysis]")).toHaveCount(0);
});

test("the plot names the least period, or says that it found none", async ({ page }) => {
  for (const [game, words] of [
    ["subtract:1,2", "Period 3, preperiod 0."],
    ["subtract:1,3", "Period 2, preperiod 0."],
    ["kayles", "Period 12, preperiod 71."],
    ["dawson", "Period 34, preperiod 52."],
    ["0.127", "Period: none found up to 200 values."],
  ]) {
    await open(page, `game=${game}&plot=1`);
    await expect(page.locator(".nim-period")).toHaveText(words);
  }
  await page.getByRole("button", { name: "100,000", exact: true }).click();
  await expect(page.locator(".nim-period")).toHaveText("Period 4, preperiod 46,578.");
});

test("a long plot shows progress, lets play go on, and can be cancelled", async ({ page }) => {
  await open(page, "game=0.007&heaps=3&plot=1");
  await page.getByRole("button", { name: "1,000,000" }).click();
  await expect(page.locator("progress")).not.toHaveAttribute("value", "0");
  await spot(page, "0,0").click();
  await spot(page, "0,2").click();
  await expect(status(page)).toContainText("You win!");
  await action(page, "cancel").click();
  await expect(page.locator(".nim-period")).toContainText("Cancelled");
  await expect(page.getByRole("button", { name: "1,000,000" })).toBeFocused();
});

test("the set-up builds a sum, and a refused change leaves the game as it was", async ({ page }) => {
  await open(page, "heaps=2,3&opponent=human");
  await action(page, "setup").click();
  await action(page, "add").click();
  const third = page.getByRole("group", { name: "Row 3" });
  await third.getByRole("combobox").selectOption("kayles");
  await third.getByRole("button", { name: "one more" }).click();
  await expect(page).toHaveURL(/heaps=2,3,4@kayles/);
  await spot(page, "0,1").click();
  const typed = page.getByLabel("Heaps as text");
  await typed.fill("101");
  await typed.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("A heap holds at most 100 tokens.");
  await expect(typed).toHaveValue("101");
  await expectBoard(page, "o./ooo/oooo");

  await page.locator(".nim-heading select").selectOption({ label: "Subtraction game" });
  await page.getByLabel("Amounts").fill("2,5");
  await action(page, "apply").click();
  await expect(page.locator(".nim-heading")).toContainText("Take 2 or 5");
});

test("each link resumes its own game, and an easy opponent gets a seed", async ({ page }) => {
  await open(page, "heaps=2,3&opponent=human");
  await spot(page, "1,1").click();
  await open(page, "opponent=easy");
  await expect(page).toHaveURL(/seed=\d+/);
  await open(page, "heaps=2,3&opponent=human");
  await page.reload();
  await expectBoard(page, "oo/o..");
});

test("the largest boards open, and larger ones are refused over the default", async ({ page }) => {
  const heaps = (count) => `heaps=${Array(count).fill(100)}`;
  const coins = (rows) => `game=corners&coins=${Array(rows).fill("H".repeat(16)).join("/")}`;
  for (const [query, pieces, alerts] of [
    [heaps(12), 1200, []],
    [heaps(13), 12, [/heaps.*at most 12 heaps/]],
    [coins(16), 256, []],
    [coins(17), 16, [/coins.*16 × 16/]],
    ["heaps=4294967299", 12, [/“4294967299”.*at most 100/]],
  ]) {
    await open(page, query);
    await expect(page.locator("[data-spot]")).toHaveCount(pieces);
    await expect(page.getByRole("alert")).toHaveText(alerts);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every game is played by touch", ({ page }) => playEveryGame(page, (piece) => piece.tap()));

  test("the set-up's buttons stay under the finger, and a refusal comes into view", async ({ page }) => {
    await open(page, "heaps=9,9,9&analysis=1");
    await action(page, "setup").tap();
    const more = page.getByRole("group", { name: "Row 2", exact: true }).getByRole("button", { name: "one more" });
    for (const [button, heaps] of [[more, "9,15,9"], [action(page, "add"), "9,15,9,9,9,9,9,9,9"]]) {
      await button.scrollIntoViewIfNeeded();
      const { x, y } = await button.boundingBox();
      for (let taps = 0; taps < 6; taps++) await page.touchscreen.tap(x + 20, y + 20);
      await expect(page.getByLabel("Heaps as text")).toHaveValue(heaps);
    }
    await page.getByLabel("Size", { exact: true }).last().fill("101");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toBeInViewport();
  });

  test("a swipe across the board scrolls the page and makes no move", async ({ page }) => {
    await open(page, "heaps=30,30,30,30&opponent=human");
    await (await touchscreen(page)).drag(spot(page, "1,15"), spot(page, "0,5"));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(action(page, "undo")).toBeDisabled();
  });

  for (const [query, tool] of [
    [`${SUM}&lang=de&theme=dark`, "setup"],
    [`${SUM}&theme=light`, "views"],
    [`${SUM}&theme=dark`, "strip"],
    ["game=wythoff&lang=de", "setup"],
    ["game=chomp&theme=dark", "setup"],
    ["game=graph&lang=de", "setup"],
    ["game=kayles&fill=12&answers=0,1,0,2,3&lang=de", "setup"],
    [`game=corners&coins=${Array(3).fill("TH".repeat(8)).join("/")}&lang=de`, "setup"],
  ]) {
    test(`${query} with ${tool} is accessible and fits`, async ({ page }) => {
      await open(page, `${query}&analysis=1`);
      await action(page, tool).tap();
      await expect(page.locator("[data-panel]")).toBeVisible();
      await expectNoOverflow(page);
      await expectAccessible(page);
    });
  }
});

test("a held Enter on Remove removes one row", async ({ page }) => {
  await page.goto("#/nim?heaps=1,2,3,4");
  await page.locator('[data-action="setup"]').click();
  await page.getByRole("button", { name: "Remove row 1" }).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.locator(".nim-heap-row")).toHaveCount(3);
});

test("a strip's half-typed value is there after a reload, and goes once it is entered", async ({ page }) => {
  await page.goto("#/nim?game=kayles&fill=4");
  const field = page.locator("[data-answer]");
  await field.pressSequentially("0");
  await page.reload();
  await expect(field).toHaveValue("0");
  await field.press("Enter");
  await expect(page.getByLabel("G(1) =")).toHaveValue("");
});
