// The elements' interface: attributes, state, methods, events, and their life in a page.
import { ALL_ELEMENTS, allReady, clickMoves, expect, expectAccessible, expectDisks, SCRIPT, test, winTwoDisks } from "./support/index.js";

const HANOI = `${SCRIPT}<nimtower-hanoi id="game" disks="3"></nimtower-hanoi>`;
/* global game */

test("several widgets work side by side, each with its own state", async ({ page, host }) => {
  await host(`${SCRIPT}<nimtower-hanoi disks="2"></nimtower-hanoi>${ALL_ELEMENTS}`);
  const [first, second] = await page.locator("nimtower-hanoi").all();
  await winTwoDisks(first);
  await expect(first).toHaveJSProperty("state", { position: "CC", moveCount: "3", distance: "0", exact: true, solved: true });
  await expect(second).toHaveJSProperty("state", { position: "AAA", moveCount: "0", distance: "7", exact: true, solved: false });
  await expect(page.locator("nimtower-table")).toHaveJSProperty("state", { op: "mul", size: 16, row: 5, column: 7, value: 13 });
  await expect(first.locator("[data-stars]")).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the interface exists as soon as the script has run, and early calls wait their turn", async ({ page, host }) => {
  await host(`${HANOI}<script>
    early = { state: game.state, moves: Promise.all([game.play("AC"), game.play("AB")]), sum: Nimtower.evaluate("5+3") };
  </script>`);
  expect(await page.evaluate("early.state")).toBeNull();
  expect(await page.evaluate("early.sum")).toBe("6");
  expect(await page.evaluate("early.moves.then(() => game.state.position)")).toBe("CBA");
});

test("methods settle once their outcome is drawn, and refusals carry a code", async ({ page, host }) => {
  await host(HANOI);
  const log = await page.evaluate(async () => {
    const smallest = () => game.shadowRoot.querySelector('[data-disk="1"]').dataset.on;
    await game.ready;
    const log = [smallest(), await game.hint()];
    for (const step of [() => game.play("AC"), () => game.undo(), () => game.play("AB"), () => game.reset()]) {
      await step();
      log.push(smallest());
    }
    for (const move of ["BC", "nonsense", undefined]) {
      log.push(await game.play(move).catch((error) => error instanceof Error && /^[a-z-]+$/.test(error.code) && error.message.length > 9));
    }
    return log;
  });
  expect(log).toEqual(["A", "AC", "C", "A", "B", "A", true, true, true]);
});

test("events bubble out of shadow roots, and a listener may drive the element", async ({ page, host }) => {
  await host(`${SCRIPT}<div id="outer"></div>`);
  const events = await page.evaluate(() => {
    const shadow = document.querySelector("#outer").attachShadow({ mode: "open" });
    shadow.innerHTML = '<nimtower-hanoi disks="2"></nimtower-hanoi>';
    const [element, rest, events] = [shadow.firstChild, ["AC", "BC"], []];
    document.addEventListener("nimtower:move", ({ detail }) => {
      events.push(detail.position);
      if (rest.length > 0) element.play(rest.shift());
    });
    element.play("AB");
    return new Promise((resolve) => document.addEventListener("nimtower:complete", ({ detail }) => resolve([...events, detail])));
  });
  expect(events).toEqual(["BA", "BC", "CC", expect.objectContaining({ solved: true, moveCount: "3", score: 100 })]);
});

test("an attribute sets the widget up anew, but lang, theme and others keep the game", async ({ page, host }) => {
  await host(HANOI);
  const frame = page.locator('[part="frame"]');
  const set = (attributes) =>
    page.evaluate((attributes) => {
      for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
      return game.state.position;
    }, attributes);
  await clickMoves(page, "AC");
  expect(await set({ lang: "de-CH", theme: "dark", class: "wide", disks: "3" })).toBe("CAA");
  await expect(frame).toHaveAttribute("lang", "de");
  await expect(frame).toHaveAttribute("data-theme", "dark");
  expect(await set({ theme: "purple" })).toBe("CAA");
  await expect(page.getByRole("alert")).toContainText("theme");
  expect(await set({ theme: "light", disks: "5", start: "B" })).toBe("BBBBB");
  await expectDisks(page, "BBBBB");
  expect(await set({ disks: "<b>\ud800" })).toBe("BBBB");
  await expect(page.getByRole("alert")).toContainText("<b>");
});

test("an element speaks the language around it, and follows the page's", async ({ page, host }) => {
  await host(`${HANOI}<p lang="fr"><nimtower-table></nimtower-table></p>`, { lang: "de" });
  const frames = page.locator('[part="frame"]');
  await expect(frames.first()).toHaveAttribute("lang", "de");
  await expect(frames.last()).toHaveAttribute("lang", "en");
  await page.evaluate(() => (document.documentElement.lang = "en"));
  await expect(frames.first()).toHaveAttribute("lang", "en");
});

test("only an element with a save name resumes after a reload", async ({ page, host }) => {
  await host(`${HANOI}<nimtower-hanoi id="kept" disks="3" save="sheet 1"></nimtower-hanoi>`);
  await clickMoves(page.locator("#game"), "AB");
  await clickMoves(page.locator("#kept"), "AC");
  await page.reload();
  await expectDisks(page.locator("#game"), "AAA");
  await expectDisks(page.locator("#kept"), "CAA");
  for (const key of await page.evaluate(() => Object.keys(localStorage))) expect(key).toMatch(/^nimtower:/);
});

