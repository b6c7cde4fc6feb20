// Makes nimtower-site.zip: at a release from `dist/`, and in the browser from a running copy.
import { zipSync } from "fflate";

/** The list of the files that belong in the zip. It is one of them. */
export const LIST = "site-files.json";

/**
 * @param {(name: string) => Promise<Uint8Array>} read
 * @param {{isQuick: boolean}} options a quick zip is not compressed
 */
export async function pack(read, { isQuick }) {
  /** @type {string[]} */
  const names = JSON.parse(new TextDecoder().decode(await read(LIST)));
  const files = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await read(name)])));
  // The settings of the copy that it came from are not the next operator's.
  files["site.json"] = files["site.example.json"];
  return zipSync(files, { level: isQuick ? 0 : 9 });
}
