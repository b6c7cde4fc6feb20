import { readFile } from "node:fs/promises";
import { assignmentCode, calculateAtLength, download, solveTwoTasks, takeFirstHeap, TWO_TASKS } from "./support/assignment.js";
import { oneTask } from "./support/class.js";
import { action, clickMoves, DIST, expect, expectAccessible, hostPage, ROOT, test } from "./support/index.js";
import { CLASSIC } from "./support/programs.js";
import { LESSON_IDS } from "./support/pupil.js";

let packages = 0;

/** The files of an uncompressed archive. The model's tests read it with a whole zip library. */
function* unzip(zip) {
  for (let at = 0; zip.toString("latin1", at, at + 4) === "PK\x03\x04"; ) {
    const start = at + 30 + zip.readUInt16LE(at + 26);
    const end = start + zip.readUInt32LE(at + 18);
    yield [zip.toString("latin1", at + 30, start), zip.subarray(start, end)];
    at = end;
  }
}

/** Unpacks a package onto the server, as a platform would, and returns the page that its manifest names. */
function install(server, zip, more = []) {
  const [files, folder] = [new Map(unzip(zip)), `package-${packages++}/`];
  expect([...files.keys()]).toEqual(["imsmanifest.xml", "index.html", "nimtower.js", ...more]);
  for (const [name, body] of files) server.publish(body, { name: folder + name });
  return server.url + folder + String(files.get("imsmanifest.xml")).match(/<resource .*href="(.+?)"/)[1];
}

async function makePackage({ page, server }, code, more) {
  await page.goto(`#/teach?tasks=${code}`);
  await page.locator("[data-tile=scorm]").click();
  return install(server, (await download(page, action(page, "download"))).buffer, more);
}

/**
 * Runs in the platform's page: scorm-again, which checks each call, behind Moodle's way of committing.
 * That sends only what differs from the last try, and claims success offline. `window.server` is what has arrived.
 */
function startPlatform({ refuses, ...record }) {
  const lms = (window.lms = new window.Scorm12API({ autocommit: false, logLevel: 5 }));
  lms.loadFromJSON({ cmi: record });
  const [values, tried] = [{}, {}];
  Object.assign(window, { calls: [], server: {}, API: {} });
  function commit() {
    const changed = Object.entries(values).filter(([name, value]) => tried[name] !== value);
    Object.assign(tried, values);
    if (navigator.onLine && !window.isDown) Object.assign(window.server, Object.fromEntries(changed));
    return String(!window.isDown);
  }
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    window.API[name] = (...given) => {
      if (refuses === name) return "false";
      const answer = lms[name](...given);
      window.calls.push({ name, values: given, error: lms.LMSGetLastError() });
      if (name === "LMSSetValue") values[given[0]] = given[1];
      return name === "LMSCommit" || name === "LMSFinish" ? commit() : answer;
    };
  }
}

async function openPlatform({ page, server }, body, record = {}) {
  const library = await readFile(`${ROOT}/node_modules/scorm-again/dist/scorm12.min.js`);
  const head = `<script src="${server.publish(library, { name: "scorm12.js" })}"></script>
    <script>(${startPlatform})(${JSON.stringify(record)})</script>`;
  await page.goto(server.publish(hostPage(body, { head })));
}

/** Shows the package two frames below the platform's API. */
async function launch(fixtures, start, record) {
  const frame = (source) => `<iframe title="Content" src="${source}" width="1100" height="900"></iframe>`;
  await openPlatform(fixtures, frame(fixtures.server.publish(hostPage(frame(start)))), record);
  return fixtures.page.frameLocator("iframe").frameLocator("iframe");
}

const core = (page, name) => page.evaluate((name) => window.lms.cmi.core.toJSON()[name], name);
const score = (page) => page.evaluate(() => Number(window.lms.cmi.core.score.raw || NaN));
const arrived = (page) => page.evaluate(() => window.server);

/** Leaves the package, checks what scorm-again would let pass, and resolves to the record to resume from. */
async function leave(page) {
  await page.locator("iframe").evaluate((frame) => (frame.src = "about:blank"));
  await page.waitForFunction(() => window.calls.some((call) => call.name === "LMSFinish"));
  const calls = await page.evaluate(() => window.calls);
  const written = (element) =>
    calls.filter(({ name, values }) => name === "LMSSetValue" && values[0] === element).map((it) => it.values[1]);

  expect(calls.filter((call) => call.error !== "0")).toEqual([]);
  expect(calls.findIndex((call) => call.name === "LMSFinish")).toBe(calls.length - 1);
  expect(calls.at(-2).name).toBe("LMSCommit");
  expect(written("cmi.core.exit")).toEqual(["suspend"]);
  expect(written("cmi.core.session_time")).not.toEqual([]);
  for (const time of written("cmi.core.session_time")) expect(time).toMatch(/^\d{2,4}:[0-5]\d:[0-5]\d\.\d\d$/);
  for (const raw of written("cmi.core.score.raw")) expect(raw).toMatch(/^(100\.0|\d\d?\.\d)0?$/);
  for (const data of written("cmi.suspend_data")) expect(data.length).toBeLessThanOrEqual(4096);
  return {
    suspend_data: written("cmi.suspend_data").at(-1),
    core: { entry: "resume", lesson_status: await core(page, "lesson_status"), score: { raw: String((await score(page)) || "") } },
  };
}

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("the course's package starts in the browser's language, and is incomplete", async ({ page, server }) => {
    const start = install(server, await readFile(`${DIST}/nimtower-scorm.zip`), ["nimtower-python.js"]);
    const content = await launch({ page, server }, start);
    await action(content, "summary").click();
    await expect(content.locator("html")).toHaveAttribute("lang", "de");
    await expect(content.locator(".assignment-summary li")).toHaveCount(LESSON_IDS.length);
    await expect(content.getByRole("button", { name: /^\d+\. Lektion$/ })).toHaveCount(0);
    expect((await leave(page)).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "" } });
  });
});

