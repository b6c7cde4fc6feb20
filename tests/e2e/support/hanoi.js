import { expect } from "@playwright/test";

/** Plays moves such as "AB,AC" or "AB AC" by clicking the pegs inside `scope`: a page, a frame or a locator. */
export async function clickMoves(scope, moves) {
  for (const peg of moves.replaceAll(/[, ]/g, "")) await scope.locator(`[data-peg="${peg}"]`).click();
}

function drawnPosition(scope) {
  return scope.locator("[data-disk]").evaluateAll((disks) =>
    disks
      .sort((one, other) => one.dataset.disk - other.dataset.disk)
      .map((disk) => disk.dataset.on)
      .join(""),
  );
}

/** Waits until the disks drawn inside `scope` are on these pegs, smallest first. */
export function expectDisks(scope, position) {
  return expect.poll(() => drawnPosition(scope)).toBe(position);
}

export async function winTwoDisks(scope) {
  await clickMoves(scope, "AB AC BC");
  await expectDisks(scope, "CC");
}

/** The parts of the Hanoi widget within `scope`, a page or a locator. */
export function hanoi(scope) {
  return {
    peg: (letter) => scope.locator(`[data-peg="${letter}"]`),
    disk: (number) => scope.locator(`[data-disk="${number}"]`),
    button: (action) => scope.locator(`[data-action="${action}"]`),
    figure: (name) => scope.locator(`[data-figure="${name}"] dd`),
    held: scope.locator("[data-disk].held"),
    alert: scope.getByRole("alert"),
    hint: scope.locator("[data-hint]"),
    result: scope.locator('[part="result"]'),
    position: () => drawnPosition(scope),
    expectPosition: (position) => expectDisks(scope, position),
    play: (moves) => clickMoves(scope, moves),
  };
}

export async function openHanoi(page, query = "") {
  await page.goto(`#/hanoi?${query}`);
  await page.locator("[data-disk]").first().waitFor();
  return hanoi(page);
}
