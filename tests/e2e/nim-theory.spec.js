import { action, PHONE, expect, test, touchscreen } from "./support/index.js";
import { open, press, spot, status } from "./support/nim.js";

const node = (page, name) => page.locator(`[data-node="${name}"]`);

test("the strip draws a heap's moves, by pointer and by keys", async ({ page }) => {
  await open(page, "game=kayles&strip=1");
  await page.locator('[data-strip="3"]').click();
  await press(page, "ArrowRight");
  await expect(page.locator('[data-strip="4"]')).toBeFocused();
  await expect(page.locator(".nim-equation")).toHaveText("G(4) = mex{0, 2, 3} = 1");
  await expect(page.locator(".ways > g")).toHaveText(["", "", "2 ⊕ 1 = 3", "1 ⊕ 1 = 0"]);
});

test("a pupil fills in the strip, and is told why an answer is wrong", async ({ page }) => {
  await open(page, "game=subtract:1,2&strip=1");
  await action(page, "fill").click();
  await expect(page.locator("[data-answer]")).toBeFocused();
  await page.keyboard.type("0\n1\n2\n2\n");
  await expect(status(page)).toContainText("It isn’t 2: the move to 2 reaches that value.");
  await expect(page.locator('[data-strip="3"]')).toHaveAccessibleName("Heap of 3: not filled in yet");
  await page.reload();
  await page.locator("[data-answer]").pressSequentially([..."0120120120"].join("\n") + "\n\n");
  await expect(status(page)).toContainText("12 of 13 right the first time");
  await action(page, "reset").click();
  await action(page, "bring-back").click();
  await expect(status(page)).toContainText("12 of 13");
});

test("the queen moves by pointer and keys, and the analysis colours her board", async ({ page }) => {
  await open(page, "game=wythoff&heaps=4,6&opponent=human");
  await spot(page, "3,5").click();
  await expect(status(page)).toContainText("move the queen to (3, 5)");
  await action(page, "explain").click();
  await expect(page.locator(".digits .zero")).toHaveCount(4);
  await expect(page.locator("[data-analysis]")).toContainText("The value is 0");
  await spot(page, "3,5").focus();
  await press(page, "ArrowLeft", "ArrowLeft", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "Home", "Space");
  await expect(status(page)).toContainText("Player 1 wins!");
});

test("a graph is drawn by mouse and keys, and a cycle is refused and shown", async ({ page }) => {
  await open(page, "game=graph&opponent=human");
  await action(page, "draw").click();
  await action(page, "new-graph").click();
  await node(page, "a").dragTo(spot(page, "1,1"));
  await node(page, "b").focus();
  await press(page, "Enter", "ArrowRight", "ArrowUp", "Enter");
  await expect(page).toHaveURL(/edges=a-b,b-c&/);
  await node(page, "c").click();
  await node(page, "a").click();
  await expect(status(page)).toContainText("a → b → c → a");
  await expect(page.locator(".arrows.cycle")).toHaveCount(3);
  await action(page, "drawn").click();
  await node(page, "b").click();
  await node(page, "b").dragTo(node(page, "c"));
  await expect(status(page)).toContainText("Player 2 wins!");
});

test("a small board opens as its graph, whose values fill in from the end", async ({ page }) => {
  await open(page, "heaps=1,2&analysis=1");
  await action(page, "unfold-analysed").click();
  await expect(page.locator("[data-node]")).toHaveCount(5);
  await action(page, "explain").click();
  await action(page, "next-value").click();
  await expect(status(page)).toContainText("No arrow leaves 0");
  await press(page, "Enter", "Enter", "Enter", "Enter");
  await expect(status(page)).toContainText("G(1+2) = mex{0, 1, 2} = 3");
  await expect(page.locator(".badge.value")).toHaveCount(5);
});

test("the board, the strip and the plot are saved as pictures under names of their own", async ({ page }) => {
  await open(page, "game=kayles&heaps=3,4");
  const names = [];
  for (const [panel, format] of [["share", "svg"], ["strip", "tikz"], ["views", "svg"]]) {
    await action(page, panel).click();
    const [download] = await Promise.all([page.waitForEvent("download"), action(page, format).click()]);
    names.push(download.suggestedFilename());
  }
  expect(names).toEqual(["kayles-3-4.svg", "kayles-Grundy-values-20.tex", "kayles-Grundy-plot-200.svg"]);
});

test("scripts play the largest boards, a graph and a strip", async ({ page, host }) => {
  const boards = [
    'game="wythoff" heaps="100 100" analysis="1"',
    'game="chomp" heaps="10,10,10,10,10,10,10,10" analysis="1"',
    'game="graph" edges="a-b,a-c,b-c" tokens="a,b"',
    'game="kayles" fill="4"',
  ];
  await host(`<script src="nimtower.js"></script>${boards.map((it) => `<nimtower-nim ${it}></nimtower-nim>`).join("")}`);
  const results = await page.locator("nimtower-nim").evaluateAll(async (games) => {
    const results = [];
    for (const game of games) {
      await game.ready;
      let score;
      game.addEventListener("nimtower:complete", ({ detail }) => (score = detail.score));
      const refused = await game.play("?").catch((error) => error.code);
      while (score === undefined) await game.play(await game.hint());
      results.push([refused, score, game.state.nimSum ?? game.state.values]);
    }
    return results;
  });
  expect(results).toEqual([0, 0, 0, [0, 1, 2, 3, 1]].map((last) => ["not-a-move", 100, last]));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags an arrow from node to node", async ({ page }) => {
    await open(page, "game=graph&edges=a-b,a-c");
    await action(page, "draw").tap();
    await (await touchscreen(page)).drag(node(page, "b"), node(page, "c"));
    await expect(page).toHaveURL(/edges=a-b,a-c,b-c/);
  });
});
