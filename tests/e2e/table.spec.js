import { readFileSync } from "node:fs";
import { PHONE, expect, expectAccessible, expectNoOverflow, test, touchscreen } from "./support/index.js";

const cell = (page, at) => page.locator(`[data-cell="${at}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const explanation = (page) => page.locator("[data-explanation]");
const marked = (page, mark) =>
  page.locator(`[data-marks~="${mark}"]`).evaluateAll((cells) => cells.map((it) => it.dataset.cell));

test("both tables hold the right values", async ({ page }) => {
  const reference = readFileSync("crates/core/tests/fixtures/nim-products-16.tsv", "utf8").trim().split("\n");
  const products = reference.slice(2).flatMap((line) => line.split("\t").slice(1));
  const sums = products.map((_, index) => String((index >> 4) ^ (index & 15)));
  await page.goto("#/table?op=both");
  const values = (name) => page.getByRole("grid", { name }).getByRole("gridcell");
  await expect(values("Nim addition")).toHaveText(sums);
  await expect(values("Nim multiplication")).toHaveText(products);
});

test("a click explains a sum, and the link keeps it", async ({ page }) => {
  await page.goto("#/table");
  await cell(page, "5,3").click();
  await expect(explanation(page)).toContainText("5 ⊕ 3 = 6");
  await expect(explanation(page).locator("tr")).toHaveText(["421", "5101", "⊕ 3011", "= 6110"]);
  await expect(page.locator("th.crossed")).toHaveText(["3", "5"]);

  await button(page, "mex").click();
  await expect(page).toHaveURL(/#\/table\?cell=5,3&explain=mex$/);
  await page.reload();
  await expect(explanation(page).locator(".least")).toHaveText("6");
  expect(await marked(page, "cited")).toEqual(["0,3", "1,3", "2,3", "3,3", "4,3", "5,0", "5,1", "5,2"]);

  await button(page, "Deutsch").click();
  await expect(explanation(page)).toContainText("Der kleinste übrige Wert");
  await expect(cell(page, "5,3")).toHaveAttribute("aria-selected", "true");
});

test("a product shows its steps, and a rectangle behind each excluded value", async ({ page }) => {
  await page.goto("#/table?op=mul&cell=6,2");
  const steps = explanation(page).locator(".product-steps > .derivation .formula");
  await expect(steps).toHaveText(["= (4 ⊕ 2) ⊗ 2", "= (4 ⊗ 2) ⊕ (2 ⊗ 2)", "= 8 ⊕ 3", "= 11"]);
  await page.locator("summary", { hasText: "2 ⊗ 2 = 3" }).click();
  await expect(page.getByText("rule 2: F ⊗ F = 3F/2")).toBeVisible();

  await cell(page, "5,7").click();
  await button(page, "mex").click();
  for (const value of ["0", "12", "15"]) {
    await page.getByRole("radio", { name: value, exact: true }).check();
    await expect(page.locator(".table-rectangle")).toContainText(`for the value ${value}`);
    const corners = await page.locator('[data-marks~="cited"]').allTextContents();
    expect([corners.length, corners.reduce((a, b) => a ^ b)]).toEqual([3, Number(value)]);
  }
  await page.getByRole("radio", { name: "7", exact: true }).check();
  await page.locator('[data-action="next-rectangle"]').click();
  await expect(page.locator(".table-rectangle")).toContainText("Rectangle 1 of 3 for the value 7");
});

test("an element has a card, and a product adds angles on the wheel", async ({ page }) => {
  await page.goto("#/table?op=mul");
  await button(page, "Explore the field GF(16)").click();
  await cell(page, "5,7").click();
  const facts = explanation(page).locator("dd");
  await expect(facts).toHaveText(["5", "14", "8", "GF(16)", "13, 10, 14, 8", "x⁴ + x³ + x² + x + 1", "12", "g³ + g² + g + 1"]);
  await expect(explanation(page)).toContainText("g⁴ ⊗ g⁸ = g¹²");
  await page.locator('[data-element="4"] g text').click();
  await page.getByRole("combobox", { name: "Generator" }).selectOption("5");
  await expect(facts.last()).toHaveText("g + 1");
  await expect(page).toHaveURL(/explain=field&element=4&generator=5$/);
});

test("a clicker reveals a product line by line", async ({ page }) => {
  await page.goto("#/table?op=mul&present=1");
  await cell(page, "6,2").click();
  const lines = explanation(page).locator(".product-steps > .derivation li:visible");
  for (const [key, count] of [["PageDown", 1], ["PageDown", 2], ["PageUp", 1]]) {
    await page.keyboard.press(key);
    await expect(lines).toHaveCount(count);
  }
  await expect(page.locator(".table-equation")).toHaveText("6 ⊗ 2 = ?");
});

test("keys alone reach every corner of both tables", async ({ page }) => {
  await page.goto("#/table?op=both&size=8");
  await button(page, "Quiz").focus();
  for (const [key, equation] of [
    ["Tab", ""],
    ["Enter", "0 ⊕ 0 = 0"],
    ["ArrowUp", "0 ⊕ 0 = 0"],
    ["End", "0 ⊕ 7 = 7"],
    ["Shift+ArrowDown", "7 ⊕ 7 = 0"],
    ["Tab", "7 ⊕ 7 = 0"],
    ["ArrowLeft", "7 ⊗ 6 = 3"],
    ["Control+Home", "0 ⊗ 0 = 0"],
    ["Escape", ""],
    ["ArrowDown", "1 ⊗ 0 = 0"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(".table-equation"), key).toHaveText(equation);
  }
  await expect(page.locator('[data-table="mul"] [data-cell="1,0"]')).toBeFocused();
});

test("base, size, colour and overlays are controls and link options", async ({ page }) => {
  await page.goto("#/table?op=mul&cell=3,4");
  await button(page, "Set-up").click();
  await button(page, "Hex").click();
  await expect(cell(page, "3,4")).toHaveText("C");
  await page.getByRole("combobox").selectOption("8");
  await expect(page.locator('[data-marks~="outside"]')).toHaveCount(24);
  await expect(page.locator(".table-legend")).toContainText("the nimbers below 8 are not a field");

  await button(page, "Patterns").click();
  for (const [name, cells] of [
    ["Equal values", ["3,4", "4,3"]],
    ["Inverses", ["1,1", "2,3", "3,2"]],
    ["Powers", ["1,2", "2,2", "3,2"]],
  ]) {
    await button(page, name).click();
    await expect.poll(() => marked(page, "lit"), name).toEqual(cells);
  }
  await button(page, "Powers of: one more").click();
  await expect(page.locator(".table-legend")).toContainText("The powers of 3 are 3, 2, 1. Its order is 3.");
  await page.getByLabel("Colour by value").uncheck();
  await expect(page.locator("[data-shade]")).toHaveCount(0);
  await expect(page).toHaveURL(/op=mul&size=8&base=16&cell=3,4&overlay=powers&element=3&color=0$/);
});

test("a picture is selected by pointer and keys, and zooms in to its numbers", async ({ page }) => {
  await page.goto("#/table?size=256");
  const picture = page.locator("canvas");
  const { width } = await picture.boundingBox();
  await picture.click({ position: { x: (width * 200.5) / 256, y: (width * 99.5) / 256 } });
  await expect(explanation(page)).toContainText("99 ⊕ 200 = 171");
  const colour = (x, y) => picture.evaluate((it, at) => it.getContext("2d").getImageData(...at, 1, 1).data.join(), [x, y]);
  expect(await colour(200, 99)).toBe(await colour(171, 0));
  expect(await colour(200, 99)).not.toBe(await colour(0, 0));

  for (const key of ["ArrowRight", "Shift+ArrowDown", "+", "+", "+", "+"]) await page.keyboard.press(key);
  await expect(cell(page, "115,201")).toBeFocused();
  await button(page, "Move right").click();
  await expect(cell(page, "115,217")).toHaveText(String(115 ^ 217));
  await button(page, "Zoom out").click();
  await picture.click({ position: { x: 3, y: 3 } });
  await expect(page).toHaveURL(/cell=96,192&zoom=8$/);
  await picture.dblclick({ position: { x: 3, y: 3 } });
  await expect(cell(page, "96,192")).toBeFocused();
});

test("bad options are named over a working table", async ({ page }) => {
  await page.goto("#/table?op=div&size=512&cell=16,0");
  await expect(page.getByRole("alert")).toHaveText([/“op”.*add, mul, both/, /“size”.*2 to 256/, /“cell”.*0 to 15/]);
  await cell(page, "1,2").click();
  await expect(explanation(page)).toContainText("1 ⊕ 2 = 3");
});

test("elements on one page are independent, also when the host scales them", async ({ page, host }) => {
  await host(`<script src="nimtower.js"></script>
    <nimtower-table op="mul" size="4" hide="setup,views,share,explain"></nimtower-table>
    <nimtower-table size="32" style="scale: 0.5"></nimtower-table>
    <script>seen = []; addEventListener("nimtower:select", (event) => seen.push(event.detail))</script>`);
  const [small, large] = await page.locator("nimtower-table").all();
  await cell(small, "2,3").click();
  await large.locator("canvas").scrollIntoViewIfNeeded();
  const { x, y, width } = await large.locator("canvas").boundingBox();
  await page.mouse.click(x + (width * 20.5) / 32, y + (width * 9.5) / 32);
  const details = [
    { op: "mul", size: 4, row: 2, column: 3, value: 1 },
    { op: "add", size: 32, row: 9, column: 20, value: 29 },
  ];
  await expect.poll(() => page.evaluate("seen")).toEqual(details);
  expect(await small.evaluate((it) => it.state)).toEqual(details[0]);
  await expect(small.locator("button, [data-explanation]")).toHaveCount(0);
});

test("Page Down is left to the host, unless there is a block to turn to", async ({ page, host }) => {
  await host(`<script src="nimtower.js"></script>
    <nimtower-table></nimtower-table><nimtower-table size="32" zoom="2"></nimtower-table>
    <script>turns = 0; addEventListener("keydown", (event) => (turns += !event.defaultPrevented))</script>`);
  const [small, large] = await page.locator("nimtower-table").all();
  await cell(small, "1,1").click();
  await page.keyboard.press("PageDown");
  await cell(large, "1,1").click();
  await page.keyboard.press("PageDown");
  await expect(cell(large, "17,1")).toBeFocused();
  expect(await page.evaluate("turns")).toBe(1);
  await expect(small).toHaveJSProperty("state.row", 1);
});

test("the table grows with the window", async ({ page }) => {
  await page.goto("#/table");
  for (const [width, height] of [[1920, 1080], [3840, 2160]]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await page.getByRole("grid").boundingBox()).height / height).toBeGreaterThan(0.75);
    await expect(cell(page, "15,15")).toBeInViewport({ ratio: 0.99 });
  }
});

for (const lang of ["de", "en"]) {
  test(`the longest explanations fit a projector without scrolling, in ${lang}`, async ({ page }) => {
    // The most terms, and the most steps.
    const longest = ["15,15", "8,8"];
    for (const view of ["op=add", "op=mul", "op=mul&explain=mex", "op=mul&explain=field", "op=mul&base=2", "op=both&side=mul"]) {
      await page.goto(`#/table?lang=${lang}&${view}&cell=1,1`);
      const table = page.locator(".table-frame").last();
      for (const at of longest) {
        await cell(table, at).click();
        await expect(cell(table, at)).toHaveAttribute("aria-selected", "true");
        const hidden = await page.locator(".table-frame, [data-explanation]").evaluateAll((parts) =>
          parts.map((it) => {
            const below = it.getBoundingClientRect().bottom + scrollY - innerHeight;
            return Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth, below);
          }),
        );
        expect(Math.max(...hidden), `${view} at ${at}`).toBeLessThanOrEqual(0);
      }
    }
  });
}

