// Measures the release in `dist/` in Chromium, and prints one row for each figure.
// Names of parts as arguments choose among them.
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { serve } from "../e2e/support/server.js";
import { firstVisit } from "./first-visit.js";
import { frames } from "./frames.js";
import { longWork, responses } from "./latency.js";
import { programs } from "./programs.js";
import { idle, scaling } from "./scaling.js";
import { Stand } from "./stand.js";

const PARTS = { firstVisit, frames, responses, longWork, programs, scaling, idle };

const chosen = process.argv.slice(2);
const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    for await (const [measure, figure, target] of part(new Stand(browser, server))) {
      console.log(`${measure.padEnd(62)}${figure.padEnd(48)}${target}`);
    }
  }
} finally {
  await browser.close();
  await server.close();
}
