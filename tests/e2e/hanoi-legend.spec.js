import { PHONE, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";

const number = (page) => page.getByRole("textbox", { name: "Number of the move" });
const disksOn = (page, peg) => page.locator(`[data-disk][data-on="${peg}"]`);

async function jump(page, text) {
  await number(page).fill(text);
  await number(page).press("Enter");
}

test("it jumps to any move, and plays on to the end", async ({ page, host }) => {
  await host('<script src="nimtower.js"></script><nimtower-hanoi mode="legend"></nimtower-hanoi>');
  await expect(page.locator('[data-figure="left"]')).toHaveText("584,542,046,090 years");
  await jump(page, "2^63");
  await expect(number(page)).toHaveValue("9,223,372,036,854,775,808");
  await expect(disksOn(page, "B")).toHaveCount(63);
  await expect(page.locator('[data-disk="64"]')).toHaveAttribute("data-on", "C");
  await expect(page.locator('[data-figure="gone"]')).toHaveText("292,271,023,045 years");

  await jump(page, "18446744073709551614");
  await expect(page.locator('[data-figure="left"]')).toHaveText("0:00:01");
  const completion = page.evaluate(
    () => new Promise((resolve) => document.addEventListener("nimtower:complete", (event) => resolve(event.detail))),
  );
  await page.locator('[data-action="solve"]').click();
  expect(await completion).toMatchObject({ moveCount: "18446744073709551615", distance: "0", solved: true });
  await expect(disksOn(page, "C")).toHaveCount(64);
});

test("a number past the last is refused, and the position stays", async ({ page }) => {
  await page.goto("#/hanoi?mode=legend");
  await page.getByRole("button", { name: "One day" }).click();
  await page.getByRole("button", { name: "One move forward" }).click();
  await jump(page, "2^64");
  await expect(page.getByRole("alert")).toContainText("18,446,744,073,709,551,615");
  await expect(page.locator('[data-figure="gone"]')).toHaveText("1 day, 0:00:01");
  await page.reload();
  await expect(number(page)).toHaveValue("86,401");
  await page.getByRole("slider").press("End");
  await expect(disksOn(page, "C")).toHaveCount(64);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it is accessible, and the longest number fits", async ({ page }) => {
    await page.goto("#/hanoi?mode=legend&lang=de");
    await page.getByRole("button", { name: "Das Ende" }).tap();
    await expect(page.getByRole("textbox")).toHaveValue("18.446.744.073.709.551.615");
    expect(await page.getByRole("textbox").evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
});
