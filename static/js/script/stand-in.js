// What an element shows in place of its widget: room for it while the wasm starts, or a way out.
import { obstacle } from "./runtime.js";
import { text } from "./texts.js";

const SCRIPT_ADDRESS = document.currentScript?.getAttribute("src") ?? "";

/** @param {ElementKind} kind */
export function placeholder(kind) {
  const box = document.createElement("div");
  box.style.minHeight = `${kind.height}px`;
  box.append(document.createElement("slot"));
  return box;
}

/**
 * Like `replaceChildren`, which the browsers that must be told that they are too old may lack.
 *
 * @param {Element | ShadowRoot} parent
 * @param {Node} child
 */
export function fill(parent, child) {
  parent.textContent = "";
  parent.append(child);
}

/** @param {string} lang */
export function whyStopped(lang) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.setAttribute("part", "alert");
  message.append(text(obstacle() ?? "unavailable", lang));
  return message;
}

/**
 * @param {ElementKind} kind
 * @param {Element} element
 * @param {string} lang
 */
export function fallback(kind, element, lang) {
  const message = whyStopped(lang);
  const href = linkTo(kind, element);
  const link = { href, target: "_blank", rel: "noopener", textContent: text("open", lang) };
  if (href) message.append(" ", Object.assign(document.createElement("a"), link));
  const box = document.createElement("div");
  box.append(message, document.createElement("slot"));
  return box;
}

/**
 * An element's attributes, spelled as a link's options.
 *
 * @param {Element} element
 * @param {string[]} names
 */
export function queryOf(element, names = element.getAttributeNames()) {
  // Encoding to UTF-8 mends half a surrogate pair, which encodeURIComponent would throw at.
  const encode = (/** @type {string} */ raw) => encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(raw)));
  const given = names.filter((name) => element.hasAttribute(name));
  return given.map((name) => `${encode(name)}=${encode(optionOf(element, name))}`).join("&");
}

/**
 * An attribute's value, except that a `site` such as `../` is resolved against the page.
 *
 * @param {Element} element
 * @param {string} name
 */
function optionOf(element, name) {
  const value = element.getAttribute(name) ?? "";
  if (name !== "site" || !/^\s*\.\.?\//.test(value)) return value;
  return document.baseURI.startsWith("http") ? new URL(value, document.baseURI).href : "";
}

/**
 * The same widget on the site that the element names, or else on the one that the script came from.
 *
 * @param {ElementKind} kind
 * @param {Element} element
 */
function linkTo(kind, element) {
  const scriptFolder = SCRIPT_ADDRESS && new URL(".", new URL(SCRIPT_ADDRESS, document.baseURI)).href;
  const site = [optionOf(element, "site").trim(), scriptFolder].find((address) => /^https?:\/\//i.test(address ?? ""));
  const item = element.getAttribute(kind.item)?.trim();
  const path = item ? `${kind.page}/${encodeURIComponent(item)}` : kind.page;
  const names = kind.options.split(" ").filter((name) => ![kind.item, "site", "save", "embed"].includes(name));
  return site && `${site.split("#")[0]}#/${path}?${queryOf(element, names)}`;
}
