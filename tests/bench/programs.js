import { CLASSIC } from "../e2e/support/programs.js";
import { PROJECTOR, median, millis } from "./stand.js";

/** The time from a click on a button until `selector` has been painted. */
function timeUntil(page, action, selector) {
  return page.evaluate(async ([action, selector]) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    document.querySelector(`[data-action="${action}"]`).click();
    do await frame();
    while (!document.querySelector(selector) || document.querySelector(".code-busy"));
    return performance.now() - start;
  }, [action, selector]);
}

export async function* programs(stand) {
  for (const [name, action, selector, target] of [
    ["Python: Run to the first move, 4 disks", "run", '[data-disk="1"][data-on="B"]', "200 ms"],
    ["Python: the test of 1 to 8 disks", "test", ".code-exam .success", "1 s"],
  ]) {
    const measure = async (page) => {
      await page.goto("#/code");
      const times = [];
      for (let round = 0; round < 6; round++) {
        await page.locator("nimtower-editor textarea").fill(`${CLASSIC}# ${round}`);
        times.push(await timeUntil(page, action, selector));
      }
      // The first round loads the interpreter.
      return `median ${millis(median(times.slice(1)))} of 5`;
    };
    yield [name, await stand.fresh(PROJECTOR, measure), target];
  }
}