test("a moved element keeps its game, as does one that is put back later", async ({ page, host }) => {
  await host(`${HANOI}<section></section>`);
  await clickMoves(page, "AC");
  const outcome = await page.evaluate(async () => {
    const element = game;
    const board = element.shadowRoot.querySelector("[data-peg]");
    document.querySelector("section").append(element);
    await new Promise(setTimeout);
    const isSameBoard = board.isConnected;
    element.remove();
    await new Promise(setTimeout);
    const code = await element.play("AB").catch((error) => error.code);
    document.querySelector("main").append(element);
    return [isSameBoard, code];
  });
  expect(outcome).toEqual([true, "not-connected"]);
  await clickMoves(page, "AB");
  await expectDisks(page, "CBA");
});

test("500 elements that come and go, drawn or not, are all freed with their listeners", async ({ page, host }) => {
  await host(HANOI);
  await allReady(page);
  const session = await page.context().newCDPSession(page);
  async function count() {
    for (let round = 0; round < 3; round++) await session.send("HeapProfiler.collectGarbage");
    return session.send("Memory.getDOMCounters");
  }
  const before = await count();
  await page.evaluate(async () => {
    window.removed = [];
    for (let cycle = 0; cycle < 500; cycle++) {
      const element = document.createElement(cycle % 2 ? "nimtower-hanoi" : "nimtower-table");
      element.setAttribute("size", "2");
      document.body.append(element);
      if (cycle % 5 === 1) await null;
      if (cycle % 5 === 2) await element.ready;
      element.remove();
      window.removed.push(new WeakRef(element));
    }
    await game.reset();
  });
  // A few of Yew's roots stay for reuse, with their listeners.
  await expect.poll(async () => (await count()).nodes).toBeLessThan(before.nodes + 20);
  expect((await count()).jsEventListeners).toBeLessThan(before.jsEventListeners + 100);
  expect(await page.evaluate("removed.filter((element) => element.deref()).length")).toBe(0);
});

for (const scripts of [
  ["nimtower.js", "nimtower.js"],
  ["nimtower-hanoi.js", "nimtower.js"],
  ["nimtower.js", "nimtower-table.js"],
  ["nimtower-table.js", "nimtower-hanoi.js"],
]) {
  test(`${scripts.join(" and ")} share a page, and add one global name`, async ({ page, host }) => {
    await host(`<script>const known = Object.keys(window)</script>
      ${scripts.map((name) => `<script src="${name}"></script>`).join("")}
      <script>const added = Object.keys(window).filter((name) => !known.includes(name))</script>
      <nimtower-hanoi disks="2"></nimtower-hanoi><nimtower-table></nimtower-table>`);
    await winTwoDisks(page);
    await page.locator('[data-cell="5,7"]').click();
    await expect(page.locator("nimtower-table")).toHaveJSProperty("state.value", 2);
    expect(await page.evaluate(() => Nimtower.distance({ disks: 5 }))).toEqual({ distance: "31", exact: true });
    expect(await page.evaluate(() => "evaluate" in Nimtower)).toBe(scripts.includes("nimtower.js"));
    expect(await page.evaluate("added")).toEqual(["Nimtower"]);
  });
}

test("nimtower-nim.js and nimtower-calc.js bring their own element and call, and no other", async ({ page, host }) => {
  await host(`<script src="nimtower-nim.js"></script><script src="nimtower-calc.js"></script>
    <nimtower-nim heaps="1,2" opponent="human"></nimtower-nim><nimtower-calc></nimtower-calc>`);
  await page.locator("nimtower-nim [data-spot]").first().click();
  await expect(page.locator("nimtower-nim")).toHaveJSProperty("state.nimSum", 2);
  await page.locator("nimtower-calc input").first().fill("5*7");
  await page.keyboard.press("Enter");
  await expect(page.locator("nimtower-calc")).toHaveJSProperty("state.value", "13");
  expect(await page.evaluate(() => Promise.all([Nimtower.evaluate("5+3"), Nimtower.grundy("kayles", 5)]))).toEqual(["6", [0, 1, 2, 3, 1]]);
  expect(await page.evaluate(() => ["distance" in Nimtower, customElements.get("nimtower-hanoi")])).toEqual([false, undefined]);
});

test("a signal cancels a call, before it starts or while it runs", async ({ page, host }) => {
  await host(SCRIPT);
  const outcomes = await page.evaluate(async () => {
    const outcome = (promise) => promise.catch((error) => `${error.name} ${error.code}`);
    const early = await outcome(Nimtower.evaluate("1+2", { signal: AbortSignal.abort() }));
    const unused = await Nimtower.grundy("kayles", 5, { signal: new AbortController().signal });
    const late = await outcome(Nimtower.grundy("grundy", 1_000_000, { signal: AbortSignal.timeout(100) }));
    // A job that went on would ask for its next turn.
    await new Promise((resolve) => setTimeout(resolve, 100));
    let turns = 0;
    MessagePort.prototype.postMessage = () => turns++;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return [early, unused, late, turns];
  });
  expect(outcomes).toEqual(["AbortError aborted", [0, 1, 2, 3, 1], "AbortError aborted", 0]);
});
