// Works through lessons as a pupil does: with the answer key beside the screen, and real input.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { clickMoves } from "./hanoi.js";

export const LESSON_IDS = readdirSync(new URL("../../../content/en/lessons", import.meta.url)).map((file) =>
  file.replace(".md", ""),
);

export const action = (page, name) => page.locator(`.lesson-root [data-action="${name}"]`).last();
export const feedback = (page) => page.locator(".lesson-feedback");
export const expectStep = (page, name) => expect(page.locator(".lesson")).toHaveAttribute("data-step", name);
export const expectVerdict = (page, verdict) => expect(feedback(page)).toHaveAttribute("data-verdict", verdict);

/** The solutions in a lesson's answer key, by the names of their steps. */
export async function readKey(page, id) {
  await page.goto(`#/lessons/${id}?view=key`);
  const solutions = page.locator("[data-solution]");
  await solutions.first().waitFor();
  const entry = (all) => all.map((it) => [it.closest("[data-step]").dataset.step, it.dataset.solution]);
  return new Map(await solutions.evaluateAll(entry));
}

/** How the task on show is answered: `choice`, `text`, `entry`, or the name of its widget. */
export function wayToAnswer(page) {
  return page.locator(".lesson").evaluate((lesson) => {
    if (lesson.querySelector(".lesson-choices")) return "choice";
    if (lesson.querySelector(".lesson-entry textarea")) return "text";
    return lesson.querySelector(".lesson-entry") ? "entry" : lesson.dataset.aside;
  });
}

/** Gives an answer, as the key spells it, to the task on show. */
export async function answer(page, text) {
  await WAYS[await wayToAnswer(page)](page, text);
}

const WAYS = {
  choice: (page, number) => page.locator(`[data-choice="${number}"]`).click(),
  async text(page, words) {
    await page.locator(".lesson-entry textarea").fill(words);
    await action(page, "check").click();
  },
  entry: (page, text) => enter(page.locator(".lesson-entry input"), text),
  calc: (page, expression) => enter(page.locator(".calc-line"), expression),
  async table(page, cell) {
    await page.locator(`[data-cell="${cell}"]`).click();
    await action(page, "check").click();
  },
  async code(page, answer) {
    await page.locator("nimtower-editor textarea").fill(answer.slice(answer.indexOf("\n") + 1));
    await page.locator('.code :is([data-action="run"], [data-action="test"])').last().click();
  },
  hanoi: playTower,
  nim: playHeaps,
};

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

async function playTower(page, letters) {
  const moves = letters.match(/../g);
  const mode = await page.locator(".lesson-widget [data-mode]").getAttribute("data-mode");
  if (mode === "blind") {
    await page.locator(".lesson-widget textarea").fill(moves.join(" "));
    return page.locator('.lesson-widget [data-action="run"]').click();
  }
  const disksOn = (peg) => page.locator(`[data-disk][data-on="${peg}"]`);
  const [first, ...others] = moves;
  await clickMoves(page, first);
  if (mode !== "duel") return page.keyboard.type(others.join("").toLowerCase());
  // Every other move is the computer's, and has to be waited for.
  const heights = { A: await page.locator("[data-disk]").count(), B: 0, C: 0 };
  for (const [index, [from, to]] of moves.entries()) {
    if (index > 0 && index % 2 === 0) await page.keyboard.type((from + to).toLowerCase());
    [heights[from], heights[to]] = [heights[from] - 1, heights[to] + 1];
    if (index % 2 === 0) continue;
    for (const [peg, height] of Object.entries(heights)) await expect(disksOn(peg)).toHaveCount(height);
  }
}

/** The two pieces that mark a move. They are the same where one pick is enough. */
async function picks(page, move) {
  const spot = (row, column) => page.locator(`[data-spot="${row},${column}"]`);
  const [a, b, c, d] = move.match(/\d+/g).map(Number);
  if (move.includes(".")) return [spot(c, d), spot(a, b)];
  if (move.includes("-")) return [spot(0, b - 1), spot(0, a - 1)];
  const heap = page.locator(`[data-heap="${a}"]`);
  return [heap.nth(b), heap.nth((await heap.count()) - 1 - (c ?? 0))];
}

/** Makes every other move, and waits for the computer in between. */
async function playHeaps(page, moves) {
  for (const move of moves.split(",").filter((_, index) => index % 2 === 0)) {
    await expect(page.locator(".nim-status")).not.toContainText("…");
    const [first, second] = await picks(page, move);
    await first.click();
    await drawn(page);
    if (await page.locator('[data-spot][aria-pressed="true"]').count()) await second.click();
    await drawn(page);
  }
}
