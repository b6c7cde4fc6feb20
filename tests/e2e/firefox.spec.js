// Games by real pointer input in Firefox.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test as base } from "@playwright/test";
import { firefox } from "./support/firefox.js";
import { DIST, hostPage, SCRIPT, serve } from "./support/index.js";

const test = base.extend({ firefox });

/** Finds things in the element if the page has one, and else in the page. */
const FIND = 'const find = (selector) => (document.querySelector("nimtower-hanoi")?.shadowRoot ?? document).querySelector(selector);';

async function winThreeDisks(firefox, url, pointerType) {
  const run = (script, ...args) => firefox("execute/sync", { script: FIND + script, args });
  const position = () => run('return [1, 2, 3].map((disk) => find(`[data-disk="${disk}"]`)?.dataset.on).join("")');
  async function moveTo(selector) {
    const { x, y, width, height } = await run("return find(arguments[0]).getBoundingClientRect()", selector);
    return { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 60 };
  }
  const [down, up] = [{ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
  const atRest = () => run('return find("[data-widget]").getAnimations({ subtree: true }).length === 0');

  await firefox("url", { url });
  await expect.poll(position).toBe("AAA");
  const steps = [[1, "AC", "CAA"], [2, "AB", "CBA"], [1, "CB", "BBA"], [3, "AC", "BBC"], [1, "BA", "ABC"], [2, "BC", "ACC"], [1, "AC", "CCC"]];
  for (const [disk, [from, to], after] of steps) {
    await expect.poll(atRest).toBe(true);
    const target = await moveTo(`[data-peg="${to}"]`);
    const isDragged = disk !== 2;
    const actions = isDragged
      ? [await moveTo(`[data-disk="${disk}"]`), down, target, up]
      : [await moveTo(`[data-peg="${from}"]`), down, up, target, down, up];
    await firefox("actions", { actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }] });
    await expect.poll(position).toBe(after);
  }
}

test("Hanoi is won by dragging and tapping: on the site, in a scaled element, and from a file", async ({ firefox }) => {
  const server = await serve({ port: 0 });
  try {
    await winThreeDisks(firefox, `${server.url}#/hanoi?disks=3`, "mouse");
    const slide = hostPage(`${SCRIPT}<div style="transform: scale(0.7)"><nimtower-hanoi disks="3"></nimtower-hanoi></div>`);
    await winThreeDisks(firefox, server.publish(slide), "touch");
    await winThreeDisks(firefox, `${pathToFileURL(join(DIST, "nimtower-offline.html"))}#/hanoi?disks=3`, "mouse");
  } finally {
    await server.close();
  }
});
