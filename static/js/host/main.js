// The download on the page "Host it yourself". A zip can't contain itself, so a copy that was
// unpacked from one has none to offer, and packs its own files instead.
import { pack } from "./pack.js";

const link = /** @type {HTMLAnchorElement} */ (document.getElementById("download"));
const status = /** @type {HTMLElement} */ (document.querySelector("[data-packing]"));
const zipAddress = link.href;
let isBusy = false;

/** @param {string} name */
async function read(name) {
  const response = await fetch(new URL(name, zipAddress), { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Error(`${status.dataset.failed} ${name}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function download() {
  const ready = await read("nimtower-site.zip").catch(() => undefined);
  // Some servers answer with a page for a file that they lack. A zip begins with "PK".
  const zip = ready?.[0] === 0x50 && ready[1] === 0x4b ? ready : await pack(read, { isQuick: true });
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (zip)], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: "nimtower-site.zip" }).click();
}

link.addEventListener("click", async (event) => {
  if (!origin.startsWith("http")) return;
  event.preventDefault();
  if (isBusy) return;
  isBusy = true;
  status.textContent = status.dataset.packing ?? "";
  status.textContent = await download().then(() => "", (error) => error.message);
  isBusy = false;
});
