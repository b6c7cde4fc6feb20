// A browser's storage as the first release left it opens whole. The fixture is never rewritten.
import { readFileSync } from "node:fs";
import { TWO_TASKS } from "./support/assignment.js";
import { action, expect, expectDisks, test } from "./support/index.js";

const STORAGE = JSON.parse(readFileSync(new URL("fixtures/storage-v1.json", import.meta.url), "utf8"));

test("every widget goes on from the first release's saves", async ({ page }) => {
  await page.goto("#/privacy");
  await page.evaluate((values) => void Object.assign(localStorage, values), STORAGE);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".saved-items li")).toHaveCount(Object.keys(STORAGE).length);
  await expect(page.locator(".saved-items")).not.toContainText("//");

  const visit = async (link, check) => {
    await page.goto(link);
    await check();
    await expect(page.getByRole("alert"), link).toHaveCount(0);
  };
  await visit("#/hanoi?disks=5&rules=cyclic&hide=hint&task=Go", () => expectDisks(page, "CBAAA"));
  await visit("#/hanoi?mode=duel&disks=3&opponent=human", () => expectDisks(page, "CBA"));
  await visit("#/hanoi?mode=blind&disks=3", () => expect(page.locator(".blind textarea")).toHaveValue("A C\nA B"));
  await visit("#/hanoi?disks=2", () => expectDisks(page, "CC"));
  await visit("#/table?mode=quiz&seed=7&blanks=3", () => expect(page.getByText("1 of 3 answered")).toBeVisible());
  await visit("#/nim?heaps=3,4&opponent=human", () => expect(page.locator("[data-spot]:enabled")).toHaveCount(4));
  await visit("#/calc", () => expect(page.locator(".calc-history")).toContainText("123*45"));
  await visit("#/lessons/nim-addition", () => expect(page.locator(".lesson-feedback")).toHaveAttribute("data-verdict", "met"));
  await visit(`#/assignment?tasks=${TWO_TASKS}`, async () => {
    await action(page, "carry-on").click();
    await expect(page.locator("[data-spot]")).toHaveCount(2);
  });
});
