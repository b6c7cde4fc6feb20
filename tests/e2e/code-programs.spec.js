// Programs in the real interpreter, through the element's `run`.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import { SCRIPT, expect, hostPage, test as base } from "./support/index.js";
import { CLASSIC, PROGRAMS, SOLUTION } from "./support/programs.js";
import { webkit } from "./support/webdriver.js";

const test = base.extend({ webkit });
const element = (attributes) => `${SCRIPT}<nimtower-code ${attributes}></nimtower-code>`;
const run = (page, text) => page.locator("nimtower-code").evaluate((widget, text) => widget.run(text), text);
const summary = ({ moves, solved, error }) => (error ? `${error.code} in ${error.line}` : `${moves.length} moves, ${solved ? "solved" : "unsolved"}`);

/** Right, slow, wrong, memory-hungry and endless. */
const VERDICTS = [
  [CLASSIC, "7 moves, solved"],
  [`import time\nstart = time.time()\nwhile time.time() < start + 1: pass\n${CLASSIC}`, "7 moves, solved"],
  [CLASSIC.replace('"A", "C", "B"', '"A", "B", "C"'), "7 moves, unsolved"],
  ['move("A", "C")\nmove("A", "C")', "illegal-move in 2"],
  [CLASSIC.replace("k == 0", "False"), "recursion in 4"],
  ['rows = []\nwhile True: rows.append("x" * 1000)', "too-much in 2"],
  ['while True: move("A", "B"); move("B", "A")', "too-much in 1"],
  ['while True: print("Hello, world! " * 20)', "too-much in 1"],
  ["n = 1\nwhile not solved(): n = 1 - n", "timeout in 2"],
  [CLASSIC, "7 moves, solved"],
];

test("right, slow, wrong, hungry and endless programs get their verdicts", async ({ page, host }) => {
  await host(element('disks="3"'));
  for (const [text, verdict] of VERDICTS) expect(summary(await run(page, text)), text).toBe(verdict);
  expect(await run(page, CLASSIC)).toEqual({ moves: SOLUTION, solved: true, error: null });
  expect(summary(await run(page, `#${"x".repeat(20_000)}`))).toBe("too-much in null");
});

test("they get the same verdicts in WebKit", async ({ webkit, server }) => {
  await webkit.open(server.publish(hostPage(element('disks="3"'))));
  for (const [text, verdict] of VERDICTS) {
    expect(summary(await webkit.run('return find("nimtower-code").run(arguments[0])', text)), text).toBe(verdict);
  }
});

/** The three functions, for CPython. It prints the moves that were made, or else the program's output. */
const UNDER_CPYTHON = `
import contextlib, io, json, sys
stacks, made = {"A": [4, 3, 2, 1], "B": [], "C": []}, []
def move(a, b): made.append(a + b); stacks[b].append(stacks[a].pop())
names = dict(__name__="__main__", n=4, move=move, ziehe=move, top=lambda peg: (stacks[peg] or [None])[-1], solved=lambda: len(stacks["C"]) == 4)
sys.stdin = io.StringIO("4")
with contextlib.redirect_stdout(io.StringIO()) as output: exec(sys.argv[1], names)
print(json.dumps(made or output.getvalue()))`;

test("twenty programs make the same moves as under CPython", async ({ page, host }) => {
  await host(element('disks="4"'));
  const names = readdirSync(PROGRAMS);
  expect(names).toHaveLength(20);
  for (const name of names) {
    const text = readFileSync(`${PROGRAMS}/${name}`, "utf8");
    const made = JSON.parse(execFileSync("python3", ["-X", "utf8", "-c", UNDER_CPYTHON, text], { encoding: "utf8" }));
    const moves = Array.isArray(made) ? made : await page.evaluate((output) => window.Nimtower.parseMoves(output, { puzzle: { disks: 4 } }), made);
    expect.soft(await run(page, text), name).toEqual({ moves, solved: true, error: null });
    // A program that can't be traced would still run, but without its lines.
    expect.soft(await page.locator("nimtower-code").evaluate(({ state }) => state.line), name).toBeGreaterThan(0);
  }
});

