import { readFileSync } from "node:fs";
import { PHONE, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";

/** Minutes of work on any machine. */
const LONG_WORK = "[3^41000]^[3^41000]";

const link = (expression) => `#/calc?expr=${encodeURIComponent(expression)}`;
const line = (page) => page.locator(".calc-line");
const value = (page) => page.locator("[data-result=value]");
const key = (page, name) => page.locator(`[data-key="${name}"]`);
const history = (page) => page.locator(".calc-history .calc-row");

async function calculate(page, expression) {
  await line(page).fill(expression);
  await line(page).press("Enter");
}

test("a typed expression gets its reading, its value, its steps and its link", async ({ page }) => {
  await page.goto("#/calc");
  await line(page).pressSequentially("1+0x5*7\n");
  await expect(page.locator("[data-result=reading]")).toHaveText("1 ⊕ (5 ⊗ 7)");
  await expect(value(page)).toHaveText("12");
  await expect(page).toHaveURL(/#\/calc\?expr=1\+0x5\*7$/);

  const steps = page.locator(".calc-steps .calc-row");
  await expect(steps).toHaveText(["5 ⊗ 7 = 13", "1 ⊕ 13 = 12"]);
  await expect(page.locator("[data-explanation]")).toContainText("multiply out");
  await steps.last().click();
  await expect(page.locator("[data-explanation] tfoot td")).toHaveText(["1", "1", "0", "0"]);
});

test("every kind of step is explained", async ({ page }) => {
  await page.goto("#/calc");
  for (const [expression, explanation] of [
    ["2/4", "multiplying by its inverse 15"],
    ["inv(15)", "its conjugate is 15 ⊕ 3 = 12"],
    ["1/15", "the inverse of 15 is 12 ⊗ 2"],
    ["1/w", "Euclid"],
    ["√w", "term by term"],
    ["sqrt(6)", "just before that, 4,"],
    ["order(2)", "2^3 = 1"],
    ["4^3", "4^3 = 6 ⊗ 4 = 14"],
    ["4^-1", "period 15, so the exponent can be replaced by its remainder, 14"],
    ["0^0", "Every power of 0"],
    ["mex(0,2)", "not in the list"],
    ["256*256", "below 256"],
    ["w+w", "same power of ω"],
    ["w^3", "ω ⊗ ω ⊗ ω is 2"],
  ]) {
    await calculate(page, expression);
    await expect(page.locator("[data-explanation]")).toContainText(explanation);
  }
});

test("every example has a value", async ({ page }) => {
  await page.goto("#/calc");
  const examples = page.locator(".calc-examples .calc-row");
  await expect(examples).toHaveCount(8);
  for (const example of await examples.all()) {
    await example.click();
    await expect(history(page).first().locator("code")).toHaveText(await example.locator("code").innerText());
  }
});

test("an ordinal is typeset, and its selected text reads back", async ({ page }) => {
  await page.goto(link("[w^(w^2*3+1)*4+w^w+1]"));
  await expect(value(page).locator("sup sup")).toHaveText("^2");
  await value(page).selectText();
  await calculate(page, `${await page.evaluate(() => getSelection().toString())} + 1`);
  await page.locator("[data-action=text]").click();
  await expect(page.locator("[data-copy=value]")).toHaveValue("[w^(w^2*3+1)*4+w^w]");
});

test("a huge value is cut short, and can be saved whole", async ({ page }) => {
  await page.goto(link("[(w+1)^9999]"));
  await expect(page.locator(".calc-display")).toContainText("10,000 terms");
  await expect(value(page)).toContainText("…");
  await page.locator("[data-action=text]").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("[data-action=download]").click()]);
  expect(readFileSync(await download.path(), "utf8").split("+")).toHaveLength(10_000);
});

test("an error marks its place, keeps the text, and offers spellings", async ({ page }) => {
  await page.goto("#/calc");
  await calculate(page, "ω ⊕ 5 / (3 + 3)");
  await expect(page.getByRole("alert")).toContainText("division by zero");
  await expect(page.locator("mark")).toHaveText("5 / (3 + 3)");
  await expect(line(page)).toHaveValue("ω ⊕ 5 / (3 + 3)");

  await calculate(page, "1 + 4^3^2");
  await page.getByRole("button", { name: "Write 4^[3^2]" }).click();
  await expect(line(page)).toHaveValue("1 + 4^[3^2]");
  await expect(line(page)).toBeFocused();
  await expect(value(page)).toHaveText("11");
});

