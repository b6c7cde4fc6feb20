// Reading and rewriting the app's own style sheet, which the build has stripped of comments.

/** @type {Record<string, number>} */
const NESTING = { "(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1 };

/**
 * Replaces each match of `opening`, which ends in a bracket, and all up to the closing bracket.
 *
 * @param {string} css
 * @param {RegExp} opening
 * @param {(inside: string, groups: string[]) => string} replace
 * @returns {string}
 */
export function replaceBrackets(css, opening, replace) {
  const match = opening.exec(css);
  if (!match) return css;
  const start = match.index + match[0].length;
  let end = start;
  for (let depth = 1; depth > 0 && end < css.length; end++) depth += NESTING[css[end]] ?? 0;
  return css.slice(0, match.index) + replace(css.slice(start, end - 1), match.slice(1)) + replaceBrackets(css.slice(end), opening, replace);
}

/**
 * Splits at the commas outside brackets.
 *
 * @param {string} list
 */
export function splitList(list) {
  const items = [""];
  let depth = 0;
  for (const character of list) {
    depth += NESTING[character] ?? 0;
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

/**
 * Spells `(700px <= width < 900px)` as `(min-width: 700px) and (max-width: 899.98px)`.
 *
 * @param {string} css
 */
export function lowerRanges(css) {
  /** @type {(side: string, feature: string, sign: string, length: string) => string} */
  const bound = (side, feature, sign, length) => {
    const gap = sign.endsWith("=") ? 0 : 0.02;
    return `(${side}-${feature}: ${length.replace(/[\d.]+/, (number) => (Number(number) + (side === "min" ? gap : -gap)).toFixed(2))})`;
  };
  return css
    .replace(/\(([\d.]+\w+) (<=?) (width|height) (<=?) ([\d.]+\w+)\)/g, (_, low, above, feature, below, high) => `${bound("min", feature, above, low)} and ${bound("max", feature, below, high)}`)
    .replace(/\((width|height) ([<>]=?) ([\d.]+\w+)\)/g, (_, feature, sign, length) => bound(sign[0] === ">" ? "min" : "max", feature, sign, length));
}
