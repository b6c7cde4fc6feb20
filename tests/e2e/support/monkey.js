// A seeded user who clicks, drags, types, resizes and changes attributes without a plan.

const KEYS = [..."abcabc123123dhjkl48?", "Space", "Enter", "Enter", "Escape", "Tab", "Shift+Tab", "Home", "End"]
  .concat(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageDown", "PageUp", "Backspace", "Control+z"]);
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
  const faults = [];
  const scope = () => document.querySelector("#subject")?.shadowRoot ?? document;
  let before;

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
    const top = (disk) => parseFloat(disk.firstElementChild.getAttribute("y"));
    for (const [index, disk] of disks.entries()) {
      const larger = disks.slice(index + 1).find((other) => other.dataset.on === disk.dataset.on);
      if (larger && !larger.matches(".held") && top(larger) <= top(disk)) faults.push(`large on small: ${drawn}`);
    }
  }

  /** Checks the page, and gives the middles of the controls that the numbers from 0 to 1 pick. */
  window.inspect = async (picks) => {
    const subject = document.querySelector("#subject");
    const boards = () => [...scope().querySelectorAll(".board")];
    // After a long drawing, the next one waits for a timer.
    for (let tries = 0; ; tries++) {
      const known = faults.length;
      before = subject?.state;
      const isOwn = subject?.localName === "nimtower-hanoi" && boards().length === 1;
      boards().forEach((board) => inspectBoard(board, isOwn && before.position));
      if (faults.length === known || tries === 3) break;
      faults.length = known;
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (subject && !before) faults.push("the widget is gone");

    const kinds = ["button, summary, a", "input, select, textarea", "[data-peg], [data-disk], [data-cell], [data-spot], canvas, svg[tabindex]"];
    const kind = kinds[[0, 0, 1, 2, 2][Math.floor(picks[0] * 5)]];
    const visible = (selector) => [...scope().querySelectorAll(selector)].filter((it) => it.checkVisibility());
    const controls = [kind, kinds[0], "*"].map(visible).find((found) => found.length > 0);
    const picked = picks.slice(1).map((pick) => controls[Math.floor(pick * controls.length)]);
    picked[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
    return { faults, points: picked.map((control) => middle(control.getBoundingClientRect())) };
  };
}

/** Makes `count` random inputs, and throws at the first fault. `attributes` lists sensible values by name. */
export async function unleash(page, { seed, count, attributes }) {
  const random = generator(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { mouse, keyboard } = page;
  const drag = async (from, to) => {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    if (random() < 0.3) await keyboard.press(pick(KEYS));
    await mouse.up();
  };
  const setAttribute = () => {
    const [name, values] = pick(Object.entries(attributes));
    const change = [name, pick(random() < 0.75 ? values : JUNK)];
    return page.evaluate(([name, value]) => {
      const subject = document.querySelector("#subject");
      if (!subject) location.hash = value ?? "";
      else if (value === null) subject.removeAttribute(name);
      else subject.setAttribute(name, value);
    }, change);
  };
  const inputs = [
    [30, ({ x, y }) => mouse.click(x, y)],
    [5, drag],
    [1, (from) => drag(from, { x: random() * 1024, y: random() * 700 })],
    [52, () => keyboard.press(pick(KEYS))],
    [4, () => keyboard.insertText(pick(TEXTS))],
    [1, () => page.setViewportSize({ width: pick(WIDTHS), height: 700 })],
    [4, setAttribute],
  ].flatMap(([weight, input]) => Array(weight).fill(input));

  for (let done = 0; done <= count; done++) {
    const { faults, points } = await page.evaluate((picks) => window.inspect(picks), [random(), random(), random()]);
    if (faults.length > 0) throw new Error(`seed ${seed}, after ${done} inputs: ${faults.join("; ")}`);
    if (done < count) await pick(inputs)(...points);
  }
}