test("a likely meaning is offered for a refusal, and a second one beside a value", async ({ page }) => {
  await page.goto("#/calc");
  await calculate(page, "2(3 xor 4");
  await page.getByRole("button", { name: "Write 2 * (3 xor 4)" }).click();
  await expect(value(page)).toHaveText("9");

  await calculate(page, "5 ^ 3");
  await expect(value(page)).toHaveText("13");
  await page.getByRole("button", { name: "5 ⊕ 3 = 6" }).click();
  await expect(value(page)).toHaveText("6");
  await page.locator("[data-action=text]").click();
  await expect(page.locator("[data-copy=latex]")).toHaveValue(/5 \\oplus 3 = 6[^]*begin\{array\}/);
});

test("the compact form is a few lines high, and unfolds its steps and keys", async ({ page, host }) => {
  await page.setViewportSize({ width: 700, height: 720 });
  await host(`<script src="nimtower.js"></script><nimtower-calc layout="compact" expr="5*7"></nimtower-calc>`);
  await expect(value(page)).toHaveText("13");
  expect((await page.locator("nimtower-calc").boundingBox()).height).toBeLessThan(160);
  await page.locator("[data-action=steps]").click();
  await expect(page.locator("[data-explanation]")).toContainText("multiply out");
  await page.locator("[data-action=keys]").click();
  for (const name of ["⊕", "1", "="]) await key(page, name).click();
  await expect(value(page)).toHaveText("12");
  await expectAccessible(page);
});

test("a bad expr is named, and stays text", async ({ page }) => {
  await page.goto(link("<img src=x>"));
  await expect(page.getByRole("alert")).toContainText("“<img src=x>” is not a valid value for the option “expr”");
  await expect(page.locator("main img")).toHaveCount(0);
  await calculate(page, "2*2");
  await expect(value(page)).toHaveText("3");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("long work leaves the page alive, and can be cancelled or replaced", async ({ page }) => {
  await page.goto(link(LONG_WORK));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await line(page).pressSequentially("+1");
  await page.locator("[data-action=cancel]").click();
  await expect(page.locator(".calc-display")).toHaveText("The calculation was cancelled.");

  await calculate(page, LONG_WORK);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("progressbar")).toHaveCount(0);

  await calculate(page, LONG_WORK);
  await calculate(page, "5*7");
  await expect(history(page)).toHaveText(["5*7 = 13"]);
});

test("the history survives a reload and a second tab, and can be cleared", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("#/calc");
  await page.goto("#/calc");
  await calculate(page, "5*7");
  await expect(value(page)).toHaveText("13");
  await calculate(other, "w*w");
  await expect(history(other)).toHaveCount(2);

  await page.reload();
  await expect(value(page)).toHaveText("13");
  await expect(history(page)).toHaveText(["w*w = [ω^2]", "5*7 = 13"]);
  await history(page).first().click();
  await expect(line(page)).toHaveValue("w*w");
  await page.locator("[data-action=clear-history]").click();
  await page.reload();
  await expect(value(page)).toHaveText("[ω^2]");
  await expect(history(page)).toHaveCount(0);
});

test("the keypad is one Tab stop, worked by the arrow keys", async ({ page }) => {
  await page.goto("#/calc");
  await line(page).focus();
  for (const name of ["Tab", "ArrowDown", "Space", "ArrowRight", "Enter", "End", "Enter"]) {
    await page.keyboard.press(name);
  }
  await expect(value(page)).toHaveText("78");
  await expect(key(page, "=")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator(".calc-keypad :focus")).toHaveCount(0);
});

