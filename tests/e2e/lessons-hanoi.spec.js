import { expect, test } from "./support/index.js";
import { answer, expectStep, feedback } from "./support/pupil.js";

const MISTAKES = [
  ["hanoi-first-tower", "fewest", "ABAC", "just where disk 3 wants to go"],
  ["hanoi-first-tower", "predict", "14", "Disk 4 needs a move of its own"],
  ["hanoi-recursion", "rhythm", "ACABCA", "You lost the beat"],
  ["hanoi-recursion", "check", "ACABCBACBABCACABCBCABACBACABCB", "on the wrong peg"],
  ["hanoi-binary", "code", "10011", "You carried"],
  ["hanoi-variants", "split", "3, 12", "the parked disks move twice"],
];

for (const [id, step, mistake, hint] of MISTAKES) {
  test(`a mistake in the step ${step} of ${id} gets the hint that fits it`, async ({ page }) => {
    await page.goto(`#/lessons/${id}?step=${step}&view=presentation`);
    await expectStep(page, step);
    await answer(page, mistake);
    await expect(feedback(page)).toContainText(hint);
  });
}

test("the board keeps the minimum secret until the pupil has worked it out", async ({ page }) => {
  const minimum = page.locator('[data-figure="minimum"]');
  await page.goto("#/lessons/hanoi-first-tower?step=free");
  await expect(page.locator('[data-figure="moves"]')).toBeVisible();
  await expect(minimum).toHaveCount(0);
  await page.goto("#/lessons/hanoi-recursion?step=room");
  await expectStep(page, "room");
  await expect(minimum).toHaveCount(0);
  await page.goto("#/lessons/hanoi-first-tower?step=four");
  await expect(minimum).toContainText("15");
});

test("a step's own task stands alone, under the lesson's title", async ({ page }) => {
  await page.goto("#/lessons/hanoi-recursion");
  await expect(page.getByText("Get disk 4 to B.")).toBeVisible();
  await expect(page.getByText("Bring all disks to B.")).toBeHidden();
  await expect(page).toHaveTitle("Thinking recursively – Nimtower");
});

test("a board and its view fit a projector together", async ({ page }) => {
  await page.goto("#/lessons/hanoi-binary?step=bridges&view=presentation");
  await expect(page.locator('[data-peg="C"]')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-view="graph"]')).toBeInViewport({ ratio: 1 });
});
