// The few texts that are needed while no wasm runs, and the language to say them in.

const TEXTS = {
  unavailable: {
    en: "Nimtower can’t run on this page. It needs a browser and a page that allow WebAssembly.",
    de: "Nimtower kann auf dieser Seite nicht laufen. Browser und Seite müssen WebAssembly erlauben.",
  },
  crashed: {
    en: "Nimtower has stopped after several errors in a row. Reload the page to start it again.",
    de: "Nimtower hat nach mehreren Fehlern in Folge angehalten. Lade die Seite neu, um es wieder zu starten.",
  },
  outdated: {
    en: "This browser is too old for Nimtower. It needs at least Safari or iPadOS 15.4, Chrome or Edge 111, or Firefox 121.",
    de: "Dieser Browser ist zu alt für Nimtower. Du brauchst mindestens Safari oder iPadOS 15.4, Chrome oder Edge 111 oder Firefox 121.",
  },
  "styles-blocked": {
    en: "On this page, Nimtower needs at least Safari or iPadOS 16.4.",
    de: "Auf dieser Seite braucht Nimtower mindestens Safari oder iPadOS 16.4.",
  },
  open: { en: "Open it on its own page", de: "Auf eigener Seite öffnen" },
  aborted: { en: "The request was cancelled.", de: "Die Anfrage wurde abgebrochen." },
  "not-connected": { en: "The element is not in a page.", de: "Das Element steht in keiner Seite." },
  interrupted: {
    en: "The widget was set up anew before it could answer.",
    de: "Das Widget wurde neu aufgebaut, bevor es antworten konnte.",
  },
};

/**
 * @param {keyof typeof TEXTS} name
 * @param {string} lang
 */
export function text(name, lang) {
  return TEXTS[name][/^\s*de(\s*$|[-_])/i.test(lang) ? "de" : "en"];
}

/**
 * The nearest language that is named on or around an element, else the browser's.
 *
 * @param {Element | null | undefined} element
 * @returns {string}
 */
export function languageOf(element) {
  if (!element) return navigator.language;
  const parent = element.parentNode;
  return element.getAttribute("lang")?.trim() || languageOf(parent instanceof ShadowRoot ? parent.host : element.parentElement);
}
