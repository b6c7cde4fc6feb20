import { readFile } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";
import { clickMoves } from "./hanoi.js";

/** The value of `tasks`, written from the format's description. A task is `[page, options]`. */
export function assignmentCode(title, ...tasks) {
  const record = ([page, options]) => [page, ...Object.entries(options).map((it) => it.join("="))].join("\x1f");
  const text = Buffer.from([title, ...tasks.map(record)].join("\x1e"));
  return `1.${crc32(text).toString(16).padStart(8, "0")}.${text.toString("base64url")}`;
}

/** A tower that takes three moves, and a game of Nim that one move wins. */
export const TWO_TASKS = assignmentCode(
  "Monday",
  ["hanoi", { disks: 2, hide: "solve", task: "Three moves are enough." }],
  ["nim", { heaps: 2, seed: 1 }],
);

export const action = (scope, name) => scope.locator(`[data-action="${name}"]`);

export async function takeFirstHeap(scope) {
  await scope.locator('[data-spot="0,0"]').click();
}

/** Solves `TWO_TASKS` and goes on to the summary. */
export async function solveTwoTasks(scope, moves = "AB,AC,BC") {
  await clickMoves(scope, moves);
  await action(scope, "continue").click();
  await takeFirstHeap(scope);
  await action(scope, "continue").click();
  await expect(scope.getByRole("heading", { name: "2 of 2 tasks done" })).toBeVisible();
}

/** Clicks a button, and resolves to the file that it saves, as `setInputFiles` takes it. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: await readFile(await file.path()) };
}

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export function resultFile(fileName, name, works, assignment = TWO_TASKS) {
  const answers = works.map((work) => ({ opened: work !== "", seconds: 30, work }));
  return textFile(fileName, JSON.stringify({ format: "nimtower-result", version: 1, data: { name, assignment, answers } }));
}
