import { readFile } from "node:fs/promises";
import { expect, test } from "./support/index.js";

/** The rows of a reference table, without its comment and header. */
async function rows(name) {
  const table = await readFile(`crates/core/tests/fixtures/${name}.tsv`, "utf8");
  const lines = table.trim().split("\n").slice(2);
  return lines.map((line) => line.split("\t"));
}

/** What a call resolves to for each argument, or the code and message of its refusal. */
const answers = (page, name, list) =>
  page.evaluate(
    async ([name, list]) => {
      const refusal = ({ code, message }) => `${code}: ${message}`;
      const found = [];
      for (const argument of list) found.push(await window.Nimtower[name](argument).catch(refusal));
      return found;
    },
    [name, list],
  );

test.beforeEach(({ host }) => host('<script src="nimtower.js"></script>'));

test("distance gives every reference row", async ({ page }) => {
  test.slow();
  const table = await rows("hanoi-distances");
  expect(table).toHaveLength(204);
  const puzzles = table.map(([rules, pegs, start, goal]) => ({ rules, pegs: Number(pegs), start, goal }));
  expect(await answers(page, "distance", puzzles)).toEqual(table.map((row) => ({ distance: row[4], exact: true })));
});

test("distance gives the Frame–Stewart count for every tower", async ({ page }) => {
  const exactDisks = [64, 64, 10, 9, 8, 7];
  const table = await rows("frame-stewart");
  const towers = table.flatMap(([disks, ...counts]) =>
    counts.map((distance, index) => [
      { disks, pegs: index + 3 },
      { distance, exact: disks <= exactDisks[index] },
    ]),
  );
  const found = await answers(page, "distance", towers.map(([puzzle]) => puzzle));
  expect(found).toEqual(towers.map(([, answer]) => answer));
});

test("distance has the options' defaults and limits", async ({ page }) => {
  const puzzles = [undefined, { goal: "any", disks: null }, { disks: 65 }, { rules: "cyclic", pegs: 4, disks: 13 }, "3"];
  expect(await answers(page, "distance", puzzles)).toEqual([
    { distance: "15", exact: true },
    { distance: "15", exact: true },
    expect.stringMatching(/^bad-option: .*disks.*64/),
    expect.stringMatching(/^too-many-disks: .*12/),
    expect.stringMatching(/^bad-argument: /),
  ]);
});

test("a search can be aborted", async ({ page }) => {
  const code = await page.evaluate(() => {
    const controller = new AbortController();
    const search = window.Nimtower.distance({ rules: "cyclic", pegs: 4, disks: 12 }, { signal: controller.signal });
    setTimeout(() => controller.abort());
    return search.catch((error) => error.code);
  });
  expect(code).toBe("aborted");
});

test("parseMoves reads lists, and names what it can't read", async ({ page }) => {
  const texts = ["1. A → C\n2. a b", "[(0, 2), (0, 1)]", "", "AC\nA -> X", "1 3\n1 1 3", "Hello", 7];
  expect(await answers(page, "parseMoves", texts)).toEqual([
    ["AC", "AB"],
    ["AC", "AB"],
    [],
    expect.stringMatching(/^unknown-peg: Line 2 /),
    expect.stringMatching(/^ambiguous-line: Line 2 /),
    expect.stringMatching(/^no-moves: /),
    expect.stringMatching(/^bad-argument: /),
  ]);
});

test("parseMoves takes a puzzle, which explains what the text leaves open", async ({ page }) => {
  const found = await page.evaluate(() => {
    const read = (puzzle) => window.Nimtower.parseMoves("BAA\nBCA\nCCA\nCCB", { puzzle }).catch(({ code }) => code);
    return Promise.all([{ disks: 3 }, { disks: 99 }, 3].map(read));
  });
  expect(found).toEqual([["AB", "AC", "BC", "AB"], "bad-option", "bad-argument"]);
});

test("parseMoves reads up to its limits", async ({ page }) => {
  test.slow();
  const found = await page.evaluate(async () => {
    const count = (text) => window.Nimtower.parseMoves(text).then(({ length }) => length, ({ code }) => code);
    const list = "AC ".repeat(2 ** 20 - 1);
    return [await count(list), await count(`${list}CA`), await count(" ".repeat(2 ** 26 + 1))];
  });
  expect(found).toEqual([1_048_575, "too-many-moves", "list-too-large"]);
});
