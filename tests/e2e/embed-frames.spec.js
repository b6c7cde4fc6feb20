// Iframe embeds: their messages, their height, and sandboxes.
import { launchOptions } from "./support/chromium.js";
import { clickMoves, expect, expectDisks, expectNoOverflow, test, winTwoDisks } from "./support/index.js";

// Scrollbars take room from the content, which is how a resize loop starts.
test.use({ launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] } });

const LISTENER = "<script>messages = []; addEventListener('message', (event) => messages.push(event.data))</script>";
const iframe = (source, more = 'width="700" height="700"') => `<iframe src="${source}" title="Widget" style="border: 0" ${more}></iframe>`;
const posted = (page, type) => page.evaluate((type) => window.messages.filter((message) => message.type === type), type);

test("an iframe shows only the widget, saves nothing, and tells its parent what happens", async ({ page, host, server }) => {
  await host(LISTENER + iframe(`${server.url}#/hanoi?disks=2&embed=1`) + iframe(`${server.url}#/table?embed=1`), { foreign: true });
  const [hanoi, table] = page.mainFrame().childFrames();
  await winTwoDisks(hanoi);
  await table.locator('[data-cell="5,7"]').click();
  await expect.poll(() => posted(page, "select")).toEqual([{ source: "nimtower", type: "select", detail: { op: "add", size: 16, row: 5, column: 7, value: 2 } }]);
  expect((await posted(page, "move")).map(({ detail }) => detail.position)).toEqual(["BA", "BC", "CC"]);
  expect(await posted(page, "complete")).toMatchObject([{ source: "nimtower", detail: { solved: true, score: 100 } }]);
  await expect(hanoi.getByRole("banner")).toHaveCount(0);
  // The browser denies a foreign frame its storage, so an attempt to save would have been told.
  expect(await hanoi.evaluate(async () => localStorage).catch((error) => error.message)).toContain("denied");
  await expect(hanoi.getByRole("alert")).toHaveCount(0);
});

for (const route of ["hanoi", "table", "nim", "calc", "lessons"]) {
  test(`a parent that follows the height of #/${route} comes to rest with all of it in view`, async ({ page, host, server }) => {
    const canvas = `<script>addEventListener("message", ({ data }) => {
      if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
    })</script>`;
    await host(LISTENER + canvas + iframe(`${server.url}#/${route}?embed=1`, 'width="600" height="150"'), { foreign: true });
    const [frame] = page.mainFrame().childFrames();
    const spare = () => frame.evaluate(() => Math.floor(innerHeight - document.body.getBoundingClientRect().height));
    await frame.locator('[part="frame"]').first().waitFor();
    for (const width of [600, 280, 900]) {
      await page.locator("iframe").evaluate((element, width) => (element.width = width), width);
      await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(width);
      await expect.poll(spare).toBe(0);
      await page.waitForTimeout(300);
      await expectNoOverflow(frame);
    }
    const heights = (await posted(page, "resize")).map(({ detail }) => detail.height);
    expect(heights.length).toBeLessThanOrEqual(6);
    expect(heights.filter((height, index) => height === heights[index - 1])).toEqual([]);
  });
}

for (const route of ["hanoi", "table", "nim", "calc"]) {
  test(`the Share snippet of #/${route} fits its own fixed height`, async ({ page, host }) => {
    await page.goto(`#/${route}`);
    await page.locator('[data-action="share"]').click();
    const snippet = await page.locator('[data-copy="iframe"]').inputValue();
    await host(`<div style="width: 800px">${snippet}</div>`, { foreign: true });
    const main = page.frameLocator("iframe").locator('main:has([part="frame"])');
    await main.waitFor();
    const share = await main.evaluate((main) => main.offsetHeight / innerHeight);
    expect(share).toBeLessThanOrEqual(1);
    expect(share).toBeGreaterThan(0.6);
  });
}

for (const file of ["", "nimtower-offline.html"]) {
  test(`${file || "the site"} plays, shares and navigates in a sandbox that allows only scripts`, async ({ page, host, server, watchdog }) => {
    watchdog.tolerate(/Clipboard API has been blocked/);
    const sandboxed = 'sandbox="allow-scripts" width="1100" height="900"';
    await host(iframe(`${server.url}${file}#/hanoi?disks=3`, sandboxed), { foreign: true });
    const frame = page.frameLocator("iframe");
    await clickMoves(frame, "AC");
    await expect(frame.getByRole("alert")).toContainText("can’t be saved");
    await frame.locator('[data-action="close-notice"]').click();
    await frame.locator('[data-action="share"]').click();
    await frame.getByRole("button", { name: "Copy: Link" }).click();
    await expect(frame.getByText("copy it yourself")).toBeVisible();
    await frame.locator('[data-action="menu"]').click();
    await frame.getByRole("link", { name: "Tables" }).click();
    await frame.locator('[data-cell="5,7"]').first().click();
    await expect(frame.locator("[data-explanation]")).toContainText("5");
    // Memory stands in for the storage.
    await page.mainFrame().childFrames()[0].evaluate(() => (location.hash = "#/hanoi?disks=3"));
    await expectDisks(frame, "CAA");
  });
}

test("an embed works where the history may not be changed", async ({ page }) => {
  await page.addInitScript(() => {
    History.prototype.replaceState = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.goto("#/table?embed=1");
  await page.locator('[data-cell="9,12"]').click();
  await expect(page.locator("[data-explanation]")).toContainText("12");
});
