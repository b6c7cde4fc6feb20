import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hostPage } from "../e2e/support/fixtures.js";

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

export const median = (values) => values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
export const millis = (value) => `${Math.round(value)} ms`;

/** Gives each measurement a browser profile of its own, with an empty cache. */
export class Stand {
  constructor(browser, server) {
    Object.assign(this, { browser, server });
  }

  /** Resolves to what `measure(page, devtools)` does. */
  async fresh(device, measure) {
    const context = await this.browser.newContext({ ...device, baseURL: this.server.url, serviceWorkers: "block" });
    try {
      const page = await context.newPage();
      page.setDefaultTimeout(120_000);
      return await measure(page, await context.newCDPSession(page));
    } finally {
      await context.close();
    }
  }

  /** The address of a page with the full script and `body`. */
  host(body) {
    return this.server.publish(hostPage(`<script src="nimtower.js"></script>${body}`));
  }
}

export const slowDown = (devtools) => devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

/** A shortest solution from A to C, one move a line. */
export function solution(disks, [from, spare, to] = "ABC") {
  if (disks === 0) return "";
  return `${solution(disks - 1, [from, to, spare])}${from} -> ${to}\n${solution(disks - 1, [spare, from, to])}`;
}

/** A file with the first moves for 20 disks. Playwright would decode a buffer on the page's own thread. */
export function listFile(count) {
  const path = join(tmpdir(), "nimtower-moves.txt");
  writeFileSync(path, solution(20).split("\n", count).join("\n"));
  return path;
}

/** Opens a list of moves in the blind mode, and waits for its verdict. */
export async function checkList(page, path) {
  await page.locator('input[type="file"]').setInputFiles(path);
  await page.locator(".verdict :is(.success, .task)").waitFor();
}
