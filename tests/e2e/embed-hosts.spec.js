// Widgets on pages that restrict, scale, style or listen in.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeFile } from "node:fs/promises";
import { ALL_ELEMENTS, allReady, centre, clickMoves, DIST, drag, expect, expectDisks, expectNoOverflow, hostPage, SCRIPT, test, winTwoDisks } from "./support/index.js";

const TWO_DISKS = '<nimtower-hanoi disks="2"></nimtower-hanoi>';
const policy = (rules) => ({ headers: { "content-security-policy": rules } });
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test("an element works from file://", async ({ page }) => {
  const file = test.info().outputPath("page.html");
  await writeFile(file, hostPage(`<script src="${pathToFileURL(join(DIST, "nimtower.js"))}"></script>${TWO_DISKS}`));
  await page.goto(pathToFileURL(file).href);
  await winTwoDisks(page);
});

test("the script works from another origin without CORS headers, whatever the page's charset", async ({ page, host, server }) => {
  const headers = { "content-type": "text/html; charset=windows-1252" };
  await host(`<script src="${server.url}nimtower.js"></script>${TWO_DISKS}`, { foreign: true, headers, lang: "de" });
  await winTwoDisks(page);
  await expect(page.locator('[data-action="undo"]')).toHaveAccessibleName(/^[\p{L} ]+$/u);
});

test("every element works under a CSP that allows nothing inline", async ({ page, host }) => {
  await host(SCRIPT + ALL_ELEMENTS, policy(STRICT));
  await clickMoves(page, "AC");
  await expectDisks(page, "CAA");
  await page.locator('[data-cell="3,9"]').click();
  for (const tool of await page.locator('[part="toolbox"] > .row > button').all()) await tool.click();
  await expect(page.locator('[part="frame"]').first()).toHaveCSS("display", "flex");
});

test("the site works under that CSP too, with all its parts", async ({ page, server, request }) => {
  const url = server.publish(await (await request.get("")).text(), policy(STRICT));
  await page.goto(`${url}#/hanoi?disks=2`);
  await winTwoDisks(page);
  for (const route of ["table", "nim", "calc", "lessons", "guide", "teach"]) {
    await page.locator(`nav a[href="#/${route}"]`).first().click();
    await expect(page.locator(`[data-widget="${route}"]`)).toBeVisible();
  }
});

test("where a CSP forbids wasm, an element links to the site, and an iframe works", async ({ page, host, server, watchdog }) => {
  watchdog.tolerate(/WebAssembly/);
  const iframe = `<iframe src="${server.url}#/hanoi?disks=2&embed=1" width="600" height="600"></iframe>`;
  await host(`${SCRIPT}<nimtower-hanoi disks="2" lang="de">Ask me for a printout.</nimtower-hanoi>${iframe}`, policy("script-src 'self'"));
  await expect(page.getByRole("alert")).toContainText("nicht laufen");
  await expect(page.getByRole("link")).toHaveAttribute("href", `${server.url}#/hanoi?disks=2&lang=de`);
  await expect(page.getByText("printout")).toBeVisible();
  const codes = await page.evaluate(() => {
    const element = document.querySelector("nimtower-hanoi");
    return Promise.all([element.ready, element.play("AB"), Nimtower.evaluate("1")].map((promise) => promise.catch((error) => error.code)));
  });
  expect(codes).toEqual(["unavailable", "unavailable", "unavailable"]);
  await winTwoDisks(page.frameLocator("iframe"));
});

test("without wasm, the site says so and still gives the rules", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
  await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
});

for (const scaling of ["transform: scale(0.5); transform-origin: 30% 0", "zoom: 0.6", "transform: scale(1.4); transform-origin: 0 0"]) {
  test(`a dragged disk follows the pointer under ${scaling}`, async ({ page, host }) => {
    await host(`${SCRIPT}<div style="width: 600px; ${scaling}">${TWO_DISKS}</div>`);
    await allReady(page);
    const [disk, peg] = [page.locator('[data-disk="1"]'), page.locator('[data-peg="C"]')];
    const [from, to] = [await centre(disk), await centre(peg)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x - 20, to.y, { steps: 4 });
    await expect.poll(async () => Math.abs((await centre(disk)).x - (to.x - 20))).toBeLessThan(3);
    await page.mouse.up();
    await expectDisks(page, "CA");
    await drag(page, page.locator('[data-disk="2"]'), page.locator('[data-peg="B"]'));
    await expectDisks(page, "CB");
  });
}

