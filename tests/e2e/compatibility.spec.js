// What has been published keeps working.
import { LINKS, SNIPPETS } from "./fixtures/published.js";
import { expect, SCRIPT, test } from "./support/index.js";

async function expectShown(scope, { link, shows = "[data-widget]", lacks }) {
  await expect(scope.locator(shows).first(), link).toBeAttached();
  await expect(scope.getByRole("alert"), link).toHaveCount(0);
  if (lacks) await expect(scope.locator(lacks), link).toHaveCount(0);
}

/** Puts the element into the page that has the link's options as its attributes. */
function mountLike(link) {
  const [, page, name, query] = link.match(/^#?\/?(\w*)\/?([\w-]*)\??(.*)$/);
  const element = document.createElement(`nimtower-${page.replace(/s$/, "") || "hanoi"}`);
  for (const option of new URLSearchParams(`${query}&name=${name}`.replaceAll("+", "%2B"))) element.setAttribute(...option);
  document.querySelector("main").replaceChildren(element);
  return element.ready;
}

test("every published link opens on the site", async ({ page }) => {
  await page.goto("#/privacy");
  for (const entry of LINKS) {
    const before = await page.locator("[data-widget]").first().elementHandle();
    await page.evaluate((link) => (location.hash = link), entry.link);
    await before.waitForElementState("hidden");
    await expectShown(page, entry);
  }
});

test("the same options give the published state, as attributes", async ({ page, host }) => {
  await host(SCRIPT);
  for (const entry of LINKS.filter(({ state }) => state)) {
    await page.evaluate(mountLike, entry.link);
    const state = () => page.evaluate(() => document.querySelector("main > *").state);
    await expect.configure({ soft: true }).poll(state, entry.link).toMatchObject(entry.state);
    await expectShown(page, entry);
  }
});

for (const [index, snippet] of SNIPPETS.entries()) {
  test(`published snippet ${index + 1} works`, async ({ page, host, server }) => {
    await host(snippet.html.replaceAll("SITE/", server.url), { foreign: true });
    await expectShown(snippet.html.startsWith("<iframe") ? page.frameLocator("iframe") : page, snippet);
  });
}
