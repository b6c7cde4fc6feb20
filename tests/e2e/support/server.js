import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.DIST ?? "dist");

/** Milliseconds by which every answer is late. It brings out tests that don't wait for what they use. */
const LATENCY = Number(process.env.LATENCY ?? 0);
const SUB_PATH = "/school/nimtower/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
/** An unoptimised build is too large to compress on every request. */
const GZIP_LIMIT = 2_500_000;

/**
 * A plain static host: `folder` under a sub-path, gzip, and no CORS headers.
 * It answers to two names, which the browser treats as unrelated sites.
 */
export async function serve({ folder = DIST, port = Number(process.env.PORT ?? 0) } = {}) {
  const pages = new Map();
  const requested = [];

  async function find(path) {
    if (pages.has(path)) return pages.get(path);
    if (path === "/favicon.ico") return { status: 204, body: "" };
    if (!path.startsWith(SUB_PATH)) throw new Error("outside the site");
    const file = path.slice(SUB_PATH.length) + (path.endsWith("/") ? "index.html" : "");
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    return { body: await readFile(join(folder, file)), headers: { "content-type": type } };
  }

  const http = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    requested.push(path);
    const { status = 200, body, headers } = await find(path).catch(() => ({ status: 404, body: "" }));
    if (LATENCY > 0) await sleep(LATENCY);
    const gzip = body.length > 0 && body.length < GZIP_LIMIT && request.headers["accept-encoding"]?.includes("gzip");
    response.writeHead(status, { ...headers, ...(gzip && { "content-encoding": "gzip" }) });
    response.end(gzip ? gzipSync(body) : body);
  });
  await once(http.listen(port, "127.0.0.1"), "listening");

  const origin = `http://127.0.0.1:${http.address().port}`;
  const otherOrigin = `http://localhost:${http.address().port}`;
  return {
    origin,
    otherOrigin,
    /** The path of every request so far. */
    requested,
    /** The site's address, ending in a slash. */
    url: origin + SUB_PATH,
    /** Serves `body` beside the site's files, or on the other origin, and returns its address. */
    publish(body, { name = `page-${pages.size}.html`, headers, foreign = false } = {}) {
      const path = (foreign ? "/" : SUB_PATH) + name;
      pages.set(path, { body, headers: { "content-type": TYPES[extname(name)], ...headers } });
      return (foreign ? otherOrigin : origin) + path;
    },
    async close() {
      if (!http.listening) return;
      http.close();
      http.closeAllConnections();
      await once(http, "close");
    },
  };
}

/** For a program that can't pick a port itself. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
