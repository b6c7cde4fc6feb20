import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/e2e/support/chromium.js";

export default defineConfig({
  testDir: `tests/${process.env.SUITE ?? "e2e"}`,
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only when repeated has found a fault, in the app or in itself.
  retries: 0,
  workers: 1,
  reporter: "list",
  preserveOutput: "failures-only",
  // Speed is the benchmarks' business: a busy machine must not fail a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    actionTimeout: 45_000,
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
  },
});
