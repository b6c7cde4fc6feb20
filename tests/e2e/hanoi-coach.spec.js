import { readFile } from "node:fs/promises";
import { hanoi, openHanoi } from "./support/hanoi.js";
import { expect, test } from "./support/index.js";

async function solveAtTopSpeed(page, board) {
  await board.button("solve").click();
  await page.getByRole("slider", { name: "Speed" }).press("End");
}

test("hints come in three steps, and the focus stays on the button", async ({ page }) => {
  const board = await openHanoi(page);
  const steps = [
    "The goal is exactly 15 moves away.",
    "Disk 4 must reach C, so 1 to 3 belong on B.",
    "Move disk 1 from A to B.",
  ];
  await board.button("hint").focus();
  for (const [index, text] of steps.entries()) {
    await page.keyboard.press("Enter");
    await expect(board.hint).toHaveText(text);
    await expect(board.button("hint")).toBeFocused();
    await expect(page.locator(".hinted")).toHaveCount(index === 2 ? 2 : 0);
  }
  await page.keyboard.type("ab");
  await expect(board.hint).toHaveCount(0);
});

test("the largest disk moves twice where that is shorter", async ({ page }) => {
  const board = await openHanoi(page, "start=BBA&goal=AAB");
  await expect(board.figure("minimum")).toHaveText("5");
  await solveAtTopSpeed(page, board);
  await expect(board.result).toContainText("5 moves: that is the minimum! The solver helped");
  await board.expectPosition("AAB");
});

test("four pegs in a row with 10 disks take 342 moves", async ({ page }) => {
  const board = await openHanoi(page, "rules=linear&pegs=4&disks=10");
  await expect(board.figure("minimum")).toHaveText("342");
  await solveAtTopSpeed(page, board);
  await expect(board.result).toContainText("342 moves");
});

/** Each peg's disks from the top down, going by where they are on the screen. */
function stacksOnScreen(element) {
  const find = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const [box, letter] = [(it) => it.getBoundingClientRect(), (peg) => peg.dataset.peg];
  const disks = find("[data-disk]").sort((one, other) => box(one).top - box(other).top);
  const isOver = (peg) => (disk) => box(disk).left > box(peg).left && box(disk).right < box(peg).right;
  const inState = (peg) => [...element.state.position].flatMap((on, index) => (on === letter(peg) ? [index + 1] : []));
  return {
    seen: find("[data-peg]").map((peg) => disks.filter(isOver(peg)).map((disk) => Number(disk.dataset.disk))),
    due: find("[data-peg]").map(inState),
  };
}

for (const rules of ["classic", "cyclic"]) {
  test(`at top speed, ${rules} disks stand where the game has them, also after a pause`, async ({ page, host }) => {
    await host(`<script src="nimtower.js"></script><nimtower-hanoi rules="${rules}" disks="16"></nimtower-hanoi>`);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const [element, board] = [page.locator("nimtower-hanoi"), hanoi(page)];
    await solveAtTopSpeed(page, board);
    for (const moves of [20, 70, 150, 300]) {
      await expect.poll(() => element.evaluate((it) => Number(it.state.moveCount))).toBeGreaterThan(moves);
      if (moves === 300) await board.button("pause").click();
      // The disks may be a frame behind.
      await expect(async () => {
        const { seen, due } = await element.evaluate(stacksOnScreen);
        expect(seen).toEqual(due);
      }).toPass({ intervals: [10], timeout: 30_000 });
    }
  });
}

test("a bound is never called the minimum", async ({ page }) => {
  const board = await openHanoi(page, "pegs=5&disks=20");
  await expect(page.locator('[data-figure="minimum"]')).toHaveText("Best known111");
  await board.button("hint").click();
  await expect(board.hint).toContainText("There may be a shorter one.");
});

