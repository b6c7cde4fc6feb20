// Real pointer input in Firefox and WebKit.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test as base } from "@playwright/test";
import { DIST, hostPage, SCRIPT, serve } from "./support/index.js";
import { firefox, webkit } from "./support/webdriver.js";

const test = base.extend({
  firefox,
  webkit,
  server: async ({}, use) => {
    const server = await serve({ port: 0 });
    await use(server);
    await server.close();
  },
});

const SLIDE = hostPage(`${SCRIPT}<div style="transform: scale(0.7)"><nimtower-hanoi disks="3"></nimtower-hanoi></div>`);
const OFFLINE = pathToFileURL(join(DIST, "nimtower-offline.html"));

/** An embed has no offline copy, which would ask for the module again. */
async function expectPreloadUsed(browser, server) {
  await browser.open(`${server.url}index.html#/calc?embed=1`);
  await expect.poll(() => browser.run('return Boolean(find(".calc"))')).toBe(true);
  expect(server.requested.filter((path) => /\.wasm$|\/parts\/main-/.test(path))).toHaveLength(1);
}

async function winThreeDisks(browser, url, pointerType) {
  const position = () => browser.run('return [1, 2, 3].map((disk) => find(`[data-disk="${disk}"]`)?.dataset.on).join("")');
  await browser.open(url);
  await expect.poll(position).toBe("AAA");
  const steps = [[1, "AC", "CAA"], [2, "AB", "CBA"], [1, "CB", "BBA"], [3, "AC", "BBC"], [1, "BA", "ABC"], [2, "BC", "ACC"], [1, "AC", "CCC"]];
  for (const [disk, pegs, after] of steps) {
    if (disk === 2) for (const peg of pegs) await browser.click(`[data-peg="${peg}"]`, pointerType);
    else await browser.drag(`[data-disk="${disk}"]`, `[data-peg="${pegs[1]}"]`, pointerType);
    await expect.poll(position).toBe(after);
  }
}

test("in Firefox, Hanoi is won by dragging and tapping: on the site, in a scaled element, and from a file", async ({ firefox, server }) => {
  await expectPreloadUsed(firefox, server);
  await winThreeDisks(firefox, `${server.url}#/hanoi?disks=3`, "mouse");
  await winThreeDisks(firefox, server.publish(SLIDE), "touch");
  await winThreeDisks(firefox, `${OFFLINE}#/hanoi?disks=3`, "mouse");
});

test("in WebKit, Hanoi is won on the site and in a scaled element, a table answers, and a lesson's task is done", async ({ webkit, server }) => {
  await expectPreloadUsed(webkit, server);
  await winThreeDisks(webkit, `${server.url}#/hanoi?disks=3`, "mouse");
  await winThreeDisks(webkit, server.publish(SLIDE), "mouse");

  await webkit.open(`${server.url}#/table?op=mul`);
  await webkit.click('[data-cell="5,7"]');
  await expect.poll(() => webkit.text("[data-explanation]")).toMatch(/5\s*⊗\s*7\s*=\s*13/);

  await webkit.open(server.publish(hostPage(`${SCRIPT}<nimtower-lesson name="nim-addition"></nimtower-lesson>`)));
  await webkit.click('[data-spot="1,1"]');
  await expect.poll(() => webkit.run('return find("nimtower-lesson").shadowRoot.querySelectorAll("[data-heap]").length')).toBe(1);
  await webkit.click("[data-heap]");
  await expect.poll(() => webkit.run('return find("nimtower-lesson").state.done')).toBe(1);
});
