// The manual's snippets in real reveal.js and MkDocs.
import { execFile } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { allReady, centre, clickMoves, expect, expectDisks, ROOT, SCRIPT, test, touchscreen } from "./support/index.js";
import { snippets } from "./support/manual.js";

test.describe("reveal.js", () => {
  test.use({ hasTouch: true });

  /** Opens a deck at its second slide of three, and gives a function for the slide's number. */
  async function openDeck(page, server, slide) {
    for (const name of ["reveal.js", "reveal.css"]) server.publish(await readFile(join(ROOT, "node_modules/reveal.js/dist", name)), { name });
    const deck = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="reveal.css">${SCRIPT}
      <div class="reveal"><div class="slides"><section>First</section><section><h2>Try it</h2>${slide}</section><section>Last</section></div></div>
      <script src="reveal.js"></script><script>ready = Reveal.initialize({ transition: "none" })</script>`;
    await page.goto(`${server.publish(deck)}#/1`);
    await page.evaluate("ready.then(() => {})");
    await allReady(page);
    return () => page.evaluate("Reveal.getIndices().h + 1");
  }

  test("a finger drags a disk without turning the slide, and turns it beside the widget", async ({ page, server }) => {
    const slide = await openDeck(page, server, '<nimtower-hanoi disks="3"></nimtower-hanoi>');
    const touch = await touchscreen(page);
    await touch.drag(page.locator('[data-disk="1"]'), page.locator('[data-peg="C"]'));
    await expectDisks(page, "CAA");
    expect(await slide()).toBe(2);
    const heading = await centre(page.getByRole("heading", { name: "Try it" }));
    await touch.drag(heading, { ...heading, x: heading.x - 300 });
    await expect.poll(slide).toBe(3);
  });

  test("a focused table keeps the arrow keys, and leaves a clicker's keys to the deck", async ({ page, server }) => {
    const slide = await openDeck(page, server, '<nimtower-table size="8"></nimtower-table>');
    for (const [key, turnedTo] of [["PageDown", 3], ["PageUp", 1]]) {
      await page.evaluate("Reveal.slide(1)");
      await page.locator('[data-cell="2,2"]').click();
      await page.keyboard.press("ArrowRight");
      await expect(page.locator("nimtower-table")).toHaveJSProperty("state.column", 3);
      expect(await slide()).toBe(2);
      await page.keyboard.press(key);
      await expect.poll(slide).toBe(turnedTo);
    }
  });
});

test("both snippets work in a page of MkDocs", async ({ page, server, serveFolder }) => {
  const project = test.info().outputPath("notes");
  const { iframe, elements } = snippets(server.url);
  await mkdir(join(project, "docs"), { recursive: true });
  await writeFile(join(project, "mkdocs.yml"), "site_name: Notes\nplugins: []\ntheme: { name: mkdocs, highlightjs: false }\n");
  await writeFile(join(project, "docs/index.md"), `# Towers\n\n${iframe}\n${elements}`);
  await promisify(execFile)(process.env.MKDOCS ?? "mkdocs", ["build", "--quiet"], { cwd: project });
  const notes = await serveFolder(join(project, "site"));
  await page.goto(notes.url);
  for (const scope of [page.frameLocator("iframe"), page]) {
    await clickMoves(scope, "AC");
    await expectDisks(scope, "CAA");
  }
  await page.locator('[data-cell="3,9"]').click();
  await expect(page.locator("nimtower-table")).toHaveJSProperty("state.column", 9);
});
