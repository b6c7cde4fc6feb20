// Writes a copy of content/ with one more language, which never ships: `node generate.js FOLDER`.
// It has Arabic's direction, separators and six plural forms, and translates only a part.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CONTENT = fileURLToPath(new URL("../../content", import.meta.url));
const folder = process.argv[2];

const english = (file) => readFileSync(join(CONTENT, "en", file), "utf8");
/** Puts an Arabic letter for each Latin one. */
const disguise = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x627 + (parseInt(letter, 36) % 20)));

function write(file, text) {
  const path = join(folder, "ar", file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** The one-line messages without variables, disguised. */
function plainMessages(name) {
  const messages = [...english(`messages/${name}.ftl`).matchAll(/^([\w-]+) = ([^{}\n]+)$/gm)];
  return messages.map(([, id, text]) => `${id} = ${disguise(text)}\n`).join("");
}

rmSync(folder, { recursive: true, force: true });
cpSync(CONTENT, folder, { recursive: true });
write("language.txt", "name = اختبار\ndirection = rtl\nnumber = 12٬345٫6\n");
for (const name of ["site", "ui", "frame", "table"]) write(`messages/${name}.ftl`, plainMessages(name));
const forms = ["zero", "one", "two", "few", "many"].map((form) => `  [${form}] { $disks } ${form}\n`).join("");
write("messages/hanoi.ftl", plainMessages("hanoi"));
write("messages/assignment.ftl", `tower = { $disks ->\n${forms} *[other] { $disks } other\n}\n`);
write("guide/rules.md", english("guide/rules.md").replace(/^#.*/gm, disguise));
