const STEPS = 6;

/** Settings for `test.use`: a small phone with a touch screen. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The button with this `data-action`. */
export const action = (scope, name) => scope.locator(`[data-action="${name}"]`);

/** The middle of a locator in the viewport. A point `{x, y}` is passed through. */
export async function centre(target) {
  if (!target.boundingBox) return target;
  // A disk in flight would be gone before the pointer arrives.
  await target.evaluate((element) => Promise.allSettled(element.getAnimations().map((it) => it.finished)));
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags with the mouse between two locators or points. */
export async function drag(page, from, to) {
  const start = await centre(from);
  const end = await centre(to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: STEPS });
  await page.mouse.up();
}

/** Real touch input, which scrolls and cancels as fingers do. Targets are locators or points. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints = [...fingers.values()]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });

  const touch = {
    async down(target, id = 0) {
      fingers.set(id, { ...(await centre(target)), id });
      await send("touchStart");
    },
    async move(target, id = 0) {
      const start = fingers.get(id);
      const end = await centre(target);
      for (let step = 1; step <= STEPS; step++) {
        const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / STEPS;
        fingers.set(id, { x: along("x"), y: along("y"), id });
        await send("touchMove");
      }
    },
    async up(id = 0) {
      const lifted = fingers.get(id);
      fingers.delete(id);
      await send("touchEnd", [lifted]);
    },
    async cancel() {
      fingers.clear();
      await send("touchCancel");
    },
    async drag(from, to) {
      await touch.down(from);
      await touch.move(to);
      await touch.up();
    },
  };
  return touch;
}
