import { readFile } from "node:fs/promises";
import { PHONE, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";

const ALL = "views=moves,recursion,binary,graph";

const view = (page, name) => page.locator(`[data-view="${name}"]`);
const calls = (page) => view(page, "recursion").locator(".call");
const bits = (page, row) => view(page, "binary").getByRole("row", { name: row }).getByRole("cell");

/** Waits for a position, spelled from the smallest disk. */
async function expectPosition(page, position) {
  for (const [index, peg] of [...position].entries()) {
    await expect(page.locator(`[data-disk="${index + 1}"]`)).toHaveAttribute("data-on", peg);
  }
}

test("the views are folded away at first, and the link keeps the open ones", async ({ page }) => {
  await page.goto("#/hanoi?disks=3");
  await page.locator('[data-action="views"]').click();
  await expect(page.locator("[data-view]")).toHaveCount(0);
  await page.getByRole("button", { name: "Graph" }).click();
  await page.getByRole("button", { name: "Move list" }).click();
  await expect(page).toHaveURL(/views=moves,graph/);
  await page.reload();
  await expect(page.locator("[data-view]")).toHaveCount(2);
});

test("all four follow the timeline", async ({ page }) => {
  await page.goto(`#/hanoi?disks=3&moves=AC,AB,CB,AC,BA,BC&${ALL}`);
  await expect(calls(page)).toHaveText(["3: A → C", "2: B → C"]);
  await expect(bits(page, "Binary")).toHaveText(["1", "1", "0"]);
  await expect(bits(page, "Gray")).toHaveText(["1", "0", "1"]);
  await expect(view(page, "graph")).toContainText("ACC: 1 move from the goal");

  await page.locator(".timeline input").fill("3");
  await expect(view(page, "moves").locator("[aria-current]")).toHaveAccessibleName("Move 3: disk 1 from C to B");
  await expect(calls(page)).toHaveText(["3: A → C", "2: A → B", "1: C → B"]);
  await expect(bits(page, "Binary")).toHaveText(["0", "1", "1"]);
  await expect(view(page, "graph")).toContainText("BBA: 4 moves from the goal");

  await page.getByRole("button", { name: "Move 4:" }).click();
  await expectPosition(page, "BBC");
  await expect(calls(page)).toHaveText(["3: A → C"]);
});

test("a view that doesn't apply says so", async ({ page }) => {
  await page.goto(`#/hanoi?disks=3&moves=AB&${ALL}`);
  for (const name of ["recursion", "binary"]) await expect(view(page, name)).toContainText("not on the shortest");
  await expect(view(page, "recursion").locator(".name")).toHaveText(["A→C", "A→B", "B→C", "A→C", "C→B", "B→A", "A→C"]);
  await view(page, "recursion").getByRole("button", { name: "Go back" }).click();
  await expectPosition(page, "AAA");
  await page.goto(`#/hanoi?pegs=4&${ALL}`);
  for (const name of ["recursion", "binary", "graph"]) await expect(view(page, name)).toContainText("doesn’t apply");
  await page.goto(`#/hanoi?disks=8&${ALL}`);
  await expect(view(page, "graph")).toContainText("up to 7 disks");
  await page.goto(`#/hanoi?disks=7&rules=cyclic&${ALL}`);
  await expect(view(page, "graph")).toContainText("1,223 moves from the goal");
});

test("the move list turns pages, and holds one page of however long a game", async ({ page }) => {
  await page.goto("#/hanoi?disks=64&moves=auto9007199254740993&views=moves");
  await expect(view(page, "moves").locator("[data-move]")).toHaveCount(1);
  await page.getByRole("button", { name: "Earlier moves" }).click();
  await expect(view(page, "moves").locator("[data-move]")).toHaveCount(16);
  await page.getByRole("button", { name: "Move 9,007,199,254,740,992: disk 54 " }).click();
  await expect(page.locator('[data-figure="moves"]')).toContainText("9,007,199,254,740,992");
  await expect(page.getByRole("button", { name: "CSV" })).toBeDisabled();
});

for (const [lang, button, text] of [
  ["en", "Text", "1. A -> B\n2. A -> C\n3. B -> C\n"],
  ["de", "CSV", "Zug;Scheibe;Von;Nach\r\n1;1;A;B\r\n2;2;A;C\r\n3;1;B;C\r\n"],
]) {
  test(`the list exports as ${button} and reads back`, async ({ page }) => {
    await page.goto(`#/hanoi?disks=2&moves=AB,AC,BC&views=moves&lang=${lang}`);
    const download = page.waitForEvent("download");
    await view(page, "moves").getByRole("button", { name: button }).click();
    const path = await (await download).path();
    expect(await readFile(path, "utf8")).toBe(text);
    await page.goto("#/hanoi?mode=blind&disks=2&lang=en");
    await page.locator('input[type="file"]').setInputFiles(path);
    await expect(page.locator(".verdict")).toContainText("No solution is shorter");
  });
}

test("a click on a node sets the board, also in a scaled host", async ({ page, host }) => {
  await host(
    `<script src="nimtower.js"></script>
    <div style="transform: scale(0.6); transform-origin: 0 0"><nimtower-hanoi disks="3" views="graph"></nimtower-hanoi></div>`,
  );
  const triangle = page.locator(".triangle");
  await expect(triangle).toBeVisible();
  const { x, y, width, height } = await triangle.boundingBox();
  await page.mouse.click(x + 0.1 * width, y + 0.9 * height);
  await expectPosition(page, "BBB");
  await page.locator('[data-action="reset"]').click();
  await expectPosition(page, "AAA");
});

test("the arrow keys choose a node, and Enter goes there", async ({ page }) => {
  await page.goto("#/hanoi?disks=2&views=graph");
  await page.locator(".triangle").focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(view(page, "graph")).toContainText("CB: 3 moves from the goal");
  await expectPosition(page, "AA");
  await page.keyboard.press("Enter");
  await expectPosition(page, "CB");
});

test("the views don't get round hidden features", async ({ page }) => {
  await page.goto(`#/hanoi?disks=2&moves=AB,AC&hide=hint,solve,undo&${ALL}`);
  await expect(view(page, "graph")).toContainText("Position BC");
  await expect(view(page, "graph")).not.toContainText("shortest");
  const { height } = await page.locator(".triangle").boundingBox();
  await page.locator(".triangle").click({ position: { x: 20, y: height - 25 } });
  await page.locator('[data-move="1"]').click({ force: true });
  await expectPosition(page, "BC");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on a node sets the board", async ({ page }) => {
    await page.goto("#/hanoi?disks=3&views=graph");
    await page.locator(".triangle").tap({ position: { x: 22, y: 212 } });
    await expectPosition(page, "BBB");
  });

  for (const options of ["disks=3&moves=auto5&lang=de&theme=dark", "disks=64&moves=auto1234567890123"]) {
    test(`the views are accessible and fit with ${options}`, async ({ page }) => {
      await page.goto(`#/hanoi?${options}&${ALL}`);
      await expect(page.locator("[data-view]")).toHaveCount(4);
      await expectNoOverflow(page);
      // The bar at the bottom covers whatever scrolls under it, so axe gets a window that shows all.
      await page.setViewportSize({ ...PHONE.viewport, height: 3000 });
      await expectAccessible(page);
    });
  }
});

