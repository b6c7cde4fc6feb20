import { PHONE, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";
import { LESSON_IDS, action, answer, expectStep, expectVerdict, feedback, readKey } from "./support/pupil.js";

const LESSON = "#/lessons/nim-addition";
const element = (attributes) => `<script src="nimtower.js"></script><nimtower-lesson ${attributes}></nimtower-lesson>`;

test("the list leads to a lesson, and progress survives a reload", async ({ page }) => {
  await page.goto("#/lessons");
  await expect(page.locator("[data-lesson]")).toHaveCount(LESSON_IDS.length);
  await expectAccessible(page);
  await page.locator('[data-lesson="nim-addition"]').click();
  await answer(page, "2:1");
  await expect(page.locator("[data-heap]")).toHaveCount(1);
  await page.reload();
  await expect(page.locator("[data-heap]")).toHaveCount(1);
  await page.locator("[data-heap]").click();
  await expectVerdict(page, "met");
  await action(page, "next").click();
  await expect(page).toHaveURL(/nim-addition\?step=mirror$/);

  await page.goBack();
  await expect(page.locator('[data-lesson="nim-addition"]')).toContainText("1 of 12 tasks done");
  await page.locator('[data-lesson="nim-addition"]').click();
  await expectStep(page, "mirror");
});

test("a lost game is explained, and can be played again or given up", async ({ page }) => {
  await page.goto(LESSON);
  await action(page, "next").click();
  await expect(feedback(page)).toContainText("Do the task first");
  await expect(action(page, "show-answer")).toHaveCount(0);
  await answer(page, "1:0");
  await expect(feedback(page)).toContainText(/your first move.*took it whole/);
  await expectAccessible(page);
  await action(page, "retry").click();
  await expect(page.locator("[data-heap]")).toHaveCount(4);
  await action(page, "show-answer").click();
  await expect(feedback(page)).toContainText(/take 2 of the 3 in row 2.*losing position/);
  await expect(feedback(page)).toBeFocused();
  await action(page, "next").click();
  await expectStep(page, "mirror");
});

test("hints fit the mistake, follow the language, and the rule comes afterwards", async ({ page }) => {
  await page.goto(`${LESSON}?step=predict`);
  for (const [typed, said] of [
    ["<b>six</b>", "Type a whole number"],
    ["1".repeat(41), "at most 40 characters"],
    ["15", "occur in both numbers"],
    ["24", "ordinary sum"],
  ]) {
    await answer(page, typed);
    await expect(feedback(page)).toContainText(said);
  }
  await page.getByRole("button", { name: "Deutsch" }).click();
  await expect(feedback(page)).toContainText("gewöhnliche Summe");
  await expect(page.locator(".lesson")).not.toContainText("Die Achten");
  await answer(page, "6");
  await expect(feedback(page)).toContainText(/Richtig: 6.*Die Achten/);
});

test("keys turn the pages of a presentation, but a focused widget keeps its own", async ({ page }) => {
  await page.goto(`${LESSON}?step=partner`);
  const size = () => page.locator(".lesson-text").evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  const usual = await size();
  await page.goto(`${LESSON}?step=partner&view=presentation`);
  await expect.poll(size).toBeGreaterThan(1.2 * usual);
  await page.reload();
  await expectStep(page, "partner");
  for (const [key, step] of [
    ["PageDown", "table"],
    ["ArrowRight", "binary"],
    ["ArrowLeft", "table"],
    ["PageUp", "partner"],
    ["PageDown", "table"],
  ]) {
    await page.keyboard.press(key);
    await expectStep(page, step);
  }
  await page.locator('[data-cell="3,4"]').click();
  await page.keyboard.press("ArrowRight");
  await action(page, "check").click();
  await expect(feedback(page)).toContainText("row 3, column 5");
  await expectAccessible(page);
});

test("the lesson's own screen icon presents it clean, and saves nothing", async ({ page }) => {
  await page.goto("#/lessons/hanoi-first-tower?step=predict");
  await answer(page, "15");
  await expect(feedback(page)).toContainText("Right");
  await action(page, "present").click();
  await action(page, "show-answer").click();
  await expect(feedback(page)).toContainText("Answer:");
  await page.locator('[data-action="leave-presentation"]').click();
  await expect(feedback(page)).toContainText("Right");
});

test("a bad link names its fault above something that works", async ({ page }) => {
  await page.goto("#/lessons/chess");
  await expect(page.getByRole("alert")).toContainText(/chess.*name.*nim-addition/);
  await expect(page.locator("[data-lesson]")).toHaveCount(LESSON_IDS.length);
  await page.goto(`${LESSON}?step=nowhere`);
  await expect(page.getByRole("alert").first()).toContainText(/nowhere.*step.*mirror/);
  await expectStep(page, "first");
});

test("looking at somebody's answers leaves one's own alone, and starting again asks first", async ({ page }) => {
  await page.goto(`${LESSON}?step=predict`);
  await answer(page, "6");
  await page.goto(`${LESSON}?step=summary&answers=three_0_3~binary_0_2~mex_0_99`);
  await expect(page.locator("[data-score]")).toHaveText("2 of 12 tasks done");
  await page.goto(`${LESSON}?step=summary`);
  await action(page, "restart").dblclick();
  await expect(page.locator("[data-score]")).toHaveText("1 of 12 tasks done");
  await expectAccessible(page);
  await action(page, "confirm-restart").click();
  await expectStep(page, "first");
  await expect(page.locator('.lesson-marks [data-status="met"]')).toHaveCount(0);
  await action(page, "bring-back").click();
  await expect(page.locator("[data-score]")).toHaveText("1 of 12 tasks done");
});

test("the worksheet shows set-ups and no answers, and the key is apart", async ({ page }) => {
  await page.goto(LESSON);
  await page.getByRole("button", { name: "Teacher’s notes" }).click();
  await expect(page.locator(".lesson-notes")).toContainText(/age 11.*45 minutes.*Aims.*Likely mistakes/);
  await action(page, "worksheet").click();
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator('[data-step="mirror"] [data-heap]:visible')).toHaveCount(4 + 7);
  await expect(page.locator('[data-step="table"] [data-cell]:visible')).toHaveCount(64);
  await expect(page.locator(".lesson-paper .button:visible")).toHaveCount(0);
  await expect(page.locator(".lesson-paper")).not.toContainText("The eights and the ones");
  await page.emulateMedia({ media: "screen" });
  await action(page, "key").click();
  await expect(page.locator('[data-step="predict"]')).toContainText(/6.*The eights and the ones/);
  await expect(page.locator('[data-step="final"] [data-solution]')).toContainText(/Any of these:( First [^;]+;){2} First/);
  await expectAccessible(page);
  await page.goBack();
  await page.goBack();
  await expectStep(page, "first");
});

