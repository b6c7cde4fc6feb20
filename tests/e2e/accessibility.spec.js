// WCAG 2.2 AA on every route. Each is loaded once; language, theme, size and media change in place.
import { expectStatesShow, expectTabReachesAll, recordMotion } from "./support/access.js";
import { TWO_TASKS } from "./support/assignment.js";
import { expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";

const DESKTOP = { width: 1280, height: 720 };
/** The desktop at 200%, and at the 400% to which text must reflow. */
const ZOOMED = [{ width: 640, height: 360 }, { width: 320, height: 256 }];

const button = (action) => `[data-action="${action}"]`;
const A_TO_B = ['[data-peg="A"]', '[data-peg="B"]'];

/** A name, an address, and what to press there, so that the page is checked in use. */
const ROUTES = [
  ["Hanoi", "#/hanoi", ...A_TO_B, button("hint"), button("setup")],
  ["Hanoi, solved", "#/hanoi?disks=1&goal=B", ...A_TO_B, button("review")],
  ["Hanoi's views", "#/hanoi?disks=3&views=moves,recursion,binary,graph", ...A_TO_B],
  ["blind Hanoi", "#/hanoi?mode=blind", button("run")],
  ["the race", "#/hanoi?mode=race", ...A_TO_B],
  ["the duel", "#/hanoi?mode=duel", ...A_TO_B],
  ["the legend", "#/hanoi?mode=legend", button("share")],
  ["the levels", "#/hanoi?level=2", button("challenges")],
  ["programming", "#/code"],
  ["the table", "#/table?op=mul&size=8&cell=5,7", button("setup")],
  ["the quiz", "#/table?mode=quiz&size=8&seed=1", button("check")],
  ["the table of 256", "#/table?op=mul&size=256&cell=20,7"],
  ["Nim", "#/nim?opponent=human", button("hint"), button("explain"), button("setup")],
  ["a coin game", "#/nim?game=corners&seed=1", button("hint")],
  ["Wythoff's game", "#/nim?game=wythoff&heaps=4,6", button("hint")],
  ["a game graph", "#/nim?game=graph&edges=a-b,a-c,b-c&tokens=a"],
  ["the calculator", "#/calc?expr=5*7"],
  ["the lessons", "#/lessons"],
  ["a lesson", "#/lessons/hanoi-first-tower", ...A_TO_B, button("next")],
  ["a worksheet", "#/lessons/nim-addition?view=worksheet"],
  ["the guide", "#/guide"],
  ["a chapter", "#/guide/recursion"],
  ["the teacher's page", "#/teach"],
  ["an assignment in the making", `#/teach?tasks=${TWO_TASKS}`],
  ["an assignment", `#/assignment?tasks=${TWO_TASKS}`, ...A_TO_B],
  ["privacy", "#/privacy"],
];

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
  await page.goto(address);
  await page.locator("main .nimtower").first().waitFor();
  for (const control of controls) await page.locator(control).first().press("Enter");
}

const motion = (page) => page.evaluate(() => window.motion);

for (const [name, address, ...controls] of ROUTES) {
  test(`${name} can be used by everyone`, async ({ page }) => {
    await use(page, address, controls);
    await checkLanguage(page, "en");
    await page.locator(button("language")).press("Enter");
    await checkLanguage(page, "de");
    expect(await motion(page), "what moved although motion is reduced").toEqual([]);
  });
}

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
