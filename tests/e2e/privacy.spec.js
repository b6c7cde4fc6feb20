import { download, textFile } from "./support/assignment.js";
import { action, clickMoves, expect, expectAccessible, expectNoOverflow, PHONE, test } from "./support/index.js";
import { readKey } from "./support/pupil.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, values) => page.evaluate((values) => void Object.assign(localStorage, values), values);
const importFile = (page, file) => page.locator("input[type=file]").setInputFiles(file);
const report = (page) => page.locator(".privacy [role=status]");

function backup(values) {
  const entries = Object.entries(values).map(([key, value]) => ({ key, value }));
  return textFile("backup.json", JSON.stringify({ format: "nimtower-backup", version: 1, data: { entries } }));
}

test("progress is exported, deleted and imported, and other apps' data is left alone", async ({ page }) => {
  await page.goto("#/hanoi?disks=3");
  await clickMoves(page, "AB");
  await store(page, { other: "app", "nimtower:future": '{"version":99,"data":"ü"}' });
  await page.getByRole("link", { name: "Privacy" }).click();
  const file = await download(page, action(page, "export"));
  const before = await stored(page);
  expect(String(file.buffer)).not.toContain('"other"');

  await action(page, "delete").click();
  expect(await stored(page)).toEqual(before);
  await action(page, "confirm-delete").click();
  await expect(page.getByText("Nothing is saved")).toBeVisible();
  expect(await stored(page)).toEqual({ other: "app" });

  await importFile(page, file);
  await expect(report(page)).toContainText("items have been imported");
  expect(await stored(page)).toEqual(before);
  await page.goto("#/hanoi?disks=3");
  await expect(page.locator('[data-disk="1"]')).toHaveAttribute("data-on", "B");
});

test("an import joins records, and replaces a game only when asked to", async ({ page }) => {
  const best = (moves, millis) => JSON.stringify({ version: 1, data: { moves, millis } });
  await page.goto("#/privacy");
  await store(page, { "nimtower:hanoi//best/x": best(7, 900), "nimtower:nim//x": "mine" });
  await importFile(page, backup({ "hanoi//best/x": best(9, 500), "nim//x": "theirs" }));
  await expect(report(page)).toContainText("1 item differs");
  const values = await stored(page);
  expect(JSON.parse(values["nimtower:hanoi//best/x"]).data).toMatchObject({ moves: 7, millis: 500 });
  expect(values["nimtower:nim//x"]).toBe("mine");
  await action(page, "replace").click();
  await expect.poll(() => stored(page)).toMatchObject({ "nimtower:nim//x": "theirs" });
});

test("an import joins the answers to a lesson", async ({ page }) => {
  const [first, second] = (await readKey(page, "nim-addition")).keys();
  const saved = (step) => JSON.stringify({ version: 1, data: { step, furthest: step, answers: `${step}_0!_`, draft: "" } });
  await page.goto("#/privacy");
  await action(page, "export").waitFor();
  await store(page, { "nimtower:lessons//nim-addition": saved(first) });
  await importFile(page, backup({ "lessons//nim-addition": saved(second) }));
  await expect(report(page)).toHaveText("1 item has been imported.");
  const joined = JSON.parse((await stored(page))["nimtower:lessons//nim-addition"]);
  expect(joined.data.entries).toMatchObject([first, second].map((step) => ({ step, is_shown: true })));
});

test("saved items are listed by name, and a second tap takes a deletion back", async ({ page }) => {
  await page.goto("#/nim?heaps=3,4&opponent=human");
  await page.locator('[data-spot="1,1"]').click();
  await page.getByRole("link", { name: "Privacy" }).click();
  const row = page.locator(".saved-items li");
  await expect(row).toContainText("In progress");
  const before = await stored(page);
  await action(row, "delete-item").click();
  await expect(row).toContainText("Deleted");
  expect(await stored(page)).toEqual({});
  await action(row, "delete-item").click();
  await expect.poll(() => stored(page)).toEqual(before);
});

test("a bad file or a full storage is named, and costs nothing", async ({ page }) => {
  await page.goto("#/privacy");
  await store(page, { "nimtower:nim//x": "mine" });
  for (const [file, message] of [
    [textFile("notes.txt", "hello"), "notes.txt: This is not a Nimtower backup."],
    [textFile("cut.json", backup({ a: "b" }).buffer.subarray(0, 50)), "cut.json: The file is damaged"],
    [backup({ huge: "x".repeat(6_000_000) }), "storage is full"],
  ]) {
    await importFile(page, file);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await stored(page)).toEqual({ "nimtower:nim//x": "mine" });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the page is accessible", async ({ page }) => {
    await page.goto("#/privacy?lang=de&theme=dark");
    await importFile(page, backup({ a: "b" }));
    await expect(report(page)).toContainText("1 Eintrag");
    await action(page, "delete").tap();
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
});