test("the tree and the graph are saved as pictures", async ({ page }) => {
  await page.goto("#/hanoi?disks=3&moves=AC&views=recursion,graph");
  for (const [name, format, file, content] of [
    ["recursion", "SVG", "hanoi-calls-3-disks.svg", ">2: A→B</text>"],
    ["graph", "TikZ", "hanoi-graph-classic-3-disks.tex", "CAA"],
  ]) {
    const button = view(page, name).getByRole("button", { name: format });
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    expect(download.suggestedFilename()).toBe(file);
    expect(await readFile(await download.path(), "utf8")).toContain(content);
  }
});

test("a running solver seldom has the whole page laid out", async ({ page, browser }) => {
  await page.goto(`#/hanoi?disks=30&${ALL}`);
  await view(page, "moves").waitFor();
  await page.locator('[data-action="solve"]').click();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  const moves = async () => Number((await page.locator('[data-figure="moves"] dd').textContent()).replaceAll(",", ""));
  // From here on, the count keeps its width.
  await expect.poll(moves).toBeGreaterThan(100);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await expect.poll(moves).toBeGreaterThan((await moves()) + 400);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const layouts = traceEvents.filter(({ name, args }) => name === "Layout" && args.beginData);
  const whole = layouts.filter(({ args }) => !args.beginData.partialLayout);
  expect(whole.length).toBeLessThan(layouts.length / 4);
});

test("the win card covers no button, however little room the views and the solver leave", async ({ page }) => {
  await page.goto(`#/hanoi?disks=2&${ALL}`);
  await page.locator('[data-action="solve"]').click();
  await expect(page.locator(".sequels .button").first()).toBeVisible();
  const [card, buttons] = await Promise.all(["result", "controls"].map((part) => page.locator(`[part="${part}"]`).boundingBox()));
  expect(card.y + card.height).toBeLessThanOrEqual(buttons.y);
});

for (const [width, height, more] of [[1280, 720, ""], [1024, 768, "&present=1"], [1920, 1080, "&present=1"]]) {
  test(`two or four views are all in sight at ${width}×${height}${more}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const views of [["moves", "graph"], ["moves", "recursion", "binary", "graph"]]) {
      await page.goto("about:blank");
      await page.goto(`#/hanoi?views=${views}${more}`);
      for (const view of views) await expect(page.locator(`[data-view="${view}"]`)).toBeInViewport({ ratio: 0.99 });
    }
  });
}
