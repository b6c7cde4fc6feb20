// The site's start, on a connection that filters or stalls.
import { expect, holdBack, test } from "./support/index.js";

const WHOLE_APP = /nimtower\.js\?/;
const MAIN_MODULE = /\.wasm$|\/parts\/main-/;

/** Makes the page load the whole app's script, also in a development build. */
const withoutModule = (page) => page.route(MAIN_MODULE, (route) => route.abort());

test("a filter's page in place of the script ends in a message", async ({ page, watchdog }) => {
  watchdog.tolerate(/Unexpected token|ERR_FAILED/);
  await withoutModule(page);
  await page.route(WHOLE_APP, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Blocked</h1>" }));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.goto("#/table");
  await expect(page.getByRole("alert")).toContainText("filter");
  await expect(page.getByText("Loading")).toBeHidden();
});

for (const [name, stalled] of [["script", WHOLE_APP], ["main module", MAIN_MODULE], ["part", /\/parts\/hanoi-/]]) {
  test(`a stalled ${name} ends in a message, and is still used when it comes`, async ({ page, watchdog }) => {
    watchdog.tolerate(/ERR_FAILED/);
    if (stalled === WHOLE_APP) await withoutModule(page);
    const late = await holdBack(page, stalled);
    await page.clock.install();
    await page.goto("", { waitUntil: "commit" });
    await late.expectOneRequest();
    await page.clock.fastForward(20_000);
    await expect(page.getByRole("alert")).toContainText("has not started");
    await late.release();
    await expect(page.locator("[data-disk]")).toHaveCount(4);
    await expect(page.locator("html")).not.toHaveAttribute("data-failed");
  });
}