test("an element fires complete once, with its score, and keeps to itself", async ({ page, host }) => {
  const key = await readKey(page, "nim-addition");
  key.delete("predict");
  const answers = [...key].map(([step, solution]) => `${step}_0_${solution}`).join("~");
  const address = await host(element(`name="nim-addition" step="predict" answers="${answers}"`));
  await page.evaluate(() => {
    window.completions = [];
    document.addEventListener("nimtower:complete", (event) => window.completions.push(event.detail));
  });
  await expectStep(page, "predict");
  await page.keyboard.press("PageUp");
  await answer(page, "24");
  await answer(page, "6");
  await expectVerdict(page, "met");
  await expect(page.locator(".lesson-feedback")).toBeFocused();
  await page.keyboard.press("PageDown");
  await expectStep(page, "mex");
  expect(await page.evaluate(() => window.completions)).toEqual([
    { score: 95, name: "nim-addition", step: "predict", tasks: 12, done: 12, complete: true },
  ]);
  expect(page.url()).toBe(address);
});

test("hide takes away hints, answers and the teacher's views", async ({ page, host }) => {
  await host(element('hide="hint,solve,views"'));
  await page.locator('[data-lesson="nim-addition"]').click();
  await expect(page.locator("[data-heading]")).toBeFocused();
  await answer(page, "1:0");
  await expectVerdict(page, "wrong");
  await expect(feedback(page)).not.toContainText("took it whole");
  for (const name of ["ask-hint", "show-answer", "present", "views"]) await expect(action(page, name)).toHaveCount(0);
  await page.goto(`${LESSON}?view=key&hide=solve`);
  await expect(page.locator(".lesson-blank").first()).toBeVisible();
  await expect(page.locator("[data-solution]")).toHaveCount(0);
});

test("an answer key names a move so that no losing one fits its words", async ({ page }) => {
  await page.goto("#/lessons/sprague-grundy?view=key");
  await expect(page.locator('[data-step="rows"] [data-solution]')).toHaveText("First take 1 of the 5 in row 1, from its end");
  await page.goto("#/lessons/nimber-fields?view=key");
  await expect(page.locator('[data-step="generator"] [data-solution]')).toHaveText(/^Any of these:( x\s=\s\d+;?){8}$/);
});

test("a worksheet has its rules and room for its moves, and gives no answer away", async ({ page }) => {
  await page.goto("#/lessons/hanoi-first-tower?view=worksheet");
  await expect(page.locator('[data-step="two"]')).toContainText("never put it on a smaller one");
  await expect(page.locator('[data-step="four"] .lesson-blank')).toHaveCount(4);
  await expect(page.locator('[data-step="legend"] [data-disk][data-on]')).toHaveCount(64);
  await expect(page.locator(".lesson-paper > header")).toHaveText([/Sheet 1 of 2/, /Sheet 2 of 2/]);
  await expect(page.locator(".lesson-paper .prose").getByText(/\b(15|63|1,023)\b/)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("no step of any lesson overflows", async ({ page }) => {
    for (const id of LESSON_IDS) {
      await page.goto(`#/lessons/${id}?view=presentation&lang=de`);
      const lesson = page.locator(".lesson");
      await expect(lesson).not.toHaveAttribute("data-step", "summary");
      for (let step; (step = await lesson.getAttribute("data-step")) !== "summary"; ) {
        if (await action(page, "show-answer").count()) await action(page, "show-answer").click();
        await test.step(`${id} ${step}`, () => expectNoOverflow(page));
        await page.keyboard.press("PageDown");
        await expect(lesson).not.toHaveAttribute("data-step", step);
      }
    }
  });

  test("a hint during a game is in view", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("#/lessons/hanoi-recursion?step=tree");
    await answer(page, "AB");
    await expectVerdict(page, "wrong");
    await expect(feedback(page)).toBeInViewport({ ratio: 0.9 });
  });

  test("a tap answers, and the verdict and the next step come into view", async ({ page }) => {
    await page.goto(`${LESSON}?step=three`);
    await page.locator('[data-choice="3"]').tap();
    await expectVerdict(page, "met");
    await expect(feedback(page)).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);
    await action(page, "next").tap();
    await expect(page.locator("[data-heading]")).toBeInViewport();
  });
});
