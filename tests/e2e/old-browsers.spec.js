// Safari 15.4 as simulated in Chromium, and browsers that are older still.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ALL_ELEMENTS, allReady, DIST, expect, hostPage, SCRIPT, test, winTwoDisks } from "./support/index.js";
import { becomeOldSafari } from "./support/old-safari.js";

/** The place, size and colours of all that the widgets draw. */
function looks(page) {
  return page.locator('[part="frame"], [part="frame"] *').evaluateAll((elements) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const channels = (color) => {
      canvas.fillStyle = "#808080";
      canvas.fillRect(0, 0, 1, 1);
      canvas.fillStyle = color;
      canvas.fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 1, 1).data];
    };
    return elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { color, backgroundColor, fill, stroke } = getComputedStyle(element);
      return { name: `${element.localName}.${element.getAttribute("class")}`, numbers: [x, y, width, height, ...[color, backgroundColor, fill, stroke].flatMap(channels)] };
    });
  });
}

async function expectSameLooks(modern, old) {
  const differences = async () => {
    const [expected, actual] = [await looks(modern), await looks(old)];
    if (expected.length === 0 || expected.length !== actual.length) return [`${actual.length} elements for ${expected.length}`];
    const differ = (one, other) => one.numbers.some((number, index) => Math.abs(number - other.numbers[index]) > 3);
    return expected.flatMap((it, index) => (differ(it, actual[index]) ? `${it.name}: ${actual[index].numbers} for ${it.numbers}` : [])).slice(0, 5);
  };
  await expect.poll(differences).toEqual([]);
}

test.describe("Safari 15.4", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("every element looks as in a new browser, at each width, in both themes and the host's colours", async ({ page, context, server }) => {
    const old = await context.newPage();
    await old.addInitScript(becomeOldSafari);
    const url = server.publish(hostPage(`${SCRIPT}<div id="column" style="--nimtower-accent: #7a1fa2">${ALL_ELEMENTS}</div>`));
    for (const tab of [page, old]) await tab.goto(url).then(() => allReady(tab));
    for (const [width, colorScheme] of [[1240, "light"], [744, "dark"], [340, "light"]]) {
      for (const tab of [page, old]) {
        await tab.emulateMedia({ colorScheme });
        await tab.locator("#column").evaluate((column, width) => (column.style.width = `${width}px`), width);
      }
      await expectSameLooks(page, old);
    }
  });

  test("the site looks as in a new browser on each page, and a game is won", async ({ page, context }) => {
    const old = await context.newPage();
    await old.addInitScript(becomeOldSafari);
    for (const tab of [page, old]) await tab.setViewportSize({ width: 768, height: 1024 });
    for (const route of ["hanoi?disks=2", "table?cell=5,7", "guide/variants", "hanoi?disks=2"]) {
      for (const tab of [page, old]) await tab.goto(`#/${route}`);
      await old.locator(`[data-widget="${route.match(/\w+/)}"]`).waitFor();
      await expectSameLooks(page, old);
    }
    await winTwoDisks(old);
  });

  test("where a CSP forbids the styles that it needs, an element says so and links to the site", async ({ page, host, watchdog }) => {
    watchdog.tolerate(/inline style/);
    await page.addInitScript(becomeOldSafari);
    await host(`<script src="nimtower.js"></script><nimtower-hanoi site="https://example.org/"></nimtower-hanoi>`, { headers: { "content-security-policy": "style-src 'self'" } });
    await expect(page.getByRole("alert")).toContainText("16.4");
    await expect(page.getByRole("link")).toBeVisible();
  });
});

test("an older browser is told so, on the site, in the offline file and in an element", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...parts) => !parts[0].includes(":has(") && supports(...parts);
    for (const type of [Element, DocumentFragment]) delete type.prototype.replaceChildren;
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText(/too old.*15\.4/);
  await page.goto(`${pathToFileURL(join(DIST, "nimtower-offline.html"))}#/table?lang=de`);
  await expect(page.getByRole("alert")).toContainText("zu alt");
  await host(`${SCRIPT}<nimtower-hanoi></nimtower-hanoi>`);
  await expect(page.getByRole("alert")).toContainText("too old");
});
