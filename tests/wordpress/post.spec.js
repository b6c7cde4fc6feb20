// Run by `cargo xtask test wordpress`.
import { clickMoves, expect, expectDisks, test as base } from "../e2e/support/index.js";
import { snippets } from "../e2e/support/manual.js";
import { wordpress } from "./wordpress.js";

const test = base.extend({ wordpress });

test("snippets in Custom HTML blocks stand in the text column, and play", async ({ page, server, watchdog, wordpress }) => {
  watchdog.allowOrigin(wordpress.origin);
  watchdog.tolerate(/favicon\.ico/);
  await page.goto("#/hanoi?disks=3");
  await page.locator('[data-action="share"]').click();
  const fields = () => page.locator("input, textarea").evaluateAll((all) => all.map((field) => field.value));
  await expect.poll(fields).toContainEqual(expect.stringContaining("<iframe"));
  const shared = (await fields()).find((value) => value.startsWith("<iframe"));
  const { iframe, elements } = snippets(server.url);
  const blocks = [shared, iframe, elements].map((html) => `<!-- wp:html -->\n${html}\n<!-- /wp:html -->`);
  await page.goto(await wordpress.publish(`<!-- wp:paragraph --><p id="text">Try it.</p><!-- /wp:paragraph -->${blocks.join("")}`));

  const { x, width } = await page.locator("#text").boundingBox();
  const embeds = page.locator("iframe, nimtower-hanoi, nimtower-table");
  await expect(embeds).toHaveCount(4);
  for (const embed of await embeds.all()) expect(await embed.boundingBox()).toMatchObject({ x, width });
  for (const scope of [page.locator("iframe").first().contentFrame(), page]) {
    await clickMoves(scope, "AC");
    await expectDisks(scope, "CAA");
  }
});