test("the keypad writes at the caret", async ({ page }) => {
  await page.goto("#/calc");
  await line(page).pressSequentially("ω⊕12");
  await page.keyboard.press("ArrowLeft");
  await key(page, "⊗").click();
  await page.keyboard.type("3");
  await expect(line(page)).toHaveValue("ω⊕1⊗32");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keypad calculates without scrolling or the phone's keyboard", async ({ page }) => {
    await page.goto("#/calc");
    await expect(key(page, "=")).toBeInViewport({ ratio: 1 });
    const { width, height } = await key(page, "5").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    for (const name of ["5", "⊗", "8", "erase", "7", "=", "⊕", "1", "="]) await key(page, name).tap();
    await expect(line(page)).toHaveValue("13⊕1");
    await expect(value(page)).toHaveText("12");
    await expect(line(page)).toHaveAttribute("inputmode", "none");
    await line(page).tap();
    await expect(line(page)).not.toHaveAttribute("inputmode");

    await page.locator(".calc-examples .calc-row").last().tap();
    await expect(value(page)).toBeInViewport();
    await key(page, "C").tap();
    await expect(line(page)).toHaveValue("");
  });

  for (const look of ["lang=de&theme=dark", "lang=en&theme=light"]) {
    test(`it is accessible and fits, with ${look}`, async ({ page }) => {
      await page.goto(`#/calc?${look}`);
      await page.locator("[data-action=notation]").tap();
      for (const expression of ["255 * 254 + 1", "sqrt([3^3000])", `${"9".repeat(99)}^3^2`]) {
        await calculate(page, expression);
        await expect(page.locator("[data-result=value], [role=alert]")).toBeVisible();
        await expectNoOverflow(page);
        await expectAccessible(page);
      }
    });
  }
});

test.describe("in another page", () => {
  const SCRIPT = `<script src="nimtower.js"></script>`;

  test("Nimtower.evaluate gives every reference value", async ({ page, host }) => {
    const rows = ["nimber-expressions", "transfinite-products"].flatMap((name) => {
      const lines = readFileSync(`crates/core/tests/fixtures/${name}.tsv`, "utf8").trim().split("\n");
      return lines.slice(2).map((row) => row.split("\t"));
    });
    expect(rows).toHaveLength(229);
    await host(SCRIPT);
    const evaluateAll = (rows) => Promise.all(rows.map(async ([text]) => [text, await window.Nimtower.evaluate(text)]));
    expect(await page.evaluate(evaluateAll, rows)).toEqual(rows);
  });

  test("Nimtower.evaluate refuses with a code and a message, and can be aborted", async ({ page, host }) => {
    await host(SCRIPT);
    const refusal = (text) =>
      page.evaluate((text) => window.Nimtower.evaluate(text).catch(({ code, message }) => `${code}: ${message}`), text);
    expect(await refusal("1 + 1/0")).toMatch(/^division-by-zero: .* character 5\.$/);
    expect(await refusal("w^w")).toMatch(/^bad-exponent: .* Write \[w\^w\] instead\.$/);
    expect(await refusal("1".repeat(50_001))).toMatch(/^expression-too-long: .*50,000/);
    expect(await refusal(5)).toMatch(/^not-text: /);

    const abort = async (text) => {
      const signal = AbortSignal.timeout(200);
      const ending = await window.Nimtower.evaluate(text, { signal }).then(() => "resolved", () => "rejected");
      return [ending, signal.aborted];
    };
    expect(await page.evaluate(abort, LONG_WORK)).toEqual(["rejected", true]);
  });

  test("the element has a state, fires complete, and saves nothing unasked", async ({ page, host }) => {
    await host(`${SCRIPT}<nimtower-calc expr="w^3"></nimtower-calc>`);
    const element = page.locator("nimtower-calc");
    const state = await element.evaluate((calc) => calc.ready.then(() => calc.state));
    expect(state).toEqual({ expr: "w^3", busy: false, reading: "w^3", value: "2", error: null, history: [] });

    await page.evaluate(() => document.addEventListener("nimtower:complete", ({ detail }) => (window.detail = detail)));
    await calculate(page, "[2^64] + 1");
    await expect.poll(() => page.evaluate(() => window.detail)).toMatchObject({ score: 100, value: "18446744073709551617" });
    expect(await page.evaluate(() => localStorage.length)).toBe(0);

    await element.evaluate((calc) => calc.setAttribute("expr", "inv(4)"));
    await expect(value(page)).toHaveText("15");
    await expect(line(page)).toHaveValue("inv(4)");
  });
});
