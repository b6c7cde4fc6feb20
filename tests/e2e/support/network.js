import { expect } from "@playwright/test";

/** Keeps the page waiting for an address, which it must ask for exactly once. */
export async function holdBack(page, address) {
  const held = [];
  await page.route(address, (route) => held.push(route));
  const expectOneRequest = () => expect.poll(() => held.length).toBe(1);
  return {
    expectOneRequest,
    async release() {
      await expectOneRequest();
      await held[0].continue();
    },
  };
}
