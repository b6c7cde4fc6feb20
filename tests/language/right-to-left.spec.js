// The app as `cargo xtask test language` builds it, with the language of generate.js.
import { allReady, centre, drag, expect, expectDisks, expectNoOverflow, PHONE, SCRIPT, test } from "../e2e/support/index.js";

const ARABIC = /[\u0627-\u063a]{3}/;
const x = async (locator) => (await centre(locator)).x;

test.use({ locale: "ar-EG" });

test("the site follows the browser's language and direction, and the board keeps its own", async ({ page }) => {
  await page.goto("#/hanoi?disks=10");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.locator('[data-action="undo"]')).toHaveAccessibleName(ARABIC);
  await expect(page.locator("[data-widget]")).toContainText("1٬023");
  expect(await x(page.locator('[data-action="undo"]'))).toBeGreaterThan(await x(page.locator('[data-action="hint"]')));
  expect(await x(page.locator('[data-peg="A"]'))).toBeLessThan(await x(page.locator('[data-peg="C"]')));
  await drag(page, page.locator('[data-disk="1"]'), page.locator('[data-peg="C"]'));
  await expectDisks(page, "CAAAAAAAAA");
});

test("an element takes its page's language, and a table still counts from the left", async ({ page, host }) => {
  await host(`${SCRIPT}<nimtower-table></nimtower-table>`, { lang: "ar" });
  await allReady(page);
  await expect(page.locator('[part="frame"]')).toHaveCSS("direction", "rtl");
  expect(await x(page.locator('[data-cell="0,1"]'))).toBeLessThan(await x(page.locator('[data-cell="0,9"]')));
});

test("English stands in for messages, lessons and guide pages", async ({ page }) => {
  await page.goto("#/calc?expr=1/0");
  await expect(page.getByRole("alert")).toContainText(/[a-z]{4} [a-z]{2}/);
  await page.goto("#/lessons/nim-addition");
  await expect(page.locator("[data-widget]").first()).toContainText("Nim");
  for (const [address, direction, title] of [
    ["#/guide/rules", "rtl", ARABIC],
    ["#/guide/variants", "ltr", "Variants"],
    ["guide/ar/rules.html", "rtl", ARABIC],
    ["guide/ar/variants.html", "ltr", "Variants"],
  ]) {
    await page.goto(address);
    await expect(page.locator(".guide header :is(h1, h2)")).toHaveText(title);
    await expect(page.locator("article")).toHaveCSS("direction", direction);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("no page overflows", async ({ page }) => {
    for (const route of ["hanoi", "table", "nim", "calc", "lessons", "guide", "teach"]) {
      await page.goto(`#/${route}`);
      await page.locator(`[data-widget="${route}"]`).waitFor();
      await expectNoOverflow(page);
    }
  });
});
