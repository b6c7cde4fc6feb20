import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

async function listeningPort(driver) {
  for await (const line of createInterface({ input: driver.stdout })) {
    const port = line.match(/Listening on .*:(\d+)/)?.[1];
    if (port) return port;
  }
  throw new Error("geckodriver ended before it listened");
}

/**
 * A fixture: the system's Firefox, which Playwright can't drive, as a function that sends it a
 * WebDriver command such as `firefox("url", {url})`.
 */
export async function firefox({}, use) {
  const driver = spawn("geckodriver", ["--port=0", "--websocket-port=0"], { stdio: ["ignore", "pipe", "ignore"] });
  await once(driver, "spawn");
  try {
    const sessions = `http://127.0.0.1:${await listeningPort(driver)}/session`;
    driver.stdout.resume();
    const options = { binary: process.env.FIREFOX, args: ["-headless", "--width=1280", "--height=1000"] };
    const { sessionId } = await send("POST", sessions, { capabilities: { alwaysMatch: { "moz:firefoxOptions": options } } });
    await use((command, body) => send("POST", `${sessions}/${sessionId}/${command}`, body));
    await send("DELETE", `${sessions}/${sessionId}`);
  } finally {
    driver.kill();
  }
}

async function send(method, url, body) {
  const response = await fetch(url, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}
