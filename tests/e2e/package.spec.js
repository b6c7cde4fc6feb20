import { execFile } from "node:child_process";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, hostPage, ROOT, test as base } from "./support/index.js";

const HOUR = 3_600_000;
const run = (folder, program, ...args) => promisify(execFile)(program, args, { cwd: folder });

const test = base.extend({
  /** An empty npm project outside the checkout. */
  project: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "nimtower-project-"));
    await writeFile(join(folder, "package.json"), '{"type": "module"}');
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

async function installTarball(project) {
  await run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", project);
  const tarball = (await readdir(project)).find((file) => file.endsWith(".tgz"));
  await run(project, "npm", "install", "--offline", `./${tarball}`);
}

async function expectPlayable(page, project) {
  const file = join(project, "index.html");
  await writeFile(
    file,
    hostPage(`<script src="node_modules/nimtower/dist/nimtower.js"></script>
      <nimtower-hanoi disks="2"></nimtower-hanoi><nimtower-table op="mul"></nimtower-table>`),
  );
  await page.goto(pathToFileURL(file).href);
  for (const peg of "ABACBC") await page.locator(`[data-peg="${peg}"]`).click();
  await expect(page.locator("nimtower-hanoi")).toHaveJSProperty("state.solved", true);
  await page.locator('[data-cell="5,7"]').click();
  await expect(page.locator("nimtower-table")).toHaveJSProperty("state.row", 5);
}

test("the tarball gives a page on which Hanoi is won and a table clicked", async ({ page, project }) => {
  await installTarball(project);
  await expectPlayable(page, project);
});

test("the tarball holds the site, and a bundler can import it", async ({ page, project, serveFolder }) => {
  await installTarball(project);
  await writeFile(join(project, "main.js"), 'import "nimtower";');
  await run(project, join(ROOT, "node_modules/.bin/esbuild"), "main.js", "--bundle", "--format=esm", "--outfile=app.js");
  await writeFile(join(project, "index.html"), hostPage('<script type="module" src="app.js"></script><nimtower-hanoi></nimtower-hanoi>'));
  const server = await serveFolder(project);
  for (const path of ["", "node_modules/nimtower/dist/"]) {
    await page.goto(server.url + path);
    await expect(page.locator("[data-disk]")).toHaveCount(4);
  }
});

test("in Node, as in a server-side build, importing it does nothing", async ({ project }) => {
  await installTarball(project);
  const program = `const known = Object.keys(globalThis);
    await import("nimtower");
    console.log(Object.keys(globalThis).filter((name) => !known.includes(name)));`;
  expect(await run(project, "node", "--input-type=module", "--eval", program)).toEqual({ stdout: "[]\n", stderr: "" });
});

test("the type declarations accept right calls and refuse wrong ones", async ({ project }) => {
  await installTarball(project);
  await writeFile(
    join(project, "main.ts"),
    `import "nimtower";
    import type { HanoiState } from "nimtower";
    const hanoi = document.createElement("nimtower-hanoi");
    const state: HanoiState | null = hanoi.state;
    hanoi.addEventListener("nimtower:complete", (event) => event.detail.score.toFixed() + event.detail.position);
    const { distance } = await Nimtower.distance({ pegs: 4, disks: 8 }, { signal: AbortSignal.timeout(9) });
    const values: number[] = await window.Nimtower.grundy("kayles", distance.length);
    // @ts-expect-error
    Nimtower.distance({ rules: "round" });
    // @ts-expect-error
    document.createElement("nimtower-table").play("AC");`,
  );
  const checked = run(project, join(ROOT, "node_modules/.bin/tsc"), "main.ts", "--noEmit", "--strict", "--module", "nodenext");
  expect(await checked.catch((error) => error)).toMatchObject({ stdout: "", stderr: "" });
});

test("an install from git builds the same package", async ({ page, project }) => {
  test.skip(!process.env.TEST_GIT_INSTALL, "builds the whole release again");
  test.setTimeout(HOUR);
  const { stdout: commit } = await run(ROOT, "git", "rev-parse", "HEAD");
  await run(project, "npm", "install", `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}#${commit.trim()}`);
  await expectPlayable(page, project);
});
