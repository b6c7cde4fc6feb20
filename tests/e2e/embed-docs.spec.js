// Runs what docs/embedding.md shows and promises, and the demo page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ALL_ELEMENTS, allReady, clickMoves, expect, expectAccessible, expectNoOverflow, ROOT, SCRIPT, test, winTwoDisks } from "./support/index.js";
import { blocks, MANUAL } from "./support/manual.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");

/** The names in code font in the table with this header, in one of its columns. */
function documented(header, column) {
  const rows = MANUAL.split(`${header}\n`)[1].split("\n\n")[0].split("\n");
  return rows.flatMap((row) => [...row.split("|")[column].matchAll(/`(.*?)`/g)].map(([, name]) => name));
}

for (const [index, snippet] of blocks("html").entries()) {
  test(`HTML snippet ${index + 1} works on another site`, async ({ page, host, server }) => {
    await host(snippet.replaceAll("https://example.org/nimtower/", server.url), { foreign: true });
    const scope = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
    await expect(scope.locator('[part="frame"]')).toHaveCount(snippet.match(/<iframe|<nimtower-/g).length);
    await expect(scope.getByRole("alert")).toHaveCount(0);
    if (snippet.includes("<output")) {
      await winTwoDisks(scope);
      await expect(page.locator("output")).toHaveText("100 points");
    }
    if (snippet.includes('"resize"')) await expect(page.locator("iframe")).toHaveAttribute("height", /^\d{3}$/);
    if (snippet.includes("::part")) await expect(page.locator('[data-action="undo"]')).toHaveCSS("text-transform", "uppercase");
  });
}

for (const [index, snippet] of blocks("js").entries()) {
  test(`script ${index + 1} gives the values in its comments, under the documented CSP`, async ({ page, host }) => {
    await host(SCRIPT, { headers: { "content-security-policy": blocks("csp")[0].trim() } });
    const checked = snippet.replace(/^(.*); \/\/ → (.*)$/gm, "pairs.push([$1, $2]);");
    const pairs = await page.evaluate(`(async () => { const pairs = []; ${checked}; return pairs; })()`);
    expect(pairs).toHaveLength(snippet.match(/→/g).length);
    for (const [actual, promised] of pairs) expect(actual).toEqual(promised);
  });
}

test("each documented property changes how something looks", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host(SCRIPT + ALL_ELEMENTS);
  await allReady(page);
  const without = await page.evaluate(
    (properties) => {
      const frames = [...document.querySelectorAll("main > *")].map((element) => element.shadowRoot).filter(Boolean);
      const elements = frames.flatMap((frame) => [...frame.querySelectorAll(":not([data-cell])")]);
      const shown = ["color", "background", "borderColor", "borderRadius", "fill", "stopColor", "font"];
      const looks = () => elements.map(getComputedStyle).flatMap((style) => shown.map((name) => style[name])).join();
      const usual = looks();
      return properties.filter((property) => {
        document.body.style.setProperty(property, /font$/.test(property) ? "fantasy" : /size|radius/.test(property) ? "23px" : "#010203");
        const changed = looks();
        document.body.style.removeProperty(property);
        return changed === usual;
      });
    },
    documented("| Property | Sets |", 1),
  );
  expect(without).toEqual([]);
  const inScript = await page.locator("main > *").evaluateAll((elements) => {
    const sheets = elements.flatMap((element) => element.shadowRoot?.adoptedStyleSheets ?? []);
    return sheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join();
  });
  expect(new Set(inScript.match(/--nimtower-[a-z-]+/g))).toEqual(new Set(documented("| Property | Sets |", 1)));
});

test("each documented part can be styled from the page", async ({ page, host }) => {
  const parts = documented("| Widget | Parts |", 2);
  const style = `<style>${parts.map((part) => `::part(${part}) { order: 7 }`).join("")}</style>`;
  await host(`${style}${SCRIPT}${ALL_ELEMENTS}<nimtower-nim analysis="1" task="Win" first="nobody"></nimtower-nim>
    <nimtower-hanoi mode="blind"></nimtower-hanoi><nimtower-hanoi id="won" disks="1" views="moves"></nimtower-hanoi>
    <nimtower-code disks="1"></nimtower-code>`);
  await page.locator("nimtower-code").evaluate((element) => element.run(`def go():\n  print("go")\n  move("A", "C")\ngo()`));
  await clickMoves(page.locator("#won"), "AC");
  await page.locator('nimtower-table [data-action="share"]').click();
  for (const part of parts) await expect(page.locator(`[part~="${part}"]`).first(), part).toHaveCSS("order", "7");
});

test("the type declarations name the fields of every state", async ({ page, host }) => {
  const types = read("static/types/nimtower.d.ts");
  await host(SCRIPT + ALL_ELEMENTS);
  await allReady(page);
  for (const name of ["Hanoi", "Table", "Nim", "Calc", "Lesson"]) {
    const declared = types.match(new RegExp(`interface ${name}State {(.*?)\n}`, "s"))[1].match(/(?<=^ {2})\w+(?=:)/gm);
    expect(await page.locator(`nimtower-${name.toLowerCase()}`).evaluate(({ state }) => Object.keys(state))).toEqual(declared);
  }
});

test("the demo page works on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("demo.html");
  await allReady(page);
  await expect(page.locator('[part="frame"]')).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await clickMoves(page, "AC AB CB AC BA BC AC");
  await expect(page.locator("#result")).toHaveText("You needed 7 moves, for 100 points out of 100.");
  await expectNoOverflow(page);
  await expectAccessible(page);
});
