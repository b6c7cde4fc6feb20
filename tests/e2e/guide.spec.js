import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";

const PAGES = readdirSync(join(ROOT, "content/en/guide")).map((file) => file.replace(".md", ""));
const PHONE = { width: 360, height: 640 };

const route = (id) => (id === "index" ? "#/guide" : `#/guide/${id}`);
const title = (page) => page.locator(".guide header :is(h1, h2)");
const textOf = (page) => page.locator(".guide").textContent();

/** Formulas and tables may scroll inside their frames, but none should need to on a phone. */
async function expectNothingCutOff(page) {
  const cutOff = (frames) => frames.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
  expect(await page.locator(".guide :is(.table, math[display], p)").evaluateAll(cutOff)).toEqual([]);
}

for (const [lang, theme] of [
  ["de", "dark"],
  ["en", "light"],
]) {
  test(`every page is accessible and fits a phone, and the plain edition says the same (${lang})`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(PHONE);
    const texts = new Map();
    for (const id of PAGES) {
      await page.goto(`${route(id)}?lang=${lang}&theme=${theme}`);
      await expect.poll(async () => [...texts.values()].includes(await textOf(page))).toBe(false);
      texts.set(id, await textOf(page));
      await expectNoOverflow(page);
      await expectNothingCutOff(page);
      await expectAccessible(page);
    }
    for (const id of PAGES) {
      await page.goto(`guide/${lang}/${id}.html`);
      expect(await textOf(page)).toBe(texts.get(id));
      await expectNoOverflow(page);
    }
    await expectAccessible(page);
  });
}

test("the chapters can be read in order by keyboard, each from its top", async ({ page }) => {
  await page.goto("#/guide?lang=en");
  const chapters = page.locator(".chapters a");
  await expect(chapters).toHaveCount(PAGES.length - 1);
  const titles = await chapters.evaluateAll((links) => links.map((link) => link.firstChild.textContent));
  for (const [index, name] of titles.entries()) {
    await (index === 0 ? chapters.first() : page.locator("a[rel=next]")).press("Enter");
    await expect(title(page)).toHaveText(name);
    await expect(title(page)).toBeInViewport();
    await expect(page).toHaveTitle(`${name} – Nimtower`);
    await expect(page.locator(".guide nav [aria-current=page]")).toHaveText(name);
  }
  await expect(page.locator("a[rel=next]")).toHaveCount(0);
  await expectAccessible(page);
});

test("a claim's link sets up its position, and Back returns to the page", async ({ page }) => {
  await page.goto("#/guide/positions?lang=en");
  await page.getByRole("link", { name: "this position", exact: true }).click();
  for (const [index, peg] of [..."BACA"].entries()) {
    await expect(page.locator(`[data-disk="${index + 1}"]`)).toHaveAttribute("data-on", peg);
  }
  await page.goBack();
  await expect(title(page)).toHaveText("From any position");
});

test("switching the language keeps the page, and regroups its numbers", async ({ page }) => {
  await page.goto("#/guide/History?lang=en");
  await expect(page.locator(".guide blockquote")).toContainText("18,446,744,073,709,551,615");
  await page.getByRole("button", { name: "Deutsch" }).click();
  await expect(page.locator(".guide blockquote")).toContainText("18.446.744.073.709.551.615");
});

test("an unknown page gives a message over the table of contents", async ({ page }) => {
  await page.goto("#/guide/<b>chess?lang=en");
  await expect(page.getByRole("alert")).toContainText("“<b>chess” is not a valid value for the option “page”. It takes one of these: rules, recursion");
  await expect(page.locator(".chapters")).toBeVisible();
});

test("in an iframe, pages turn in place and set-ups open the site", async ({ page, host, server }) => {
  const source = `${server.url}#/guide/rules?embed=1&lang=de`;
  await host(`<iframe title="Guide" src="${source}" width="800" height="600"></iframe>`, { foreign: true });
  const frame = page.frameLocator("iframe");
  await frame.locator("a[rel=next]").click();
  await expect(title(frame)).toHaveText("Befreie die größte Scheibe");
  await expect(frame.locator(".masthead")).toHaveCount(0);

  const opened = page.waitForEvent("popup");
  await frame.getByRole("link", { name: "vier Scheiben", exact: true }).click();
  await expect(await opened).toHaveURL(`${server.url}#/hanoi?disks=4&lang=de`);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the start page leads to the plain edition, which has both languages", async ({ page, server }) => {
    await page.goto("");
    await page.getByRole("link", { name: "the guide", exact: true }).click();
    await page.getByRole("link", { name: /^Variants/ }).click();
    await expect(page).toHaveTitle("Variants – Nimtower");
    await expect(page.locator("figure rect").first()).not.toHaveCSS("fill", "rgb(0, 0, 0)");
    await expect(page.locator("link[hreflang=de]")).toHaveJSProperty("href", `${server.url}guide/de/variants.html`);

    await page.getByRole("link", { name: "Deutsch" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await page.getByRole("link", { name: "Acht Scheiben" }).click();
    await expect(page).toHaveURL(`${server.url}index.html#/hanoi?pegs=4&disks=8&lang=de`);
  });
});
