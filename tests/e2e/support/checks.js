import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Fails on anything that axe finds against WCAG 2.2 AA. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze();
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
