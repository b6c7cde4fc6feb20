// A fixture: Debian's WordPress with a database of its own, in a temporary folder.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir, userInfo } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { freePort } from "../e2e/support/server.js";

const run = (program, ...args) => promisify(execFile)(program, args);

const settings = (socket, origin) => `<?php
  define('DB_HOST', 'localhost:${socket}');
  define('DB_NAME', 'wordpress');
  define('DB_USER', 'root');
  define('DB_PASSWORD', '');
  define('WP_HOME', '${origin}');
  define('WP_SITEURL', '${origin}');
  define('WP_DEFAULT_THEME', 'twentytwentythree');
  define('WP_HTTP_BLOCK_EXTERNAL', true);
  define('DISABLE_WP_CRON', true);
  $table_prefix = 'wp_';
  if (!defined('ABSPATH')) define('ABSPATH', __DIR__ . '/');
  require_once ABSPATH . 'wp-settings.php';`;

const INSTALL = `define('WP_INSTALLING', true);
  function wp_mail() {}
  require $argv[1] . '/wp-load.php';
  require ABSPATH . 'wp-admin/includes/upgrade.php';
  wp_install('School', 'teacher', 'teacher@example.org', false);`;

const PUBLISH = `require $argv[1] . '/wp-load.php';
  wp_set_current_user(1);
  echo wp_insert_post(['post_title' => 'Towers', 'post_status' => 'publish', 'comment_status' => 'closed', 'post_content' => wp_slash($argv[2])]);`;

export async function wordpress({}, use) {
  const folder = await mkdtemp(join(tmpdir(), "nimtower-wordpress-"));
  const [site, data, socket] = ["site", "data", "socket"].map((name) => join(folder, name));
  const origin = `http://127.0.0.1:${await freePort()}`;
  const database = ["--no-defaults", `--datadir=${data}`, `--user=${userInfo().username}`];
  const servers = [];
  const start = (program, ...args) => servers.push(spawn(program, args, { stdio: "ignore" }));
  try {
    await run("cp", "-rL", dirname(await realpath(process.env.WORDPRESS)), site);
    await writeFile(join(site, "wp-config.php"), settings(socket, origin));
    await run("mariadb-install-db", ...database, "--auth-root-authentication-method=normal");
    start("mariadbd", ...database, `--socket=${socket}`, "--skip-networking");
    await expect(() => run("mariadb", "--no-defaults", `--socket=${socket}`, "--user=root", "--execute=CREATE DATABASE wordpress")).toPass({ timeout: 60_000 });
    await run("php", "-r", INSTALL, site);
    start("php", "-S", new URL(origin).host, "-t", site);
    await expect(() => fetch(origin)).toPass({ timeout: 60_000 });
    await use({
      origin,
      /** Publishes a post of these blocks as the administrator, and gives its address. */
      publish: async (blocks) => `${origin}/?p=${(await run("php", "-r", PUBLISH, site, blocks)).stdout}`,
    });
  } finally {
    await Promise.all(servers.map((server) => server.kill() && once(server, "exit")));
    await rm(folder, { recursive: true });
  }
}
