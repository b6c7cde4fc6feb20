import { hanoi, openHanoi } from "./support/hanoi.js";
import { PHONE, centre, drag, expect, expectAccessible, test, touchscreen } from "./support/index.js";

async function hold(page, board, over) {
  const [from, to] = [await centre(board.disk(1)), await centre(over)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await expect(board.held).toHaveCount(1);
}

test("dragging, tapping and keys mix freely in one game", async ({ page }) => {
  const board = await openHanoi(page, "disks=3");
  await page.keyboard.type("ac");
  await drag(page, board.disk(2), board.peg("B"));
  await board.play("CB");
  await board.peg("A").click();
  await page.keyboard.press("3");
  await board.expectPosition("BBC");
  for (const key of ["ArrowRight", "Space", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.press("2");
  await board.peg("C").click();
  await drag(page, board.peg("A"), board.peg("C"));
  await expect(board.result).toContainText("7 moves: that is the minimum");
});

test("a pen drags a disk", async ({ page }) => {
  const board = await openHanoi(page);
  const pen = await page.context().newCDPSession(page);
  const send = async (type, at) =>
    pen.send("Input.dispatchMouseEvent", { type, ...(await centre(at)), button: "left", pointerType: "pen" });
  await send("mousePressed", board.disk(1));
  await send("mouseMoved", board.peg("B"));
  await send("mouseReleased", board.peg("B"));
  await board.expectPosition("BAAA");
});

test("keys faster than the animation are never lost", async ({ page }) => {
  const board = await openHanoi(page);
  await page.keyboard.type("abacbcabcacbabacbcbacabcabacbc");
  await board.expectPosition("CCCC");
  await expect(board.figure("moves")).toHaveText("15");
});

test("French and Russian keyboards have the pegs' keys, and Undo", async ({ page }) => {
  const [board, keyboard] = [await openHanoi(page), await page.context().newCDPSession(page)];
  const press = (key, code, modifiers = 0) => keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  for (const [key, code] of [["&", "Digit1"], ["é", "Digit2"], ["ф", "KeyA"], ["с", "KeyC"]]) await press(key, code);
  await board.expectPosition("BCAA");
  await press("я", "KeyZ", 2);
  await board.expectPosition("BAAA");
});

test("an illegal move is refused with its reason, and Escape puts a disk back", async ({ page }) => {
  const board = await openHanoi(page, "moves=AC");
  await board.peg("A").click();
  await expect(page.locator(".target")).toHaveAttribute("data-peg", "B");
  await board.peg("C").click();
  await expect(board.alert).toHaveText("Disk 2 is larger than disk 1, so it can’t go on top of it.");
  await board.peg("B").click();
  await expect(board.alert).toHaveText("There is no disk on peg B.");
  await page.keyboard.press("a");
  await expect(board.held).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(board.held).toHaveCount(0);
  await board.expectPosition("CAAA");
});

test("a screen reader hears each move, reads the position and can click", async ({ page }) => {
  const board = await openHanoi(page, "disks=3");
  await board.peg("A").dispatchEvent("click");
  await board.peg("C").dispatchEvent("click");
  await expect(page.getByRole("status")).toContainText("Disk 1 from A to C.");
  await expect(board.peg("A")).toHaveAccessibleName("Peg A: from the top, disks 2, 3.");
  await expect(board.peg("C")).toHaveAccessibleName("Peg C, the goal: disk 1.");
});

for (const [action, after] of [["undo", "AAAA"], ["reset", "AAAA"], ["solve", "BCAA"]]) {
  test(`${action} ends a hold, and letting go makes no move`, async ({ page }) => {
    await page.clock.install();
    const board = await openHanoi(page, "moves=AB");
    await hold(page, board, board.peg("C"));
    await page.clock.pauseAt(Date.now() + 600_000);
    await board.button(action).press("Enter");
    await page.mouse.up();
    await page.clock.runFor(100);
    await expect(board.held).toHaveCount(0);
    await expect(board.disk(1)).not.toHaveAttribute("transform");
    await board.expectPosition(after);
  });
}

test("a disk dropped off the board returns", async ({ page }) => {
  const board = await openHanoi(page);
  await hold(page, board, { x: 640, y: 700 });
  await page.mouse.up();
  await expect(board.held).toHaveCount(0);
  await board.play("AB");
  await board.expectPosition("BAAA");
});

test("a disk dropped outside an iframe returns", async ({ page, host, server }) => {
  await host(`<iframe title="Hanoi" width="500" height="600" src="${server.url}#/hanoi?embed=1"></iframe>`);
  const board = hanoi(page.frameLocator("iframe"));
  await hold(page, board, { x: 900, y: 200 });
  await page.mouse.up();
  await expect(board.held).toHaveCount(0);
  await drag(page, board.disk(1), board.peg("C"));
  await board.expectPosition("CAAA");
});

test("a peg's name holds all that it shows", async ({ page }) => {
  await openHanoi(page, "start=ABCA&mode=race");
  await expectAccessible(page, { only: ["label-content-name-mismatch"] });
});

test("no disk hides an arrow of the rules", async ({ page }) => {
  for (const [setUp, arrows] of [["rules=cyclic&pegs=4", 4], ["rules=linear", 4], ["rules=triangle", 6]]) {
    await openHanoi(page, `${setUp}&start=ABCABCAB`);
    await expect(page.locator(".tracks .arrow")).toHaveCount(arrows);
    const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
    const lowest = Math.max(...(await boxes("[data-disk] .side")).map((box) => box.bottom));
    for (const arrow of await boxes(".tracks .arrow")) expect(arrow.top).toBeGreaterThan(lowest);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("in a slide deck, a disk stays under the finger and the deck sees no swipe", async ({ page, host, server }) => {
    await host(`<meta name="viewport" content="width=device-width"><script src="${server.url}nimtower.js"></script>
      <div id="deck" style="width: 600px; scale: 0.5; transform-origin: 0 0"><nimtower-hanoi></nimtower-hanoi></div>`);
    await page.locator("#deck").evaluate((deck) => {
      window.seen = [];
      for (const type of ["pointerdown", "pointermove", "pointerup", "touchstart", "touchmove", "touchend"])
        deck.addEventListener(type, () => window.seen.push(type));
    });
    const [board, touch] = [hanoi(page), await touchscreen(page)];
    await touch.down(board.disk(1));
    await touch.move(board.peg("C"));
    const { x } = await centre(board.peg("C"));
    await expect.poll(async () => Math.abs((await centre(board.disk(1))).x - x)).toBeLessThan(2);
    await touch.up();
    await board.expectPosition("CAAA");
    expect(await page.evaluate(() => window.seen)).toEqual([]);
  });

  test("a cancelled pointer or a second finger returns the disk", async ({ page }) => {
    const [board, touch] = [await openHanoi(page), await touchscreen(page)];
    await touch.down(board.disk(1));
    await touch.move(board.peg("C"));
    await expect(board.held).toHaveCount(1);
    await touch.cancel();
    await expect(board.held).toHaveCount(0);

    await touch.down(board.disk(4));
    await touch.move(board.peg("C"));
    await touch.down(board.peg("B"), 1);
    await touch.up(1);
    await touch.up();
    await expect(board.held).toHaveCount(0);
    await board.expectPosition("AAAA");

    await board.peg("A").tap();
    await board.peg("B").tap();
    await board.expectPosition("BAAA");
  });

  test("dragging a disk doesn't scroll, and swiping the empty board does", async ({ page }) => {
    const [board, touch] = [await openHanoi(page), await touchscreen(page)];
    const { x, y } = await centre(board.disk(1));
    await touch.down({ x, y });
    await touch.move({ x, y: y - 100 });
    await touch.move(board.peg("C"));
    await touch.up();
    await board.expectPosition("CAAA");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await touch.drag({ x: 180, y: 280 }, { x: 180, y: 80 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await board.expectPosition("CAAA");
  });

  test("twelve disks are legible and playable, with the buttons on the first screen", async ({ page }) => {
    const [board, touch] = [await openHanoi(page, "disks=12&lang=de"), await touchscreen(page)];
    expect((await board.disk(12).locator("text").boundingBox()).height).toBeGreaterThan(13);
    await expect(board.button("solve")).toBeInViewport({ ratio: 1 });
    await touch.drag(board.disk(1), board.peg("B"));
    await board.expectPosition("BAAAAAAAAAAA");
  });
});