test("a program runs inside a package, and its score and text outlast the session", async ({ page, server }) => {
  const start = await makePackage({ page, server }, oneTask("code"), ["nimtower-python.js"]);
  let content = await launch({ page, server }, start);
  await content.locator("nimtower-editor textarea").fill(CLASSIC);
  await action(content, "test").click();
  await expect(content.getByText("Test passed")).toBeVisible();
  await expect.poll(() => score(page)).toBe(100);
  const record = await leave(page);
  expect(record.core.lesson_status).toBe("completed");

  content = await launch({ page, server }, start, record);
  await expect(content.locator("nimtower-editor textarea")).toHaveValue(/def /);
});

test("a package reports status, score and time, and resumes mid-game", async ({ page, server }) => {
  const start = await makePackage({ page, server }, TWO_TASKS);
  let content = await launch({ page, server }, start);
  await clickMoves(content, "AC,CB");
  expect(await core(page, "lesson_status")).toBe("incomplete");
  let record = await leave(page);

  content = await launch({ page, server }, start, { ...record, core: { ...record.core, student_name: "Ada" } });
  await clickMoves(content, "AC,BC");
  await expect.poll(() => score(page)).toBe(37.5);
  await action(content, "continue").click();
  await takeFirstHeap(content);
  await action(content, "continue").click();
  await expect(content.getByLabel("Your name")).toHaveValue("Ada");
  record = await leave(page);
  expect(record.core).toMatchObject({ lesson_status: "completed", score: { raw: "87.5" } });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  // A platform that has lost the suspend data still keeps its status and score.
  content = await launch({ page, server }, start, { core: record.core });
  await clickMoves(content, "AB");
  expect((await leave(page)).core).toEqual(record.core);
});

test("more work than the suspend data holds costs no score", async ({ page, server }) => {
  const code = assignmentCode("", ["hanoi", { disks: 1 }], ["calc", {}]);
  const start = await makePackage({ page, server }, code);
  let content = await launch({ page, server }, start);
  await clickMoves(content, "AC");
  await action(content, "continue").click();
  await calculateAtLength(content);
  await action(content, "summary").click();
  await content.getByLabel("Your name").fill("Ada");
  await expect(content.locator("[data-copy=result]")).toHaveValue(/expr=.{10000}/);

  content = await launch({ page, server }, start, await leave(page));
  await expect(content.locator(".task-mark")).toHaveText(["100% done", "opened"]);
});

test("a package in a pop-up finds the opener's platform, and says when that fails", async ({ page, server }) => {
  const start = await makePackage({ page, server }, TWO_TASKS);
  await openPlatform({ page, server }, `<button onclick="window.open('${start}')">Start</button>`);
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.getByRole("button").click()]);
  await clickMoves(popup, "AB,AC,BC");
  await expect.poll(() => score(page)).toBe(50);
  await page.evaluate(() => (window.isDown = true));
  await action(popup, "continue").click();
  await expect(popup.getByRole("alert")).toContainText("has not saved your progress");
});

test("a last move that is made offline is graded once the network is back", async ({ page, server, context }) => {
  const content = await launch({ page, server }, await makePackage({ page, server }, TWO_TASKS));
  await clickMoves(content, "AB,AC,BC");
  await action(content, "continue").click();
  await context.setOffline(true);
  await takeFirstHeap(content);
  await action(content, "continue").click();
  await expect(content.getByRole("alert")).toContainText("has not saved your progress");
  await expect(content.getByText("has your score")).toHaveCount(0);
  await context.setOffline(false);
  await leave(page);
  const values = await arrived(page);
  expect([values["cmi.core.lesson_status"], Number(values["cmi.core.score.raw"])]).toEqual(["completed", 100]);
});

test("a review, a preview and a refused launch say so at once, and keep nothing", async ({ page, server }) => {
  const start = await makePackage({ page, server }, assignmentCode("", ["hanoi", { disks: 1 }]));
  for (const [record, notice] of [
    [{ core: { lesson_mode: "review", lesson_status: "completed" } }, "Start a new attempt"],
    [{ core: { lesson_mode: "browse", credit: "no-credit" } }, "This is a preview"],
    [{ refuses: "LMSInitialize" }, "refused the connection"],
  ]) {
    const content = await launch({ page, server }, start, record);
    await expect(content.getByRole("alert")).toContainText(notice);
    await clickMoves(content, "AC");
    await action(content, "continue").click();
    await expect(content.getByText("Then show your teacher")).toBeVisible();
    expect([await arrived(page), await page.evaluate(() => localStorage.length)]).toEqual([{}, 0]);
  }
});

test("below another origin a package says so, and with no platform it simply runs", async ({ page, server, host }) => {
  const start = await makePackage({ page, server }, TWO_TASKS);
  await host(`<iframe title="Content" src="${start}" width="1100" height="900"></iframe>`, { foreign: true });
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("Hand in the result file");
  await solveTwoTasks(page.frameLocator("iframe"));
  await page.goto(start);
  await action(page, "summary").or(action(page, "new-pupil")).waitFor();
  await expect(page.getByRole("alert")).toHaveCount(0);
  const isAtRest = () =>
    new Promise((resolve) => {
      new MutationObserver(() => resolve(false)).observe(document.documentElement, { attributes: true });
      setTimeout(resolve, 300, true);
    });
  expect(await page.evaluate(isAtRest)).toBe(true);
  await expectAccessible(page);
});
