import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

export const MANUAL = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");

/** The code blocks of docs/embedding.md in one language. */
export const blocks = (language) => [...MANUAL.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

/** The manual's iframe and its elements, as a reader would paste them for the site at `url`. */
export function snippets(url) {
  const [iframe, elements] = blocks("html").map((code) => code.replaceAll("https://example.org/nimtower/", url));
  return { iframe, elements };
}
