import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

const LOCAL_SCHEMES = ["about:", "blob:", "data:", "file:"];

/** Offline, a page asks for its part in vain, and then `nimtower.js` from the offline copy takes over. */
export const MISSED_PART = /ERR_FAILED.*\/parts\//;

/** A whole, accessible document around `body`. */
export function hostPage(body, { lang = "en", head = "" } = {}) {
  return `<!doctype html><html lang="${lang}"><head>
    <meta name="viewport" content="width=device-width, initial-scale=1"><title>Host page</title>${head}
    </head><body><main>${body}</main></body></html>`;
}

export const test = base.extend({
  /** Off unless a test is about it, since it would answer requests that a test means to see. */
  withServiceWorker: [false, { option: true }],

  server: [
    async ({}, use, { parallelIndex }) => {
      const server = await serve({ port: process.env.PORT ? Number(process.env.PORT) + parallelIndex : 0 });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /** The servers that the test has started. They outlast the watchdog, since the page may still be fetching. */
  ownServers: async ({}, use) => {
    const servers = [];
    await use(servers);
    for (const server of servers) await server.close();
  },

  /** Serves a folder, or else `dist/`, on a further origin. The test may close that server early. */
  serveFolder: ({ ownServers }, use) =>
    use(async (folder) => {
      const server = await serve({ folder, port: 0 });
      ownServers.push(server);
      return server;
    }),

  /** Fails the test on a console error, an uncaught error or a request to any other host. */
  watchdog: [
    async ({ context, server, ownServers, withServiceWorker }, use) => {
      const problems = [];
      const tolerated = [];
      const origins = [server.origin, server.otherOrigin];
      context.on("console", (message) => {
        if (message.type() === "error") problems.push(`console: ${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (event) => problems.push(`uncaught: ${event.error().stack || event.error()}`));
      context.on("request", (request) => {
        const { origin, protocol, href } = new URL(request.url());
        const isKnown = origins.includes(origin) || ownServers.some((own) => own.origin === origin);
        if (!isKnown && !LOCAL_SCHEMES.includes(protocol)) problems.push(`request: ${href}`);
      });
      if (!withServiceWorker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);

      await use({
        /** Lets errors that match pass, where the test provokes them. */
        tolerate: (...patterns) => tolerated.push(...patterns),
        /** Lets requests pass to a server that the test started. */
        allowOrigin: (origin) => origins.push(origin),
      });
      expect(problems.filter((problem) => !tolerated.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens somebody else's page with `body` in it, and resolves to its address. */
  host: ({ page, server }, use) =>
    use(async (body, options) => {
      const url = server.publish(hostPage(body, options), options);
      await page.goto(url);
      return url;
    }),
});
