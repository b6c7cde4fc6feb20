// What `cargo xtask dist` supplies when it bundles the script.

/** wasm-bindgen's own variable, for guard.js. */
declare let wasm: Record<string, unknown>;

/** The function that the whole script stands in. */
declare function nimtowerScript(): void;

/** From `describe_build` in src/embed. Lists of names are separated by spaces. */
declare const BUILD: { elements: ElementKind[]; calls: string };

interface ElementKind {
  tag: string;
  page: string;
  item: string;
  height: number;
  options: string;
}

type Settle = (code: string | undefined, outcome: unknown) => void;

interface WasmRequest {
  free(): void;
}

interface Mounted {
  state(): string;
  resumingQuery(): string;
  restyle(query: string, lang: string): void;
  command(name: string, argument: string, settle: Settle): WasmRequest;
  afterDrawing(callback: () => void): void;
  close(): void;
}

/** One instance of the wasm. A build has only the exports of its features. */
interface App {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  guard(onCrash: () => void): () => void;
  mount(page: string, query: string, lang: string, container: Element, onEvent: (name: string, detail: string) => void): Mounted;
  call(name: string, values: unknown[], lang: string, settle: Settle): WasmRequest;
  startSite(): void;
  rescueSite(): void;
  rememberScript?(script: Function): void;
}

declare module "nimtower-glue" {
  export default function createApp(): App;
}

declare module "nimtower-wasm" {
  const xzInBase64: string;
  export default xzInBase64;
}

/** The function that all of `nimtower-python.js` stands in. */
declare function nimtowerPython(): void;

declare module "*/micropython.wasm" {
  const inBase64: string;
  export default inBase64;
}
