// Finds the CSS that a supported browser lacks, by MDN's compatibility data.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";

const require = createRequire(import.meta.url);
const { css: DATA } = require("@mdn/browser-compat-data");

/** The oldest version of each supported browser, under MDN's name for it. */
const OLDEST = require("../../package.json").browserslist.map((entry) => entry.replace("ios_saf", "safari_ios").split(" >= "));

/** The build adds `-webkit-` to these. */
const PREFIXED = readFileSync(new URL("../../crates/content/src/styles.rs", import.meta.url), "utf8")
  .match(/const PREFIXED.*?= \[(.*?)\];/s)[1]
  .match(/[a-z-]+/g);

/** Refinements that a browser may ignore. */
const OPTIONAL = /^(text-wrap|scrollbar-\w+|overscroll-behavior.*|forced-color-adjust|text-size-adjust|-webkit-.*|zoom|resize|cursor|accent-color|will-change|selection|overflow-anchor|font-family|fullscreen|break-\w+|size)$/;

/** Grids know `start` and `end` in Safari 15.4. Flex boxes don't, and fall back on the start. */
const LENIENT_KEYWORDS = /^(align|justify|place)-/;

/** The container queries that static/js/compat/containers.js can emulate. */
const LENGTH = "[\\d.]+(px|em)";
const WIDTH_TEST = `\\((width [<>]=? ${LENGTH}|${LENGTH} <=? width <=? ${LENGTH}|(min|max)-width: ${LENGTH})\\)`;
const EMULATED_QUERY = new RegExp(`^([\\w-]+ )?${WIDTH_TEST}( and ${WIDTH_TEST})*$`);
const EMULATED_CONTAINER = /^container(-type)?: ([\w-]+ \/ )?(inline-)?size$/;
const EMULATED_UNITS = ["cqw", "cqi", "cqh", "cqb"];

function isSupported(feature, { mayBePrefixed = false } = {}) {
  if (!feature?.__compat) return true;
  const [major, minor] = [(version) => parseInt(version.replace("≤", "")), (version) => Number(version.split(".")[1] ?? 0)];
  const isBy = (added, version) => typeof added === "string" && (major(added) - major(version) || minor(added) - minor(version)) <= 0;
  const isPlain = ({ flags, prefix, alternative_name }) => !flags && !alternative_name && (!prefix || (mayBePrefixed && prefix === "-webkit-"));
  return OLDEST.every(([browser, version]) => [feature.__compat.support[browser]].flat().some((it) => isPlain(it) && isBy(it.version_added, version)));
}

/** Every entry below `tree` with this name. */
function named(tree, name) {
  return Object.entries(tree).flatMap(([key, branch]) => (key === "__compat" ? [] : [...(key === name ? [branch] : []), ...named(branch, name)]));
}

function* lackingInDeclaration({ prop, value }, isAdapted) {
  if (OPTIONAL.test(prop) || (isAdapted && EMULATED_CONTAINER.test(`${prop}: ${value}`))) return;
  const property = DATA.properties[prop];
  if (!isSupported(property, { mayBePrefixed: isAdapted && PREFIXED.includes(prop) })) yield prop;
  const bare = value.replace(/"[^"]*"|--[\w-]+|#\w+/g, "");
  for (const keyword of bare.match(/[a-z][a-z-]*(?![a-z(-])/g) ?? []) {
    if (!LENIENT_KEYWORDS.test(prop) && !PREFIXED.includes(prop) && !isSupported(property?.[keyword])) yield `${prop}: ${keyword}`;
  }
  for (const [call, name] of bare.matchAll(/([a-z][\w-]*)\((in srgb,|from )?/g)) {
    const entries = named(DATA.types, name);
    const isEmulated = isAdapted && call === "color-mix(in srgb,";
    if (call.endsWith("from ") || (!isEmulated && entries.length > 0 && !entries.some((entry) => isSupported(entry)))) yield `${name}()`;
  }
  for (const [, unit] of bare.matchAll(/\d([a-z]+)\b(?!\()/g)) {
    const entry = DATA.types.length[unit.startsWith("cq") ? "container_query_length_units" : unit];
    if (!(isAdapted && EMULATED_UNITS.includes(unit)) && !isSupported(entry)) yield `the unit ${unit}`;
  }
}

function* lackingIn(node, isAdapted) {
  if (node.type === "decl") yield* lackingInDeclaration(node, isAdapted);
  if (node.type !== "decl" && node.type !== "comment" && node.parent.type === "rule") yield "nesting";
  if (node.type === "rule") {
    for (const [pseudo, name] of node.selector.matchAll(/::?([a-z][a-z-]*)/g)) if (!OPTIONAL.test(name) && !isSupported(DATA.selectors[name])) yield pseudo;
  }
  if (node.type === "atrule") {
    const isEmulated = isAdapted && node.name === "container" && EMULATED_QUERY.test(node.params);
    if (!isEmulated && node.name !== "page" && !isSupported(DATA["at-rules"][node.name])) yield `@${node.name} ${node.params}`;
  }
}

/**
 * What in `css` a supported browser can't read, each with its line. `isAdapted` says that the sheet
 * goes through the app's build and static/js/compat.
 */
export function unsupported(css, { isAdapted }) {
  const found = [];
  postcss.parse(css).walk((node) => {
    for (const feature of lackingIn(node, isAdapted)) found.push(`${node.source.start.line}: ${feature}`);
  });
  return found;
}
