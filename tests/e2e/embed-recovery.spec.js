// Page translators, and the way back from a panic.
import { ALL_ELEMENTS, allReady, clickMoves, expect, expectDisks, SCRIPT, test } from "./support/index.js";

const PANIC = /panicked|unreachable|Sabotage/;

/** Rewraps text as Chrome's translator does, and counts the texts. A rude one ignores `translate`. */
function translate(page, { isRude }) {
  return page.evaluate((isRude) => {
    let count = 0;
    (function visit(parent) {
      for (const node of [...(parent.shadowRoot ?? parent).childNodes]) {
        if (node instanceof Element) visit(node);
        else if (node.data.trim() && parent instanceof HTMLElement && (isRude || parent.translate) && parent.localName !== "script") {
          node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
          count++;
        }
      }
    })(document.body);
    return count;
  }, isRude);
}

/** Makes Yew panic in the middle of the next drawings that move a disk or draw a new one. */
function sabotage(page, times) {
  return page.evaluate((times) => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name === "data-on" && times-- > 0) throw new Error("Sabotage");
      setAttribute.call(this, name, value);
    };
  }, times);
}

test("a translator leaves the widgets alone", async ({ page, host }) => {
  await host(`${SCRIPT}<p>Some text</p>${ALL_ELEMENTS}`);
  await allReady(page);
  expect(await translate(page, { isRude: false })).toBe(1);
});

test("the site goes on after a translator has rewrapped its header and rules", async ({ page }) => {
  await page.goto("#/hanoi?disks=3");
  await clickMoves(page, "AC");
  expect(await translate(page, { isRude: false })).toBeGreaterThan(5);
  await page.locator('[data-action="language"]').click();
  await clickMoves(page, "AB");
  await expectDisks(page, "CBA");
  await page.locator('nav a[href="#/table"]').click();
  await expect(page.locator('[data-cell="5,7"]')).toBeVisible();
});

test("games go on after a translator that ignores translate=no", async ({ page, host, watchdog }) => {
  watchdog.tolerate(PANIC, /failed to insert/);
  await host(SCRIPT + ALL_ELEMENTS);
  await clickMoves(page, "AC");
  expect(await translate(page, { isRude: true })).toBeGreaterThan(256);
  await page.evaluate(() => (document.documentElement.lang = "de"));
  await page.locator('[data-cell="9,12"]').click();
  await expect(page.locator("nimtower-table")).toHaveJSProperty("state.row", 9);
  await clickMoves(page, "AB CB AC BA BC AC");
  await expectDisks(page, "CCC");
});

test("after a panic, every element comes back as it was", async ({ page, host, watchdog }) => {
  watchdog.tolerate(PANIC);
  await host(SCRIPT + ALL_ELEMENTS);
  await page.locator('[data-cell="9,12"]').click();
  await clickMoves(page, "AC");
  const oldCell = await page.locator('[data-cell="0,0"]').elementHandle();
  await sabotage(page, 1);
  await page.locator("nimtower-hanoi").evaluate((game) => game.play("AB").catch(() => {}));
  await expectDisks(page, "CBA");
  expect(await oldCell.evaluate((cell) => cell.isConnected)).toBe(false);
  await expect(page.locator("nimtower-table")).toHaveJSProperty("state.row", 9);
  await clickMoves(page, "CB");
  await expect(page.locator("nimtower-hanoi")).toHaveJSProperty("state.moveCount", "3");
  expect(await page.evaluate(() => Nimtower.evaluate("2*2"))).toBe("3");
});

test("an element that panics at every start ends in a message, not in a loop", async ({ page, host, watchdog }) => {
  watchdog.tolerate(PANIC);
  await host(`${SCRIPT}<nimtower-hanoi></nimtower-hanoi>`);
  await allReady(page);
  await sabotage(page, Infinity);
  await page.locator("nimtower-hanoi").evaluate((game) => game.setAttribute("disks", "5"));
  await expect(page.getByRole("alert").getByRole("link")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("Reload the page");
});

test("a site that panics at every start asks for a reload, and then goes on", async ({ page, watchdog }) => {
  watchdog.tolerate(PANIC);
  await page.goto("#/hanoi?disks=3&lang=de");
  await clickMoves(page, "AC");
  await sabotage(page, Infinity);
  await clickMoves(page, "AB");
  await expect(page.getByRole("alert")).toContainText("Lade die Seite neu");
  await page.reload();
  await expectDisks(page, "CBA");
});

for (const route of ["#/hanoi?disks=3", "#/hanoi?disks=3&embed=1"]) {
  test(`${route} keeps its game through a panic in the module and in the script`, async ({ page, watchdog }) => {
    watchdog.tolerate(PANIC);
    await page.goto(route);
    for (const [move, position] of [["AC", "CAA"], ["AB", "CBA"], ["CB", "BBA"]]) {
      await page.locator('[data-peg="A"]').waitFor();
      const oldRoot = await page.locator("#site").elementHandle();
      await page.locator(`[data-peg="${move[0]}"]`).click();
      await sabotage(page, 1);
      await page.locator(`[data-peg="${move[1]}"]`).click();
      await expect.poll(() => oldRoot.evaluate((root) => root.isConnected)).toBe(false);
      await expectDisks(page, position);
    }
  });
}
