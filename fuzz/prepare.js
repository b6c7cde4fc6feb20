// Usage: node prepare.js TARGET. Writes the target's seeds and its dictionary into corpus/.
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import process from "node:process";
import { unescape } from "node:querystring";
import { LINKS, SNIPPETS } from "../tests/e2e/fixtures/published.js";

const CORE = "crates/core/tests/fixtures";
const MODEL = "crates/model/tests/fixtures";

const path = (relative) => new URL(`../${relative}`, import.meta.url);
const read = (file) => readFileSync(path(file), "utf8");
const files = (folder, pattern = /./) =>
  readdirSync(path(folder))
    .filter((name) => pattern.test(name))
    .map((name) => read(`${folder}/${name}`));
const firstColumn = (table) => table.split("\n").map((row) => row.split("\t")[0]);
const found = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1]));
const lessons = () => files("content/en/lessons");

/** The links that the manual, the lessons and the tests name. */
const links = () => [
  ...LINKS.map(({ link }) => link),
  "#/lessons/sample?step=tower&answers=sum_0_3,tower_1_AB&typed=3&wrong=4",
  ...found([...files("docs", /\.md$/), ...files("tests/e2e", /\.js$/), ...lessons()], /((?:hanoi|table|nim|calc|code)\?[^\s"`)]+)/g),
];

const SEEDS = {
  move_lists: () => [...files(`${CORE}/move-lists`), ...files(`${CORE}/program-output`, /\.txt$/)],
  expressions: () => files(CORE, /expressions/).flatMap(firstColumn),
  links: () => [...links(), ...LINKS.map(({ link }) => `${link}\n3,4\nAB\n5`), read("static/app/site.json")],
  assignments: () => [
    ...files(MODEL, /^(assignment-v|suspend)/),
    ...SNIPPETS.map(({ html }) => html),
    ...LINKS.map(({ link }) => `See https://example.org/${link}.`),
    ...links().map((link) => `Title\x1e${link.replace("#/", "").replace(/[?&]/g, "\x1f")}`),
  ],
  results: () => {
    const results = files(MODEL, /^result/);
    const zip = (level) =>
      execFileSync("git", ["archive", "--format=zip", level, `HEAD:${MODEL}`, "result-v2.json", "result-link-v1.txt"], { cwd: path("") });
    const work = links().map((link) => `${link}\n${link.split("?")[1]}\nmoves=AB`);
    return [...results, results.join("> "), zip("-0"), zip("-6"), ...work];
  },
  qr_codes: () => [1, 40, 200].map((length) => Buffer.from([length, 0, 0, 0, 0, 0, 0])),
  saves: () => [...files(MODEL, /\.json$/), ...Object.values(JSON.parse(read("tests/e2e/fixtures/storage-v1.json")))],
  lessons: () =>
    lessons().flatMap((lesson) => {
      const [head, ...steps] = lesson.split(/^(?=## )/m);
      return steps.flatMap((step) => [step, `${head}${step}## S {#summary}\ns\n## N {#notes}\nn\n\0 3, 4`]);
    }).concat(
      `${read("fuzz/src/sample.md")}\x00AB,AC`,
      ["number&key=3", "equation&key=2*x=1", "choose&key=1&choice1=a&choice2=b", "solve&beside=hanoi%3Fdisks%3D2"].map(
        (question) => `question=How?&hint=No&ask=${question}\0 3`,
      ),
    ),
  programs: () => {
    const reports = "<L3><C0 2\t'A'><L2><MAB2>hi\n<C0 1\t'B'><W2><MAC2><R><U>".replaceAll("<", "\x1e").replaceAll(">", "\x1f");
    const error = (kind) => `\x1eETraceback\n  File "traced", line 2, in f\n${kind}\x1f`;
    const outputs = [reports, "\x1eL1\x1fA -> B\nA -> C\n", error("SyntaxError: invalid"), error("NameError: name 'mvoe'")];
    return files("tests/e2e/fixtures/programs").flatMap((program) => outputs.map((output) => `${program}\0${output}`));
  },
};

const target = process.argv[2];
mkdirSync(path(`fuzz/corpus/${target}`), { recursive: true });
for (const seed of SEEDS[target]()) {
  writeFileSync(path(`fuzz/corpus/${target}/${createHash("sha1").update(seed).digest("hex")}`), seed);
}

// libFuzzer takes only ASCII, so the words are kept readable and escaped here.
const escaped = (word) => Buffer.from(unescape(word)).toString("hex").replace(/../g, "\\x$&");
const words = read(`fuzz/dictionaries/${target}.txt`).trim().split(/\s+/);
writeFileSync(path(`fuzz/corpus/${target}.dict`), words.map((word) => `"${escaped(word)}"\n`).join(""));
