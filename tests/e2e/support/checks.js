import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Runs in the page. Text that is fading in has no contrast yet. */
function nothingIsFading() {
  const roots = [document];
  for (const root of roots) roots.push(...[...root.querySelectorAll("*")].flatMap((element) => element.shadowRoot ?? []));
  const fades = ({ effect, playState }) =>
    playState === "running" && effect.getComputedTiming().endTime !== Infinity && effect.getKeyframes().some((frame) => "opacity" in frame || "color" in frame || "backgroundColor" in frame);
  return !roots.some((root) => root.getAnimations().some(fades));
}

/** Waits until no part of the page says "Loading …". */
export const allHasLoaded = (page) => expect(page.locator(".waiting")).toHaveCount(0);

/** Fails on anything that axe finds against WCAG 2.2 AA, or against `only` these of its rules. */
export async function expectAccessible(page, { only } = {}) {
  await expect.poll(() => page.evaluate(nothingIsFading), "every fade has ended").toBe(true);
  // The legacy mode spares a second tab for each run, and misses only frames from other origins.
  const axe = new AxeBuilder({ page }).setLegacyMode(page.frames().length === 1);
  const { violations } = await (only ? axe.withRules(only) : axe.withTags(WCAG_22_AA)).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Fails if the page or frame can be scrolled sideways. */
export async function expectNoOverflow(page) {
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow), "pixels of sideways overflow").toBeLessThanOrEqual(0);
}
