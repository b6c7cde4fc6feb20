// Runs the whole site, when the script's tag has `data-site`.
import { adaptStyles } from "../compat/styles.js";
import { app, crashHandlers, obstacle, started } from "./runtime.js";
import { fill, whyStopped } from "./stand-in.js";

async function start() {
  try {
    const [running] = await Promise.all([started(), pageParsed()]);
    running.startSite();
  } catch {
    document.documentElement.toggleAttribute("data-failed", true);
    await pageParsed();
    if (obstacle()) showStop();
  }
}

/** Replaces the still picture, or what the app last drew, which looks alive but answers no more. */
function showStop() {
  const main = Object.assign(document.createElement("main"), { className: "waiting" });
  const page = document.documentElement;
  const lang = page.hasAttribute("data-started") ? page.lang : (location.hash.match(/[?&]lang=([\w-]+)/i)?.[1] ?? navigator.language);
  main.append(whyStopped(lang));
  const site = document.getElementById("site");
  if (site) fill(site, main);
}

/** @returns {Promise<unknown>} */
function pageParsed() {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

/** @param {HTMLOrSVGScriptElement} script which boot.js asks whether it has run */
export function runSite(script) {
  script.dataset.site = "running";
  document.documentElement.removeAttribute("data-failed");
  adaptStyles(document);
  crashHandlers.add({ rescue: (isStateSuspect) => isStateSuspect || app?.rescueSite(), restart: start });
  start();
}
