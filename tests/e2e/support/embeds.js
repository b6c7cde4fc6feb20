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