test("one solver runs at a time, from the position on the board", async ({ page }) => {
  await page.clock.install();
  const board = await openHanoi(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  const after = async (millis, moves) => {
    await page.clock.runFor(millis);
    await expect(board.figure("moves")).toHaveText(String(moves));
  };
  const press = async (action) => {
    await board.button(action).click();
    await page.clock.runFor(1);
  };
  await press("solve");
  await after(1100, 3);
  await press("reset");
  await after(2000, 0);
  await press("solve");
  await after(1100, 3);
  await press("pause");
  await after(2000, 3);
  await press("step");
  await after(2000, 4);
  await press("solve");
  await page.keyboard.type("ac");
  await after(2000, 6);
  await board.expectPosition("CCBA");
  await press("solve");
  await after(9000, 17);
  await board.expectPosition("CCCC");
});

test("the solver narrates either strategy, and 64 disks can be scrubbed", async ({ page }) => {
  const board = await openHanoi(page, "disks=64");
  await board.button("solve").click();
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.press("Home");
  await page.getByLabel("Explain the moves").selectOption("recursive");
  await expect(page.getByRole("status")).toContainText(/Disk 64 must reach C\..*disk 2 must reach C\. Next, disk 1/);
  await page.getByLabel("Explain the moves").selectOption("iterative");
  await expect(page.getByRole("status")).toContainText(/round A\s→\sB\s→\sC/);
  await board.button("step").click();
  await expect(page.getByRole("status")).toContainText("The only other move takes disk 2 from A to C.");
  await timeline.press("End");
  await expect(board.figure("moves")).toHaveText("18,446,744,073,709,551,615");
});

for (const options of [
  'rules="cyclic" start="CABA" goal="BBCA"',
  'rules="triangle" goal="any"',
  'rules="linear" pegs="5" start="random" seed="7" disks="5"',
  'rules="cyclic" pegs="8" disks="3"',
  'pegs="4" disks="7" moves="AB,BC,AB"',
  'pegs="6" disks="14" start="random" seed="1"',
]) {
  test(`hints reach the goal in the stated number of moves: ${options}`, async ({ page, host }) => {
    await host(`<script src="nimtower.js"></script><nimtower-hanoi ${options}></nimtower-hanoi>`);
    const { stated, made } = await page.locator("nimtower-hanoi").evaluate(async (game) => {
      await game.ready;
      await game.hint();
      const stated = Number(game.state.distance);
      let made = 0;
      for (; !game.state.solved && made <= stated; made++) await game.play(await game.hint());
      return { stated, made };
    });
    expect(made).toBe(stated);
    await expect(hanoi(page).result).toContainText("no record");
  });
}

test("a search shows progress, can be cancelled, and starts again for a hint", async ({ page }) => {
  // Holds back the turns of long work, which a quick machine would finish before the click.
  await page.addInitScript(() => {
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...message) {
      if (window.mayWork) post.apply(this, message);
    };
  });
  const board = await openHanoi(page, "rules=linear&pegs=4&disks=12");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await board.button("cancel").click();
  await board.play("AB");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(board.figure("minimum")).toHaveText("?");
  await page.evaluate(() => (window.mayWork = true));
  await board.button("hint").click();
  await expect(board.hint).toHaveText("The goal is exactly 571 moves away.");
});

test("the review marks wasted moves, tries again from one, and gives the log", async ({ page }) => {
  const board = await openHanoi(page, "disks=2");
  await expect(board.button("review")).toHaveCount(0);
  await board.play("AB,BA,AB,AB,AC,BC");
  await board.button("review").click();
  await expect(page.locator(".slips li")).toHaveText([/Move 2, disk 1 from B to A, cost 2 moves/]);
  await expect(page.locator(".distances .played")).toHaveAttribute("d", /^M0 0 200 334 400 0 /);
  const [download] = await Promise.all([page.waitForEvent("download"), board.button("log").click()]);
  const rows = (await readFile(await download.path(), "utf8")).trim().split("\r\n");
  expect(rows).toHaveLength(7);
  expect(rows.at(-1)).toMatch(/^1,move,\d+,1,B,C,CC,5,0,2,1,\d+,1,person$/);
  await board.button("retry").click();
  await board.expectPosition("BA");
  await expect(board.peg("A")).toBeFocused();
});

test("a hidden feature has no button and no shortcut", async ({ page }) => {
  let board = await openHanoi(page, "moves=AB");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("?");
  await expect(board.hint).toContainText("15 moves");

  board = await openHanoi(page, "moves=AB&hide=hint,undo,solve,timer,setup,views,share");
  await expect(page.locator(".hanoi [data-action]")).toHaveText(["Reset"]);
  await page.keyboard.press("Control+z");
  await page.keyboard.type("?ac");
  await board.expectPosition("BCAA");
  await expect(board.figure("time")).toHaveCount(0);
});
