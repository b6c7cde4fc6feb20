import { expect, expectNoOverflow, test } from "./support/index.js";
import { LESSON_IDS, action, answer, expectVerdict, feedback, readKey, wayToAnswer } from "./support/pupil.js";

/** A wrong answer of the same form as the right one, where the task is a question. */
function spoil(way, right) {
  if (way === "choice") return right === "1" ? "2" : "1";
  if (way === "table") return right === "1,1" ? "0,1" : "1,1";
  if (way === "entry") return right.replace(/\d+/, (number) => (number === "1" ? "2" : "1"));
}

for (const id of LESSON_IDS) {
  for (const lang of ["de", "en"]) {
    test(`${id} in ${lang} refuses wrong answers and can be finished`, async ({ page }) => {
      const key = await readKey(page, id);
      await page.goto(`#/lessons/${id}?lang=${lang}`);
      await expect(action(page, "next")).toHaveText(lang === "de" ? "Weiter" : "Next");
      const lesson = page.locator(".lesson");
      let refused = 0;

      for (let step; (step = await lesson.getAttribute("data-step")) !== "summary"; ) {
        await test.step(step, async () => {
          await expect(lesson.getByRole("alert").filter({ hasText: /\S/ })).toHaveCount(0);
          const wrong = key.has(step) && spoil(await wayToAnswer(page), key.get(step));
          if (wrong) {
            await answer(page, wrong);
            await expectVerdict(page, "wrong");
            await expect(feedback(page).locator("div.prose")).not.toBeEmpty();
            refused++;
          }
          if (key.has(step)) {
            await expect(action(page, "next")).toHaveClass(/barred/);
            await answer(page, key.get(step));
            await expectVerdict(page, "met");
          }
          await expectNoOverflow(page);
          await action(page, "next").click();
          await expect(lesson).not.toHaveAttribute("data-step", step);
        });
      }

      expect(refused).toBeGreaterThan(0);
      const score = Math.floor((100 * (key.size - refused / 2)) / key.size);
      await expect(page.locator("[data-score]")).toContainText(new RegExp(`\\b${score} (of|von) 100`));
    });
  }
}
