// Photographs routes of `dist/`. Every list multiplies the pictures:
//   node tests/e2e/support/screenshot.js '#/table' --size 360x640,1280x720 --lang de,en --theme light,dark
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serve } from "./server.js";

const { values, positionals: routes } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "1280x720" },
    lang: { type: "string", default: "en" },
    theme: { type: "string", default: "light" },
    out: { type: "string", default: "target/screenshots" },
    click: { type: "string", multiple: true, default: [] },
    full: { type: "boolean", default: false },
  },
});

async function photograph(route, size, locale, colorScheme) {
  const [width, height] = size.split("x").map(Number);
  const page = await browser.newPage({ viewport: { width, height }, locale, colorScheme, hasTouch: width < 600 });
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await page.goto(server.url + route, { waitUntil: "networkidle" });
  await page.locator("button:visible").first().waitFor();
  for (const selector of values.click) await page.locator(selector).first().click();
  await page.waitForTimeout(700);
  const name = `${route.slice(0, 80)} ${size} ${locale} ${colorScheme}`.match(/\w+/g).join("-");
  const path = join(values.out, `${name}.png`);
  await page.screenshot({ path, fullPage: values.full, animations: "disabled" });
  await page.close();
  console.log(path);
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  for (const route of routes.length > 0 ? routes : [""])
    for (const size of values.size.split(","))
      for (const lang of values.lang.split(","))
        for (const theme of values.theme.split(",")) await photograph(route, size, lang, theme);
} finally {
  await browser.close();
  await server.close();
}
