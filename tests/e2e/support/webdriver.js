// The system's Firefox and WebKit, which Playwright can't drive, as fixtures:
//   const test = base.extend({ webkit });
//   test("…", async ({ webkit }) => { await webkit.open(url); await webkit.click("button"); });
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { freePort } from "./server.js";

/** Finds things in the page, and else in its elements' shadow roots. */
const FIND = `const find = (selector) => [document, ...[...document.querySelectorAll("*")].map((it) => it.shadowRoot)]
  .map((root) => root?.querySelector(selector)).find(Boolean);`;
const PRESS = { type: "pointerDown", button: 0 };
const RELEASE = { type: "pointerUp", button: 0 };

export async function firefox({}, use) {
  const options = { binary: process.env.FIREFOX, args: ["-headless", "--width=1280", "--height=1000"] };
  await session(["geckodriver", "--websocket-port=0"], { "moz:firefoxOptions": options }, use);
}

export async function webkit({}, use) {
  const folders = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  const binary = folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
  const screen = [process.env.XVFB_RUN ?? "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"];
  const driver = ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1", ...screen, process.env.WEBKIT_DRIVER ?? "WebKitWebDriver"];
  await session(driver, { "webkitgtk:browserOptions": { binary, args: ["--automation", "--geometry=1280x1000"] } }, use);
}

async function session([program, ...args], capabilities, use) {
  const port = await freePort();
  // In a process group of its own, so that the browser and its screen end with it.
  const driver = spawn(program, [...args, "--host=127.0.0.1", `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`), `${program} listens`).toPass({ timeout: 60_000 });
    const { sessionId } = await send("POST", `${address}/session`, { capabilities: { alwaysMatch: capabilities } });
    await use(browser((command, body) => send("POST", `${address}/session/${sessionId}/${command}`, body)));
    await send("DELETE", `${address}/session/${sessionId}`);
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}

function browser(command) {
  /** Runs a function body that may call `find(selector)`, and awaits what it returns. */
  const run = (script, ...args) => command("execute/sync", { script: FIND + script, args });
  const point = (actions, pointerType) => command("actions", { actions: [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }] });

  /** Waits until it is there and at rest. */
  async function moveTo(selector) {
    const isAtRest = "return find(arguments[0])?.getAnimations({ subtree: true }).every((it) => it.effect.getTiming().iterations > 1 || it.playState !== 'running')";
    await expect.poll(() => run(isAtRest, selector), selector).toBe(true);
    const middle = `const element = find(arguments[0]);
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };`;
    return { type: "pointerMove", ...(await run(middle, selector)), duration: 60 };
  }

  return {
    /** Sends any WebDriver command. */
    command,
    run,
    open: (url) => command("url", { url }),
    text: (selector) => run("return find(arguments[0])?.textContent", selector),
    click: async (selector, pointerType = "mouse") => point([await moveTo(selector), PRESS, RELEASE], pointerType),
    async drag(from, to, pointerType = "mouse") {
      const target = await moveTo(to);
      await point([await moveTo(from), PRESS, target, RELEASE], pointerType);
    },
  };
}

async function send(method, url, body) {
  const response = await fetch(url, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}
