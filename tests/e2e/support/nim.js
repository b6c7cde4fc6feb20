import { expect } from "./index.js";

export const spot = (page, at) => page.locator(`[data-spot="${at}"]`);
export const status = (page) => page.locator(".nim-status");

export async function open(page, query) {
  await page.goto(`#/nim?${query}`);
  await expect(status(page)).toBeVisible();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
