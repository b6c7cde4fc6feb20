import { readdir } from "node:fs/promises";
import { PHONE, expect, expectAccessible, expectNoOverflow, test } from "./support/index.js";
import { CLASSIC } from "./support/programs.js";

const SAMPLES = "crates/core/tests/fixtures/move-lists";
const SOLUTION = "AC,AB,CB,AC,BA,BC,AC";

const field = (page) => page.locator(".blind textarea");
const verdict = (page) => page.locator(".verdict");
const open = (page, file) => page.locator('input[type="file"]').setInputFiles(file);
const file = (buffer) => ({ name: "moves.txt", mimeType: "text/plain", buffer });

async function run(page, text) {
  await field(page).fill(text);
  await page.locator('[data-action="run"]').click();
}

/** The shortest solution, one move to a line. */
function solution(disks, from = "A", to = "C", spare = "B") {
  return disks ? `${solution(disks - 1, from, spare, to)}${from} ${to}\n${solution(disks - 1, spare, to, from)}` : "";
}

test("a typed list uncovers the board, runs to the goal and completes the game", async ({ page, host }) => {
  await host('<script src="nimtower.js"></script><nimtower-hanoi mode="blind" disks="2" views="graph"></nimtower-hanoi>');
  await expect(page.locator(".cover")).toContainText("A tower of 2 disks stands on A");
  await expect(page.locator("[data-disk], [data-view]")).toHaveCount(0);
  await page.evaluate(() => {
    window.scores = [];
    document.addEventListener("nimtower:complete", (event) => window.scores.push(event.detail.score));
  });
  await field(page).pressSequentially("ab ac bc");
  await page.keyboard.press("Control+Enter");
  await expect(verdict(page)).toContainText("in 3 moves. No solution is shorter.");
  await expect.poll(() => page.evaluate(() => window.scores)).toEqual([100]);
  await expect(page.locator('[data-disk][data-on="C"]')).toHaveCount(2);

  await page.locator('[data-action="reset"]').click();
  await expect(page.locator(".cover")).toBeVisible();
  await expect(field(page)).toHaveValue("ab ac bc");
});

test("the verdict tells longer and unfinished lists, and names skipped lines", async ({ page }) => {
  await page.goto("#/hanoi?mode=blind&disks=2&max-moves=4");
  await run(page, "My solution\nAC CB AC BC");
  await expect(verdict(page)).toContainText("1 more than the minimum of 3");
  await expect(verdict(page)).toContainText("Line 1 holds no move");
  await run(page, "AB AC");
  await expect(verdict(page)).toContainText("they don’t end at the goal");
  await run(page, "AB BC CB AC BC");
  await expect(verdict(page)).toContainText("the limit is 4");
});

test("a fault is named with its line, which a button selects, also after a reload", async ({ page }) => {
  await page.goto("#/hanoi?mode=blind&disks=3");
  await run(page, "A → C\n\nA → C\nC → B");
  await expect(page.getByRole("alert")).toContainText("Line 3: move 2, from A to C");
  await expect(page.locator('[data-disk="1"]')).toHaveAttribute("data-on", "C");
  await page.reload();
  await page.getByRole("button", { name: "Show line 3" }).click();
  expect(await field(page).evaluate((area) => [area.selectionStart, area.selectionEnd])).toEqual([7, 12]);

  await run(page, "Move disk 2 from A to B");
  await expect(page.getByRole("alert")).toContainText("names disk 2, but the top disk on A is disk 1");
  await run(page, "AC\nA -> B -> <b>");
  await expect(page.getByRole("alert")).toContainText("Line 2 (“A -> B -> <b>”)");
});

test("an unclear list is asked about, and its reading is shown and can be changed", async ({ page }) => {
  await page.goto("#/hanoi?mode=blind&disks=2");
  await run(page, "red -> green\nred -> blue\ngreen -> blue");
  await expectAccessible(page);
  await page.getByRole("button", { name: "blue = B" }).click();
  await expect(verdict(page)).toContainText("they don’t end at the goal");
  await expect(verdict(page)).toContainText("red = A, blue = B, green = C; first move A → C");
  await page.getByText("Change how the list is read").click();
  await page.getByRole("group", { name: "blue", exact: true }).getByRole("button", { name: "C" }).click();
  await expect(verdict(page)).toContainText("No solution is shorter.");
  await expectAccessible(page);
});

test("the board takes no moves by hand", async ({ page }) => {
  await page.goto("#/hanoi?mode=blind&disks=3&moves=AC");
  await page.locator('[data-peg="A"]').click();
  await page.locator('[data-peg="B"]').click();
  await page.keyboard.type("ab");
  await expect(page.locator('[data-disk="2"]')).toHaveAttribute("data-on", "A");
});

test("every sample opens, and so does UTF-16", async ({ page }) => {
  await page.goto("#/hanoi?mode=blind&disks=3");
  const names = (await readdir(SAMPLES)).filter((name) => name !== "README.md");
  const wide = file(Buffer.from(`\ufeff${SOLUTION}`, "utf16le"));
  for (const sample of [...names.map((name) => `${SAMPLES}/${name}`), wide]) {
    await open(page, sample);
    await expect(verdict(page)).toContainText("in 7 moves. No solution is shorter.");
    await page.locator('[data-action="reset"]').click();
    await expect(verdict(page)).not.toContainText("7 moves");
  }
  await expect(field(page)).toHaveValue(SOLUTION);
});

test("a long file goes straight to its end, and one too large is refused", async ({ page }) => {
  await page.goto("#/hanoi?mode=blind&disks=14");
  await open(page, file(Buffer.from(solution(14))));
  await expect(verdict(page)).toContainText("in 16,383 moves. No solution is shorter.");
  await expect(verdict(page)).toContainText("“moves.txt” is too long to show");
  await field(page).evaluate((area) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 26 + 1)], "large.txt"));
    area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.getByRole("alert")).toContainText("64 MB");
  await expect(page.locator('[data-disk][data-on="C"]')).toHaveCount(14);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the verdict is in view, and leads to the list's own number of disks", async ({ page }) => {
    await page.goto("#/hanoi?mode=blind&disks=5");
    await run(page, SOLUTION);
    await expect(page.locator('[data-action="use-disks"]')).toBeInViewport({ ratio: 1 });
    await page.locator('[data-action="use-disks"]').tap();
    await expect(page.getByText("No solution is shorter.")).toBeInViewport({ ratio: 1 });
    await expect(field(page)).toHaveValue(SOLUTION);
  });

  test("it is accessible and fits, covered or not", async ({ page }) => {
    await page.goto("#/hanoi?mode=blind&start=BBA&goal=AAB&lang=de");
    for (const text of ["", "Titel\nAC AC"]) {
      await run(page, text);
      await expect(page.getByRole("alert")).toBeVisible();
      await expectAccessible(page);
      await expectNoOverflow(page);
    }
  });
});

test("a pasted Python program is pointed to the page that runs it", async ({ page }) => {
  await page.goto("#/hanoi?mode=blind&disks=3");
  await run(page, CLASSIC);
  await expect(verdict(page).getByRole("alert")).toContainText("looks like a Python program");
  await verdict(page).getByRole("link").click();
  await page.locator('.code [data-action="run"]').click();
  await expect(page.locator(".code-results")).toContainText("reaches the goal in 7 moves");
});
