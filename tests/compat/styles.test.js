// Holds the style sheets to the browsers that package.json names.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { lowerRanges } from "../../static/js/compat/css-text.js";
import { unsupported } from "./css-support.js";

const STYLES = new URL("../../static/styles/", import.meta.url);
/** These reach the browser as files of their own. */
const LINKED = ["page.css", "plain-guide.css"];

test("every style sheet works in every supported browser", () => {
  const found = readdirSync(STYLES).flatMap((name) =>
    unsupported(readFileSync(new URL(name, STYLES), "utf8"), { isAdapted: !LINKED.includes(name) }).map((fault) => `${name}:${fault}`),
  );
  assert.deepEqual(found, []);
});

test("the check finds each sort of feature that is too new", () => {
  for (const css of [
    "a { field-sizing: content }",
    "a { overflow: clip }",
    "a { grid-template-columns: subgrid }",
    "a { color: light-dark(red, blue) }",
    "a { color: color-mix(in oklch, red, blue) }",
    "a { color: rgb(from red r g b) }",
    "a { height: 1lh }",
    "a { height: 1cqmin }",
    "a:dir(rtl) {}",
    "a { b {} }",
    "@starting-style {}",
    "@container (orientation: portrait) {}",
  ]) {
    assert.notDeepEqual(unsupported(css, { isAdapted: true }), [], css);
  }
  for (const css of ["a { user-select: none }", "a { width: 1cqw }", "@container (width < 9px) {}"]) {
    assert.deepEqual(unsupported(css, { isAdapted: true }), [], css);
    assert.notDeepEqual(unsupported(css, { isAdapted: false }), [], css);
  }
});

test("ranges keep their open and closed ends", () => {
  assert.equal(lowerRanges("(700px <= width < 900px)"), "(min-width: 700.00px) and (max-width: 899.98px)");
  assert.equal(lowerRanges("(width > 40em) and (height <= 500px)"), "(min-width: 40.02em) and (max-height: 500.00px)");
});
