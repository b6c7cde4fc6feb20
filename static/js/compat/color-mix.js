// `color-mix(in srgb, …)` for Safari before 16.2. A build can't work these out, since a host page
// may set the colours.
import { replaceBrackets, splitList } from "./css-text.js";

const MIX = /color-mix\(/;
const VARIABLE = /var\((--[\w-]+)\)/g;
const DEFINITION = /(--[\w-]+):([^;}]*)/g;
/** What a colour computes to if only the element that it is used on knows it. */
const UNKNOWN = "rgb(1, 2, 3)";

/**
 * Replaces each mix by its result in either theme.
 *
 * @param {string} css
 * @param {Element} style the `<style>` that holds it, beside which colours are looked up
 */
export function lowerColorMix(css, style) {
  const probes = ["light", "dark"].map((theme) => {
    const frame = Object.assign(document.createElement("div"), { className: "nimtower" });
    frame.dataset.theme = theme;
    frame.style.color = UNKNOWN;
    style.after(frame);
    return frame.appendChild(document.createElement("div"));
  });
  const definitions = definitionsIn(css);
  /** @type {(color: string) => string} A variable with one definition can be written out. */
  const expand = (color) => color.replace(VARIABLE, (variable, name) => (definitions.get(name)?.length === 1 ? expand(String(definitions.get(name))) : variable));
  /** @param {string} operands */
  function inBothThemes(operands) {
    const [light, dark] = probes.map((probe) => mix(expand(operands), probe));
    return `var(--light, ${light}) var(--dark, ${dark})`;
  }

  // A mix of a variable with several definitions becomes a variable itself, defined beside each.
  /** @type {{name: string, operands: string}[]} */
  const dependents = [];
  const lowered = replaceBrackets(css, MIX, (written) => {
    const operands = expand(written);
    const name = [...operands.matchAll(VARIABLE)].find(([, name]) => definitions.has(name))?.[1];
    return name ? `var(--mix-${dependents.push({ name, operands }) - 1})` : inBothThemes(operands);
  }).replace(DEFINITION, (definition, defined, value) => {
    const mixes = dependents.map(({ name, operands }, index) =>
      name === defined ? `;--mix-${index}:${inBothThemes(operands.split(`var(${name})`).join(value.trim()))}` : "",
    );
    return definition + mixes.join("");
  });
  for (const probe of probes) probe.parentElement?.remove();
  return lowered;
}

/** @param {string} css */
function definitionsIn(css) {
  /** @type {Map<string, string[]>} */
  const definitions = new Map();
  for (const [, name, value] of css.matchAll(DEFINITION)) definitions.set(name, [...(definitions.get(name) ?? []), value]);
  return definitions;
}

/**
 * The mixed colour, or else the operand with the larger share.
 *
 * @param {string} operands such as `in srgb, var(--ink) 6%, var(--page)`
 * @param {HTMLElement} probe
 * @returns {string}
 */
function mix(operands, probe) {
  const [one, other] = splitList(operands).slice(1).map((operand) => {
    const [, written, percent] = operand.match(/^(.*?)(?: ([\d.]+)%)?$/) ?? [];
    const color = replaceBrackets(written, MIX, (inner) => mix(inner, probe));
    return { color, share: percent ? Number(percent) / 100 : undefined, channels: channelsOf(color, probe) };
  });
  const share = one.share ?? 1 - (other.share ?? 0.5);
  const [first, second] = [one.channels, other.channels];
  if (!first || !second) return share >= 0.5 ? one.color : other.color;
  const weights = [share * (first[3] ?? 1), (1 - share) * (second[3] ?? 1)];
  const alpha = weights[0] + weights[1];
  const channels = [0, 1, 2].map((index) => Math.round((first[index] * weights[0] + second[index] * weights[1]) / (alpha || 1)));
  return `rgba(${channels}, ${alpha.toFixed(3)})`;
}

/**
 * @param {string} color
 * @param {HTMLElement} probe
 */
function channelsOf(color, probe) {
  probe.style.cssText = `color: ${color}`;
  const computed = getComputedStyle(probe).color;
  return computed !== UNKNOWN && computed.startsWith("rgb") ? computed.match(/[\d.]+/g)?.map(Number) : undefined;
}
