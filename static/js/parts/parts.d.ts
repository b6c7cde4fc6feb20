/** What boot.js hands to the released site's module. */
interface Parts {
  /** For each part its file, and then its bases. `cargo xtask dist` writes this into the page. */
  table: Record<string, string[]>;
  fetch(name: string): Promise<Response>;
  /** Lets the page say so if the work takes very long. */
  patiently<T>(work: Promise<T>): Promise<T>;
}

declare module "nimtower-site-glue" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
}

interface Navigator {
  /** Only Chromium has it. */
  readonly connection?: { saveData?: boolean };
}
