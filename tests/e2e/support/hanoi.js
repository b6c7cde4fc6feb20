import { expect } from "@playwright/test";

/** The parts of the Hanoi widget within `scope`, a page or a locator. */
export function hanoi(scope) {
  const board = {
    peg: (letter) => scope.locator(`[data-peg="${letter}"]`),
    disk: (number) => scope.locator(`[data-disk="${number}"]`),
    button: (action) => scope.locator(`[data-action="${action}"]`),
    figure: (name) => scope.locator(`[data-figure="${name}"] dd`),
    held: scope.locator("[data-disk].held"),
    alert: scope.getByRole("alert"),
    hint: scope.locator("[data-hint]"),
    result: scope.locator('[part="result"]'),

    /** The position as drawn. */
    position: () =>
      scope.locator("[data-disk]").evaluateAll((disks) =>
        disks
          .sort((one, other) => one.dataset.disk - other.dataset.disk)
          .map((disk) => disk.dataset.on)
          .join(""),
      ),

    expectPosition: (position) => expect.poll(board.position).toBe(position),

    /** Makes moves such as "AC,AB" by clicking on pegs. */
    async play(moves) {
      for (const letter of moves.replaceAll(",", "")) await board.peg(letter).click();
    },
  };
  return board;
}

export async function openHanoi(page, query = "") {
  await page.goto(`#/hanoi?${query}`);
  await page.locator("[data-disk]").first().waitFor();
  return hanoi(page);
}
