import { readFileSync } from "node:fs";
import { expect, test } from "./support/index.js";

const SCRIPT = '<script src="nimtower.js"></script>';
const REFERENCE = new URL("../../crates/core/tests/fixtures/grundy-values.tsv", import.meta.url);

test("Nimtower.grundy gives every row of the reference table", async ({ page, host }) => {
  await host(SCRIPT);
  const rows = readFileSync(REFERENCE, "utf8").trim().split("\n").slice(2);
  expect(rows).toHaveLength(8);
  for (const [game, list] of rows.map((row) => row.split("\t"))) {
    const values = list.split(",").map(Number);
    const found = await page.evaluate((call) => window.Nimtower.grundy(...call), [game, values.length]);
    expect(found, game).toEqual(values);
  }
});

test("Nimtower.grundy keeps to its limit, names what it refuses, and can be aborted", async ({ page, host }) => {
  await host(SCRIPT);
  const ask = (...call) =>
    page.evaluate((call) => window.Nimtower.grundy(...call).then((all) => all.length, (error) => error.code), call);
  expect(await ask("kayles", 0)).toBe(0);
  expect(await ask("kayles", 1_000_000)).toBe(1_000_000);
  for (const count of [1_000_001, 2 ** 32 + 5, 2 ** 53]) expect(await ask("nim", count)).toBe("too-many-values");
  for (const count of [-1, 1.5, NaN, "3", null]) expect(await ask("nim", count)).toBe("bad-count");
  for (const game of ["misere", "ruler", "0.8", "", null]) expect(await ask(game, 5)).toBe("bad-game");

  const abort = () => window.Nimtower.grundy("0.007", 1e6, { signal: AbortSignal.timeout(50) }).catch((error) => error.code);
  expect(await page.evaluate(abort)).toBe("aborted");
});

test("a script plays, hints, undoes and resets, and hears every move", async ({ page, host }) => {
  await host(`${SCRIPT}<nimtower-nim heaps="1,2" seed="9007199254740993"></nimtower-nim>`);
  const seen = await page.locator("nimtower-nim").evaluate(async (game) => {
    const log = [];
    const refusal = (promise) => promise.catch((error) => log.push(error.code));
    document.addEventListener("nimtower:move", ({ detail }) => log.push(`at ${detail.position}`));
    document.addEventListener("nimtower:complete", ({ detail }) => log.push(`${detail.winner} ${detail.score}`));
    await game.ready;
    await refusal(game.play("take one"));
    await refusal(game.play("1:4294967296"));
    log.push(`answer ${await game.play("1:0")}`);
    await refusal(game.hint());
    await game.undo();
    await game.play(await game.hint());
    await game.play(await game.hint());
    const { moves, assisted } = game.state;
    await game.reset();
    return { log: log.filter((line) => !/at (1,0|0,1)/.test(line)), count: moves.length, assisted, last: game.state };
  });
  expect(seen).toEqual({
    log: [
      ...["not-a-move", "illegal-move", "at 0,2", "at 0,0", "opponent 0", "answer 2:0", "game-over"],
      ...["at 1,2", "at 1,1", "at 0,0", "you 100", "at 1,2"],
    ],
    count: 3,
    assisted: true,
    last: { game: "nim", position: "1,2", moves: [], turn: "you", winner: null, nimSum: 3, selected: null, assisted: false },
  });
  await page.locator('[data-action="share"]').click();
  await expect(page.locator('[data-copy="element"]')).toHaveValue(/seed="9007199254740993"/);
});

test("hide takes the controls away, and leaves the methods", async ({ page, host }) => {
  await host(`${SCRIPT}<nimtower-nim hide="hint,undo,explain,views,setup,share" analysis="1" plot="1"></nimtower-nim>`);
  expect(await page.locator("nimtower-nim").evaluate((game) => game.hint())).toBe("1:1");
  await expect(page.locator("[data-action], [data-analysis], [data-panel]")).toHaveCount(1);
  await page.locator('[data-spot="2,0"]').click();
  await expect(page.locator(".nim-status")).toContainText("The computer’s move");
});
