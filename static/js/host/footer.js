// Fills the operator's lines into the footer of the pages that are written without the app.
// A faulty site.json is left for the app to name.
const settingsFile = new URL("site.json", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * @param {HTMLElement} line
 * @param {string} value
 */
function fill(line, value) {
  if (line instanceof HTMLAnchorElement) {
    const address = new URL(value, settingsFile);
    if (!/^https?:$/.test(address.protocol)) return;
    line.href = address.href;
  } else {
    line.append(" ", value);
  }
  line.hidden = false;
}

async function showOperator() {
  const settings = await (await fetch(settingsFile)).json();
  for (const line of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("body > footer [data-setting]"))) {
    const value = settings[line.dataset.setting ?? ""];
    if (typeof value === "string" && value.trim()) fill(line, value.trim());
  }
}

if (origin.startsWith("http")) showOperator().catch(() => {});
