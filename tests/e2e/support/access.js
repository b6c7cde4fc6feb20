// What axe can't see: the way of the Tab key, states in forced colours, and motion.
import { expect } from "@playwright/test";

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex='0']";
/** Inside one of these, Tab stops once and the arrow keys do the rest. */
const COMPOSITES = "[role=grid], [role=group], [role=toolbar]";

/** Runs in the page. Notes every stop of the Tab key, and what is wrong with it. */
function followFocus({ CONTROLS, COMPOSITES }) {
  const name = (element) => element.outerHTML.slice(0, 140);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const controls = [...document.querySelectorAll(CONTROLS)].filter((it) => isShown(it) && !it.disabled);
  const [stops, faults] = [new Set(), []];

  // Only an outline counts, since forced colours take shadows and backgrounds away.
  const outlines = (element) =>
    [element, element.parentElement, ...element.querySelectorAll("*")].flatMap((part) =>
      [null, "::before", "::after"].map((pseudo) => {
        const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(part, pseudo);
        return outlineStyle !== "none" && parseFloat(outlineWidth) >= 1 ? outlineWidth + outlineColor : "";
      }),
    );
  const isInSight = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  };

  // Some of it must show past the bars and sheets that stick to the window's edges.
  const isUnderBar = (element) => {
    const { left, top, width, height } = element.getClientRects()[0];
    const isBar = (it) => it && !it.contains(element) && (/sticky|fixed/.test(getComputedStyle(it).position) || isBar(it.parentElement));
    const hits = [0.1, 0.5, 0.9].flatMap((down) => document.elementFromPoint(left + width / 2, top + height * down) ?? []);
    return hits.length > 0 && hits.every(isBar);
  };

  let last;
  // In full screen, nothing outside takes the focus.
  const root = document.fullscreenElement ?? document.body;
  const start = root.insertBefore(document.createElement("button"), root.firstChild);
  const end = root.appendChild(document.createElement("button"));
  start.focus();
  return {
    /** Whether the focus has yet to reach the end of the page. */
    note() {
      const element = document.activeElement;
      if (last) {
        const after = outlines(last.element);
        if (!last.outlines.some((it, index) => it && it !== after[index])) faults.push(`no outline: ${name(last.element)}`);
      }
      if (element === end) return false;
      if (stops.has(element)) return faults.push(`trap: ${name(element)}`) && false;
      if (!isInSight(element)) faults.push(`out of sight: ${name(element)}`);
      else if (isUnderBar(element)) faults.push(`covered: ${name(element)}`);
      stops.add(element);
      last = { element, outlines: outlines(element) };
      return true;
    },
    finish() {
      start.remove();
      end.remove();
      const hasStop = (group) => [...stops].some((stop) => group?.contains(stop));
      const isReached = (it) => stops.has(it) || (it.tabIndex < 0 && hasStop(it.closest(COMPOSITES)));
      return [...faults, ...controls.filter((it) => !isReached(it)).map((it) => `not reached: ${name(it)}`)];
    },
  };
}

/** Tabs from the top of the page to its end. Every control must be reached, in sight, uncovered and outlined. */
export async function expectTabReachesAll(page) {
  const walk = await page.evaluateHandle(followFocus, { CONTROLS, COMPOSITES });
  do await page.keyboard.press("Tab");
  while (await walk.evaluate((it) => it.note()));
  expect.soft(await walk.evaluate((it) => it.finish()), "faults on the way of the Tab key").toEqual([]);
}

/** Whatever is pressed, selected or current must look different from when it is not. */
export async function expectStatesShow(page) {
  const invisible = await page.evaluate(() => {
    const PROPERTIES = ["color", "backgroundColor", "border", "borderBottom", "outline", "fontWeight", "textDecoration"];
    const look = (element) =>
      [null, "::before", "::after"].flatMap((pseudo) => PROPERTIES.map((it) => getComputedStyle(element, pseudo)[it])).join();
    return ["aria-pressed", "aria-selected", "aria-current"].flatMap((state) =>
      [...document.querySelectorAll(`[${state}]:not([${state}=false])`)].flatMap((element) => {
        const [value, before] = [element.getAttribute(state), look(element)];
        element.removeAttribute(state);
        const isSame = look(element) === before;
        element.setAttribute(state, value);
        return isSame && element.checkVisibility() ? [element.outerHTML.slice(0, 140)] : [];
      }),
    );
  });
  expect.soft(invisible, "states that don't show").toEqual([]);
}

/** Runs in the page before the app. Collects in `window.motion` whatever is animated, however briefly. */
export function recordMotion() {
  window.motion = [];
  const record = (element) => window.motion.push(element.outerHTML.slice(0, 140));
  for (const type of ["animationstart", "transitionrun"]) addEventListener(type, ({ target }) => record(target), true);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...parameters) {
    record(this);
    return animate.apply(this, parameters);
  };
}
