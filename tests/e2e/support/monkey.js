// A seeded user who clicks, drags, types, resizes and changes attributes without a plan.

/** Keys that type nothing need their code for the browser to act on them. */
const KEY_CODES = { Enter: 13, Escape: 27, Tab: 9, Home: 36, End: 35, PageUp: 33, PageDown: 34, Backspace: 8 };
Object.assign(KEY_CODES, { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, " ": 32 });
const KEYS = [..."abcabc123123dhjkl48?z", "Enter", ...Object.keys(KEY_CODES)];
const [CONTROL, SHIFT] = [2, 8];
/** Inputs come in bursts of up to this many, with no wait for a drawing in between. */
const LONGEST_BURST = 24;
const TEXTS = ["0", "3", "15", "-1", "AC AB CB", "BBA", "any", "5*7+w^3", "1/0", "((", "2^64-1", "<b>ü🙂", "9".repeat(30)];
const WIDTHS = [280, 360, 520, 768, 1024];
const JUNK = [null, null, "", "0", "-1", "abc", "<b>", "9".repeat(25)];

/** A generator of numbers from 0 to 1 (Mulberry32). */
function generator(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Runs in the page. It keeps the monkey from leaving, and collects every broken promise. */
export function installInspector() {
  const PIECES = "[data-peg], [data-disk], [data-cell], [data-spot], canvas, [role=application]";
  const faults = [];
  const scope = () => document.querySelector("#subject")?.shadowRoot ?? document;
  let before;
  // A change of set-up is no move.
  const noteState = () => (before = document.querySelector("#subject")?.state);
  for (const type of ["pointerdown", "keydown", "click", "change"]) {
    addEventListener(type, () => (noteState(), setTimeout(noteState)), true);
  }

  window.setOption = (name, value) => {
    const subject = document.querySelector("#subject");
    if (!subject) location.hash = value ?? "";
    else if (value === null) subject.removeAttribute(name);
    else subject.setAttribute(name, value);
    noteState();
  };
  window.openDoor = (selector) => scope().querySelector(selector)?.click();
  window.print = () => {};
  addEventListener("click", (event) => {
    const link = event.composedPath().find((node) => node.matches?.("a[href]"));
    if (link && !link.getAttribute("href").startsWith("#")) event.preventDefault();
  });

  addEventListener("nimtower:move", ({ detail: after }) => {
    const isNextMove = before?.moveCount && after.moveCount === String(BigInt(before.moveCount) + 1n);
    if (isNextMove && before.player === after.player) {
      const moved = [...after.position].flatMap((peg, disk) => (peg === before.position[disk] ? [] : [disk]));
      const isOnTop = ({ position }) => position.indexOf(position[moved[0]]) === moved[0];
      if (moved.length !== 1 || ![before, after].every(isOnTop)) faults.push(`${before.position} → ${after.position}`);
    }
    before = after;
  });

  function inspectBoard(board, position) {
    const disks = [...board.querySelectorAll("[data-disk]")].sort((one, other) => one.dataset.disk - other.dataset.disk);
    const drawn = disks.map((disk) => disk.dataset.on).join("");
    if (disks.some((disk, index) => disk.dataset.disk !== String(index + 1))) faults.push(`a disk is lost: ${drawn}`);
    if (position && drawn !== position) faults.push(`${position} is drawn as ${drawn}`);
    const top = (disk) => disk.firstElementChild.transform.baseVal[0].matrix.f;
    for (const [index, disk] of disks.entries()) {
      const larger = disks.slice(index + 1).find((other) => other.dataset.on === disk.dataset.on);
      if (larger && !larger.matches(".held") && top(larger) <= top(disk)) faults.push(`large on small: ${drawn}`);
    }
  }

  /** Checks the page, and gives the middles of the controls that the numbers from 0 to 1 pick. */
  window.inspect = async (picks) => {
    const subject = document.querySelector("#subject");
    const boards = () => [...scope().querySelectorAll(".board")];
    // The drawing may be a frame or a timer behind the state.
    for (let tries = 0; ; tries++) {
      const known = faults.length;
      noteState();
      const isOwn = subject?.localName === "nimtower-hanoi" && boards().length === 1;
      boards().forEach((board) => inspectBoard(board, isOwn && before.position));
      if (faults.length === known || tries === 20) break;
      faults.length = known;
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    if (subject && !before) faults.push("the widget is gone");

    const visible = (selector) => [...scope().querySelectorAll(selector)].filter((it) => it.checkVisibility());
    const [buttons, fields, pieces] = ["button, summary, a", "input, select, textarea", PIECES].map(visible);
    const kinds = [buttons, buttons, fields, pieces, pieces].filter((kind) => kind.length > 0);
    const among = (items, pick) => items[Math.floor(pick * items.length)];
    const picked = picks.map((pick) => among(among(kinds, pick) ?? [document.body], (pick * 1000) % 1));
    picked[0].scrollIntoView({ block: "nearest", inline: "nearest" });
    const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
    const points = picked.map((control) => middle(control.getBoundingClientRect()));
    return { faults, points: points.map((point) => (point.y > 0 && point.y < innerHeight ? point : points[0])) };
  };
}

/**
 * Makes `count` random inputs, and throws at the first fault. `attributes` lists sensible values by name,
 * `doors` the selectors of buttons to press more often than chance would, and `texts` more things to paste.
 */
export async function unleash(page, { seed, count, attributes, doors = [], texts = [] }) {
  const random = generator(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const devtools = await page.context().newCDPSession(page);

  const mouse = (type, point) => {
    const send = () => devtools.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
    // Chromium turns an event down if its target goes while it is being looked up, as a closing list does.
    return send().catch(send);
  };
  const click = (point) => [mouse("mousePressed", point), mouse("mouseReleased", point)];
  const press = () => {
    const key = pick(KEYS);
    const modifiers = key === "z" ? CONTROL : pick([0, 0, 0, 0, SHIFT]);
    const text = key === "Enter" ? "\r" : key.length === 1 ? key : "";
    const event = { key, modifiers, windowsVirtualKeyCode: KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0) };
    return [{ type: "keyDown", text }, { type: "keyUp" }].map((it) => devtools.send("Input.dispatchKeyEvent", { ...event, ...it }));
  };
  const drag = (from, to) => [
    mouse("mousePressed", from),
    mouse("mouseMoved", to),
    ...(random() < 0.3 ? press() : []),
    mouse("mouseReleased", to),
  ];
  const setAttribute = () => {
    const [name, values] = pick(Object.entries(attributes));
    return page.evaluate((change) => window.setOption(...change), [name, pick(random() < 0.75 ? values : JUNK)]);
  };
  const inputs = [
    [60, click],
    [10, drag],
    [2, (from) => drag(from, { x: random() * 1024, y: random() * 700 })],
    [112, press],
    [8, () => devtools.send("Input.insertText", { text: pick([...TEXTS, ...texts]) })],
    [1, () => page.setViewportSize({ width: pick(WIDTHS), height: 700 })],
    [5, setAttribute],
    [doors.length && 8, () => page.evaluate((door) => window.openDoor(door), pick(doors))],
  ].flatMap(([weight, input]) => Array(weight).fill(input));

  for (let done = 0, burst = 1; burst > 0; done += burst) {
    burst = Math.min(count - done, 1 + Math.floor(random() * LONGEST_BURST));
    const { faults, points } = await page.evaluate((picks) => window.inspect(picks), Array.from({ length: burst + 1 }, random));
    if (faults.length > 0) throw new Error(`seed ${seed}, after ${done} inputs: ${faults.join("; ")}`);
    await Promise.all(points.slice(1).flatMap((next, index) => pick(inputs)(points[index], next)));
  }
}
