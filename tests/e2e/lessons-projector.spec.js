import { expect, test } from "./support/index.js";
import { LESSON_IDS, action, answer, expectStep, expectVerdict } from "./support/pupil.js";

test.use({ viewport: { width: 1024, height: 768 } });

test("presenting starts clean, hides nothing with an answer, and leaves the progress alone", async ({ page }) => {
  const step = "#/lessons/hanoi-recursion?step=program";
  await page.goto(step);
  await answer(page, "3");
  await expectVerdict(page, "met");
  await page.goto(`${step}&present=1`);
  await action(page, "show-answer").click();
  await expectVerdict(page, "shown");
  await expect(page.locator(".lesson-intro pre")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("PageDown");
  await expectStep(page, "tree");
  await page.goto(step);
  await expectVerdict(page, "met");
});

for (const id of LESSON_IDS) {
  test(`no step of ${id} overflows the projector, with its answer shown`, async ({ page }) => {
    await page.goto(`#/lessons/${id}?present=1&lang=de`);
    const lesson = page.locator(".lesson");
    const scrolling = () =>
      page
        .locator("[data-presenting], .lesson-fitted, .lesson-widget")
        .evaluateAll((all) => all.filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.className));
    for (let step; step !== "summary"; ) {
      step = await lesson.getAttribute("data-step");
      if (await action(page, "show-answer").count()) await action(page, "show-answer").click();
      await expect.poll(scrolling, { message: step }).toEqual([]);
      await page.keyboard.press("PageDown");
      if (step !== "summary") await expect(lesson).not.toHaveAttribute("data-step", step);
    }
  });
}
