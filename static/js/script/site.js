// Runs the whole site, when the script's tag has `data-site`.
import { app, started, tenants } from "./runtime.js";

async function start() {
  try {
    const [running] = await Promise.all([started(), pageParsed()]);
    running.startSite();
  } catch {
    document.documentElement.toggleAttribute("data-failed", true);
  }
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