test("keys that a widget uses don't reach the host, and the host's keys don't reach the widget", async ({ page, host }) => {
  await host(`${SCRIPT}${ALL_ELEMENTS}<script>
    heard = [];
    for (const type of ["keydown", "keypress"]) addEventListener(type, (event) => heard.push(event.key));
  </script>`);
  await allReady(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("a", "b");
  await expectDisks(page, "AAA");
  expect(await page.evaluate("heard.splice(0)")).toEqual(["a", "a", "b", "b"]);

  await clickMoves(page, "AC");
  await press("a", "b", "ArrowRight", "Space");
  // Escape is the board's only while it shows a disk in hand.
  await expect(page.locator("[data-disk].held")).toBeVisible();
  await press("Escape");
  await expectDisks(page, "CBA");
  await page.locator('[data-cell="1,1"]').click();
  await press("ArrowRight", "ArrowDown", "End");
  await page.locator("nimtower-calc").getByRole("textbox").first().click();
  await press("n", "Space", "ArrowLeft", "Home", "Enter");
  await page.locator('nimtower-hanoi [data-action="undo"]').focus();
  await press("Space");
  await expectDisks(page, "CAA");
  expect(await page.evaluate("heard")).toEqual([]);
});

test("the host's styles change nothing inside a widget", async ({ page, host }) => {
  const hostile = `<style>html { font-size: 40px } nimtower-hanoi, nimtower-table, nimtower-nim, nimtower-calc, nimtower-lesson, div, p, button, td {
    color: red; font: italic 900 3em/4 cursive; text-transform: uppercase; letter-spacing: 9px; word-spacing: 9px; text-align: right;
    text-indent: 30px; text-shadow: 0 0 9px red; white-space: pre; direction: rtl; cursor: wait; fill: red; stroke: red; list-style: square;
    --ink: red; --page: red; --accent: red; --radius: 0; --space-3: 50px; --light: red; --dark: red }</style>`;
  async function looks(head) {
    await host(SCRIPT + ALL_ELEMENTS, { head });
    await allReady(page);
    return page.locator('[part="frame"], [part="frame"] :is(p, button, text, h2, li, [data-cell="5,7"])').evaluateAll((elements) =>
      elements.map((element) => {
        const { color, font, textTransform, letterSpacing, textAlign, direction, cursor, fill, width, height } = getComputedStyle(element);
        return [element.localName, color, font, textTransform, letterSpacing, textAlign, direction, cursor, fill, width, height].join();
      }),
    );
  }
  expect(await looks(hostile)).toEqual(await looks(""));
});

test("no widget takes the focus, scrolls the page or changes its address uninvited", async ({ page, host, server }) => {
  const frames = ["hanoi", "table?cell=15,15&", "nim?first=opponent&", "calc?expr=1&", "lessons"].map(
    (route) => `<iframe src="${server.url}#/${route}${route.endsWith("&") ? "" : "?"}embed=1"></iframe>`,
  );
  const url = await host(`${SCRIPT}<input><script>document.querySelector("input").focus()</script>
    <div style="height: 2000px"></div>${ALL_ELEMENTS}<nimtower-table size="256" cell="200,200"></nimtower-table>
    <nimtower-hanoi start="random" views="moves,recursion"></nimtower-hanoi>${frames.join("")}`);
  const entries = await page.evaluate(() => history.length);
  for (const frame of page.mainFrame().childFrames()) await frame.locator('[part="frame"]').first().waitFor();
  await page.evaluate(async () => {
    for (const game of document.querySelectorAll("nimtower-hanoi, nimtower-nim")) {
      for (let move = 0; move < 7; move++) await game.hint().then((move) => game.play(move)).catch(() => {});
      await game.reset();
    }
    document.querySelector("nimtower-table").setAttribute("cell", "15,15");
  });
  await allReady(page);
  expect(await page.evaluate(() => [document.activeElement.localName, scrollY, location.href, history.length])).toEqual(["input", 0, url, entries]);
});

for (const lang of ["de", "en"]) {
  test(`every element fits a column of 280 px on a wide page, in ${lang}`, async ({ page, host }) => {
    await host(`${SCRIPT}<div id="column" style="width: 280px; overflow: auto">${ALL_ELEMENTS}</div>`, { lang });
    await allReady(page);
    const overflow = () => page.locator("#column").evaluate((column) => column.scrollWidth - column.clientWidth);
    expect(await overflow()).toBe(0);
    for (const tool of await page.locator('[part="toolbox"] > .row > button').all()) {
      await tool.click();
      expect(await overflow(), await tool.textContent()).toBe(0);
    }
    await expectNoOverflow(page);
  });
}

test("an element fills a flex item, and can be hidden", async ({ page, host }) => {
  await host(`${SCRIPT}<div style="display: flex; width: 500px">${TWO_DISKS}</div><nimtower-table hidden></nimtower-table>`);
  await allReady(page);
  expect((await page.locator('[part="frame"]').first().boundingBox()).width).toBe(500);
  await expect(page.locator("nimtower-table")).toBeHidden();
});
