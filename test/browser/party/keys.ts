import type { Locator } from "playwright-core";

const MOST_PRESSES = 60;

/** The arrows, best first, from the focused control to this one. None once it has the focus. */
function bearing(target: Element) {
  const focused = document.activeElement;
  const [from, to] = [focused.getBoundingClientRect(), target.getBoundingClientRect()];
  const gaps = {
    ArrowDown: to.top - from.bottom,
    ArrowUp: from.top - to.bottom,
    ArrowRight: to.left - from.right,
    ArrowLeft: from.left - to.right,
  };
  const arrows = focused === target ? [] : Object.keys(gaps).sort((a, b) => gaps[b] - gaps[a]);
  return { arrows, place: [...document.querySelectorAll("*")].indexOf(focused) };
}

/** Steers to a control with a remote's arrows, trying another way where one has failed before, and presses OK. */
export async function pressByRemote(control: Locator) {
  const { keyboard } = control.page();
  const visits = new Map<number, number>();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const { arrows, place } = await control.evaluate(bearing);
    if (arrows.length === 0) return keyboard.press("Enter");
    const visit = visits.get(place) ?? 0;
    visits.set(place, visit + 1);
    await keyboard.press(arrows[visit % arrows.length]);
  }
  throw new Error(`The arrows do not reach ${control}`);
}

/** Tabs to a control, and presses Enter. */
export async function pressByKeyboard(control: Locator) {
  const { keyboard } = control.page();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (await control.evaluate((target) => target === document.activeElement)) return keyboard.press("Enter");
    await keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${control}`);
}
