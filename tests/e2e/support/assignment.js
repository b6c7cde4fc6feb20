import { readFile } from "node:fs/promises";
import { crc32, deflateRawSync } from "node:zlib";
import { expect } from "@playwright/test";
import { clickMoves } from "./hanoi.js";
import { action } from "./input.js";

/** The value of `tasks`, written from the format's description. A task is `[page, options]`. */
export function assignmentCode(title, ...tasks) {
  const record = ([page, options]) => [page, ...Object.entries(options).map((it) => it.join("="))].join("\x1f");
  const text = Buffer.from([title, ...tasks.map(record)].join("\x1e"));
  return `1.${crc32(text).toString(16).padStart(8, "0")}.${text.toString("base64url")}`;
}

/** A tower that takes three moves, and a game of Nim that one move wins. */
export const TWO_TASKS = assignmentCode(
  "Monday",
  ["hanoi", { disks: 2, hide: "solve", task: "Three moves are enough." }],
  ["nim", { heaps: 2, seed: 1 }],
);

export async function takeFirstHeap(scope) {
  await scope.locator('[data-spot="0,0"]').click();
}

/** Solves `TWO_TASKS` and goes on to the summary. */
export async function solveTwoTasks(scope, moves = "AB,AC,BC") {
  await clickMoves(scope, moves);
  await action(scope, "continue").click();
  await takeFirstHeap(scope);
  await action(scope, "continue").click();
  await expect(scope.getByRole("heading", { name: "2 of 2 tasks done" })).toBeVisible();
}

/** Gives the calculator more than 10,000 characters that hardly compress. */
export async function calculateAtLength(scope) {
  const numbers = Array.from({ length: 2000 }, (_, index) => (index * index * 7919) % 65521);
  const input = scope.getByRole("textbox").first();
  await input.fill(numbers.join("+"));
  await input.press("Enter");
}

/** Clicks a button, and resolves to the file that it saves, as `setInputFiles` takes it. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: await readFile(await file.path()) };
}

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export function resultFile(fileName, name, works, assignment = TWO_TASKS) {
  const answers = works.map((work) => ({ opened: work !== "", seconds: 30, work }));
  return textFile(fileName, JSON.stringify({ format: "nimtower-result", version: 1, data: { name, assignment, answers } }));
}

/** A deflated archive of `[name, text]` pairs, as a platform writes it and `setInputFiles` takes it. */
export function zip(name, files) {
  const number = (value, bytes) => Buffer.from(Array.from({ length: bytes }, (_, at) => (value / 256 ** at) & 255));
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, bytes] of files.map((pair) => pair.map((it) => Buffer.from(it)))) {
    const packed = deflateRawSync(bytes);
    const sizes = [crc32(bytes), packed.length, bytes.length, path.length].map((it) => number(it, 4));
    const fields = Buffer.concat([number(20, 2), number(0x800, 2), number(8, 2), number(0, 4), ...sizes]);
    directory = Buffer.concat([directory, Buffer.from("PK\x01\x02\x14\0"), fields, number(0, 10), number(entries.length, 4), path]);
    entries = Buffer.concat([entries, Buffer.from("PK\x03\x04"), fields, path, packed]);
  }
  const end = [number(0, 4), number(files.length, 2), number(files.length, 2), number(directory.length, 4), number(entries.length, 6)];
  return { name, mimeType: "application/zip", buffer: Buffer.concat([entries, directory, Buffer.from("PK\x05\x06"), ...end]) };
}

/** A Y4M film in which these QR codes, each the page's own SVG, are held up one after the other, a little askew. */
export function filmOf(codes) {
  const [width, height, side, tilt] = [640, 480, 420, 0.08];
  const frames = codes.map((svg) => {
    const size = Number(svg.match(/viewBox="0 0 (\d+)/)[1]);
    const modules = new Uint8Array(size * size).fill(210);
    for (const [, x, y, run] of svg.matchAll(/M(\d+) (\d+)h(\d+)/g)) modules.fill(50, y * size + +x, y * size + +x + +run);
    const frame = Buffer.alloc(width * height * 1.5, 128);
    for (let at = 0; at < width * height; at++) {
      const [right, down] = [(at % width) - width / 2, Math.floor(at / width) - height / 2];
      const [x, y] = [right + down * tilt, down - right * tilt].map((it) => Math.floor((it / side + 0.5) * size));
      if (x >= 0 && x < size && y >= 0 && y < size) frame[at] = modules[y * size + x];
    }
    return Buffer.concat([Buffer.from("FRAME\n"), frame]);
  });
  return Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F2:1 Ip A1:1 C420jpeg\n`), ...frames]);
}
