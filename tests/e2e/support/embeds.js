import { expect } from "@playwright/test";

export const SCRIPT = '<script src="nimtower.js"></script>';

/** One tag for each element that the full script defines. */
export const ALL_ELEMENTS = `<nimtower-hanoi disks="3"></nimtower-hanoi>
  <nimtower-table op="mul" cell="5,7"></nimtower-table>
  <nimtower-nim heaps="3,4,5"></nimtower-nim>
  <nimtower-calc expr="5*7"></nimtower-calc>
  <nimtower-lesson name="nim-addition"></nimtower-lesson>`;

/** Waits until every element on the page is drawn. */
export function allReady(page) {
  return page.evaluate(async () => {
    const elements = [...document.querySelectorAll("*")].filter((element) => element.localName.startsWith("nimtower-"));
    await Promise.all(elements.map((element) => element.ready));
  });
}

/** Plays moves such as "AB AC" by clicking the pegs inside `scope`: a page, a frame or an element. */
export async function clickMoves(scope, moves) {
  for (const peg of moves.replaceAll(" ", "")) await scope.locator(`[data-peg="${peg}"]`).click();
}

/** Waits until the disks drawn inside `scope` are on these pegs, smallest first. */
export function expectDisks(scope, position) {
  const read = (disks) =>
    disks
      .sort((one, other) => one.dataset.disk - other.dataset.disk)
      .map((disk) => disk.dataset.on)
      .join("");
  return expect.poll(() => scope.locator("[data-disk]").evaluateAll(read)).toBe(position);
}

/** Wins a game of two disks. */
export async function winTwoDisks(scope) {
  await clickMoves(scope, "AB AC BC");
  await expectDisks(scope, "CC");
}