const SCREENS = [
  "op=both&cell=11,6&explain=mex",
  "op=mul&cell=15,15&base=2&overlay=powers&element=4",
  "op=mul&size=8&cell=5,7&explain=mex&overlay=subfields",
  "op=mul&size=64&cell=40,50&explain=mex",
  "op=mul&cell=5,7&explain=field",
  "mode=quiz&size=4&seed=1&answers=0,1,2,3,0,1",
];

test("axe finds nothing in the dark theme", async ({ page }) => {
  for (const screen of SCREENS) {
    await page.goto(`#/table?theme=dark&${screen}`);
    await explanation(page).waitFor();
    await expectAccessible(page);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, locale: "de-DE" });

  test("the whole table is in view, and so is the explanation of either of two", async ({ page }) => {
    await page.goto("#/table?op=both");
    for (const at of ["0,0", "15,15"]) await expect(cell(page, at).first()).toBeInViewport({ ratio: 0.99 });
    await cell(page, "5,7").first().tap();
    await expect(page.locator(".table-equation")).toBeInViewport({ ratio: 1 });
  });

  test("a binary table, which is too wide, ends in the middle of a column", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto("#/table?base=2");
    await expect(cell(page, "0,10")).toBeInViewport({ ratio: 0.3 });
    await expect(cell(page, "0,10")).not.toBeInViewport({ ratio: 0.7 });
  });

  test("larger cells scroll in their frame under sticky headers", async ({ page }) => {
    await page.goto("#/table");
    await page.locator('[data-action="large-cells"]').tap();
    await expect(page.locator(".tables")).toHaveAttribute("data-cells", "large");
    const { width, height } = await cell(page, "8,8").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
    const corner = await page.locator("th").first().boundingBox();
    await (await touchscreen(page)).drag(cell(page, "8,8"), cell(page, "3,3"));
    await expect.poll(() => page.locator(".table-frame").evaluate((it) => Math.min(it.scrollLeft, it.scrollTop))).toBeGreaterThan(50);
    expect(await page.locator("th").first().boundingBox()).toEqual(corner);
    await expect(page.locator("[aria-selected]")).toHaveCount(0);
  });

  test("a linked cell is in view, and a tap selects another", async ({ page }) => {
    await page.goto("#/table?cell=15,15&base=2");
    await expect(cell(page, "15,15")).toBeInViewport({ ratio: 0.9 });
    await cell(page, "12,13").tap();
    await expect(explanation(page)).toContainText("1100 ⊕ 1101 = 0001");
  });

  test("nothing overflows, and axe finds nothing", async ({ page }) => {
    const tools = ["export", "views", "views", "share", "export", "setup"];
    for (const [index, screen] of SCREENS.entries()) {
      await page.goto(`#/table?${screen}`);
      await page.locator(`[data-action="${tools[index]}"]`).tap();
      await expectNoOverflow(page);
      await expectAccessible(page);
    }
  });
});
