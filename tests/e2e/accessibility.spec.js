// WCAG 2.2 AA on every route. Each is loaded once; language, theme, size and media change in place.
import { expectStatesShow, expectTabReachesAll, recordMotion } from "./support/access.js";
import { expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";
import { A_TO_B, INNER_SCREENS, ROUTES, button, goTo } from "./support/screens.js";

const DESKTOP = { width: 1280, height: 720 };
/** The desktop at 200%, and at the 400% to which text must reflow. */
const ZOOMED = [{ width: 640, height: 360 }, { width: 320, height: 256 }];
/** Upright, where bars and sheets stick to the bottom. */
const SMALL_PHONE = { width: 320, height: 568 };
/** The inner screens get the routes' whole check only on request, since it takes five times as long. */
const IS_THOROUGH = Boolean(process.env.ACCESS_THOROUGH);

test.use({ deviceScaleFactor: 2, contextOptions: { reducedMotion: "reduce" } });

/** The theme changes only colours, and the keys are tried once at each of the two layouts. */
async function checkLanguage(page, lang) {
  await expect(page.locator("html")).toHaveAttribute("lang", lang);
  for (const size of ZOOMED) {
    await page.setViewportSize(size);
    await expectNoOverflow(page);
  }
  await page.setViewportSize(lang === "de" ? ZOOMED[0] : DESKTOP);
  await page.emulateMedia({ colorScheme: "light" });
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page, { only: ["color-contrast", "link-in-text-block"] });

  await page.emulateMedia({ forcedColors: lang === "de" ? "none" : "active" });
  await expectStatesShow(page);
  await expectTabReachesAll(page);
  await page.emulateMedia({ forcedColors: "none" });
}

async function use(page, address, controls) {
  await page.addInitScript(recordMotion);
  await goTo(page, address, controls);
}

/** A projector's view covers the site's header. */
async function switchLanguage(page) {
  if (await page.locator("[data-presenting]").count()) await page.goto(`${page.url()}&lang=de`);
  else await page.locator(button("language")).press("Enter");
}

const motion = (page) => page.evaluate(() => window.motion);

for (const [name, address, ...controls] of IS_THOROUGH ? [...ROUTES, ...INNER_SCREENS] : ROUTES) {
  test(`${name} can be used by everyone`, async ({ page }) => {
    await use(page, address, controls);
    await checkLanguage(page, "en");
    await switchLanguage(page);
    await checkLanguage(page, "de");
    expect(await motion(page), "what moved although motion is reduced").toEqual([]);
  });
}

test.describe("on a small phone, in German and dark", () => {
  test.use({ viewport: SMALL_PHONE, locale: "de-DE", colorScheme: "dark" });

  for (const [name, address, ...controls] of IS_THOROUGH ? [...ROUTES, ...INNER_SCREENS] : INNER_SCREENS) {
    test(`${name} can be used by everyone`, async ({ page }) => {
      await use(page, address, controls);
      await expectNoOverflow(page);
      await expectTabReachesAll(page);
      // Axe takes a control for too small if most of it happens to be scrolled under a bar or out of a sheet.
      const unfold = (parts) => parts.forEach(({ style }) => Object.assign(style, { position: "static", maxHeight: "none" }));
      await page.locator(".full-window > .toolbox, .full-window .panel, .presenter-bar").evaluateAll(unfold);
      await expectAccessible(page);
    });
  }
});

test("a page of the plain guide can be used by everyone", async ({ page }) => {
  for (const lang of ["en", "de"]) {
    await page.goto(`guide/${lang}/recursion.html`);
    await checkLanguage(page, lang);
  }
});

test("the menu of a zoomed page opens by key, and closes before it covers the focus", async ({ page }) => {
  await page.setViewportSize(ZOOMED[0]);
  await use(page, "#/calc", [button("menu")]);
  await expect(page.getByRole("navigation")).toBeVisible();
  await expectAccessible(page);
  await expectTabReachesAll(page);
  await expect(page.getByRole("navigation")).toBeHidden();
});

test("a disk does move unless motion is reduced", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await use(page, "#/hanoi", A_TO_B);
  await expect.poll(async () => (await motion(page)).join()).toContain("data-disk");
});
