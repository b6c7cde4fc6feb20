// The pages for search engines, and running a copy of one's own.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { clickMoves, DIST, expect, expectAccessible, expectDisks, expectNoOverflow, PHONE, test } from "./support/index.js";

const withSettings = (page, body) => page.route("**/site.json", (route) => route.fulfill({ body }));
const footer = (page) => page.getByRole("contentinfo");

test.describe("pages for search engines", () => {
  test.use(PHONE);

  test("each is playable at once, in its own language, and keeps its progress", async ({ page }) => {
    await page.goto("de/");
    await expect(page).toHaveTitle(/^Türme von Hanoi/);
    await expect(page.locator('[data-disk="4"]')).toBeInViewport();
    await expect(page.locator('[part="frame"]')).toHaveAttribute("lang", "de");
    await clickMoves(page, "AC");
    await expectDisks(page, "CAAA");
    await page.reload();
    await expectDisks(page, "CAAA");
    for (const [path, ready] of [["de/", "[data-disk]"], ["en/tables.html", "[data-cell]"], ["de/lessons/nim-addition.html", "[data-heap]"], ["de/host.html", "#download"], ["guide/", "li a"]]) {
      await page.goto(path);
      await page.locator(ready).first().waitFor();
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expectNoOverflow(page);
      await expectAccessible(page);
    }
  });

  test.describe("without scripts", () => {
    test.use({ javaScriptEnabled: false });

    test("the game's page leads to a lesson's text and to the tables", async ({ page }) => {
      await page.goto("en/");
      await page.getByRole("link", { name: "Nim and its addition" }).click();
      await page.getByText("The whole lesson as text").click();
      await expect(page.getByRole("heading", { name: "The last token wins" })).toBeVisible();
      await footer(page).getByRole("link", { name: "Tables" }).click();
      await expect(page.getByRole("row", { name: "5 0 5 10 15 2 7 8 13", exact: true })).toBeVisible();
    });
  });
});

test("site.json names the operator, and sets the language for those who have chosen none", async ({ page }) => {
  await withSettings(page, JSON.stringify({ operator: "<b>Lucas-Schule", imprint: "/impressum.html", language: "de" }));
  await page.goto("");
  await expect(footer(page)).toContainText("Betrieben von <b>Lucas-Schule");
  await expect(footer(page).getByRole("link", { name: "Impressum" })).toHaveAttribute("href", "/impressum.html");
  await page.locator('[data-action="language"]').click();
  await page.reload();
  await expect(footer(page)).toContainText("Run by");
});

test("the pages for search engines name the operator too, and follow no script's address", async ({ page, server }) => {
  await withSettings(page, JSON.stringify({ operator: "<b>Lucas-Schule", imprint: "impressum.html", source: "javascript:go()" }));
  for (const path of ["de/", "de/lessons/nim-addition.html", "guide/de/index.html"]) {
    await page.goto(path);
    const foot = page.locator("body > footer");
    await expect(foot.getByText("Betrieben von <b>Lucas-Schule")).toBeVisible();
    await expect(foot.getByRole("link", { name: "Impressum" })).toHaveAttribute("href", `${server.url}impressum.html`);
    await expect(foot.getByText(/Quelltext|Datenschutzerklärung/).filter({ visible: true })).toHaveCount(0);
  }
});

test("a faulty site.json is named, and the site still runs", async ({ page }) => {
  await withSettings(page, '{"operator": "School",}');
  await page.goto("");
  await expect(footer(page).getByRole("alert")).toContainText("site.json is not valid JSON");
  await clickMoves(page, "AC");
  await expectDisks(page, "CAAA");
});

test("the zip is a site that runs, and offers the same zip without its operator's settings", async ({ page, watchdog, serveFolder }) => {
  async function downloadFrom(site) {
    await page.goto(site);
    await clickMoves(page, "AC");
    await expectDisks(page, "CAAA");
    await footer(page).getByRole("link", { name: "Host it yourself" }).click();
    await page.waitForLoadState();
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
    return unzipSync(await readFile(await download.path()));
  }
  const files = await downloadFrom("");
  expect(Buffer.from(files["licences.txt"]).toString()).toMatch(/^yew \d.*^xz-decompress \d|^xz-decompress \d.*^yew \d/ms);
  const folder = test.info().outputPath("copy");
  for (const [name, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), name === "site.json" ? '{"operator": "School"}' : bytes);
  }
  const copy = await serveFolder(folder);
  watchdog.tolerate(/404.*nimtower-site\.zip/);
  const again = await downloadFrom(copy.url);
  expect(Object.keys(again).sort()).toEqual(Object.keys(files).sort());
  for (const name in again) expect(Buffer.compare(again[name], await readFile(join(DIST, name))), name).toBe(0);
});
