// Runs the whole site, when the script's tag has `data-site`.
import { app, keepsCrashing, started, tenants } from "./runtime.js";
import { whyStopped } from "./stand-in.js";

async function start() {
  try {
    const [running] = await Promise.all([started(), pageParsed()]);
    running.startSite();
  } catch {
    document.documentElement.toggleAttribute("data-failed", true);
    if (keepsCrashing()) showStop();
  }
}

/** Replaces what the app last drew, which looks alive but answers no more. */
function showStop() {
  const main = Object.assign(document.createElement("main"), { className: "waiting" });
  main.append(whyStopped(document.documentElement.lang));
  document.getElementById("site")?.replaceChildren(main);
}

/** @returns {Promise<unknown>} */
function pageParsed() {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

export function runSite() {
  tenants.add({ rescue: (isStateSuspect) => isStateSuspect || app?.rescueSite(), restart: start });
  start();
}