test("errors are explained at their line", async ({ page, host }) => {
  await host(element('disks="3"'));
  for (const [text, code, line, words] of [
    ["x = 1\nif x == 1\n    pass", "syntax", 2, "colon is missing"],
    ['def f():\nmove("A", "C")', "syntax", 2, "has to be indented"],
    ["if n:\n    x = 1\n  y = 2", "syntax", 3, "indentation doesn’t match"],
    ['move("A", "C"\nmove("A", "B")\nx = 1', "syntax", 1, "( is never closed"],
    ['x = 1\nmove("A", "C)', "syntax", 2, 'closing "'],
    ["if n = 3:\n    pass", "syntax", 1, "Compare with =="],
    ["x = 1\nx +* 2", "syntax", 2, "can’t read this line"],
    ["public class Hanoi {\n  static int n = 3;\n}", "syntax", 1, "blind mode"],
    [CLASSIC.replace("move(source", "mvoe(source"), "runtime", 5, "Did you mean move?"],
    [CLASSIC.replace("spare, target, source", "spare, traget, source"), "runtime", 6, "Did you mean target?"],
    ["move(A, C)", "runtime", 1, '"A"'],
    ["move(1, 3)", "runtime", 1, "1 is not a peg"],
    [CLASSIC.replace(', "B")', ")"), "runtime", 8, "hanoi takes 4 arguments, but this call has 3"],
    ['\n\nif top("B") < 2: pass', "runtime", 3, "None"],
    ["import numpy", "runtime", 1, "numpy isn’t available"],
    ["x = [\n  1,\n]\nx = 1 // 0", "runtime", 4, "ZeroDivisionError"],
    ["def f(k):\n    f(k + 1)\nf(1)", "recursion", 2, "f keeps calling itself"],
    ['print("A -> C")\nprint("A -> C")', "illegal-move", 2, "Move 2, from A to C"],
    ['print("A -> C")\nprint("A -> X")\nprint("C -> B")', "runtime", 2, "“A -> X”"],
  ]) {
    expect.soft((await run(page, text)).error, text).toEqual({ code, line, message: expect.stringContaining(words) });
  }
  expect((await run(page, "move(“A”,\u00a0„C“)\r\nmove(‘A’, 'b')")).moves).toEqual(["AC", "AB"]);
});

test("the largest programs within the limits run", async ({ page, host }) => {
  await host(element('disks="64"'));
  const { moves, error } = await run(page, CLASSIC.replace("move(source, target)", "move(source, target); exit()"));
  expect({ moves, error }).toEqual({ moves: ["AB"], error: null });
  await host(element('disks="15"'));
  expect(summary(await run(page, CLASSIC))).toBe("32767 moves, solved");
});

test("a program reaches neither the page, nor its storage, nor the network", async ({ page, host, watchdog }) => {
  const requests = [];
  const listener = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${listener.address().port}`;
  watchdog.allowOrigin(address);
  try {
    await host(element('disks="3"'));
    await page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => {}), `${address}/from-the-page`);
    for (const text of [
      `import js\njs.fetch("${address}/fetch")`,
      `from js import importScripts\nimportScripts("${address}/script")`,
      `__import__("js").eval("fetch('${address}/eval')")`,
      'import js\njs.indexedDB.open("written")',
      'import js\njs.postMessage("hello")',
      "import jsffi\njsffi.to_js({}).constructor",
      'open("notes.txt", "w").write("hello")',
    ]) {
      expect((await run(page, text)).error?.code, text).toBe("runtime");
    }
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    expect(requests).toEqual(["/from-the-page"]);
  } finally {
    listener.closeAllConnections();
    listener.close();
  }
});
