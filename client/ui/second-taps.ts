// One rule for the whole client: a press that can't have been meant for the control that it lands on does nothing.
// Controls that are meant to be pressed quickly (tiles, keys, steppers) opt out with `data-rapid`, or sit inside it.

/** Longer than a double tap, and about the time it takes to see a new button and reach it. */
const MOMENT_MS = 500;
const SAME_PLACE_PX = 16;
const CONTROLS = "button, a[href], summary, label";
/** Controls that a second press would undo. */
const TOGGLES = "[role=switch], [aria-pressed], [aria-expanded], summary, input[type=checkbox]";
/** Attributes that change what a press does. `data-meant-for` names the stage that a button acts on. */
const STATES = ["aria-checked", "data-meant-for"];

interface Press {
  control: Element;
  at: number;
  x: number;
  y: number;
}

const meanings = new WeakMap<Element, { meaning: string; since: number }>();
let lastPress: Press | undefined;
let lastToggle: { toggle: Element; at: number } | undefined;
let isSteering = false;
let focusJumpedAt = -Infinity;

/** A control that is hidden or behind a dialog means nothing. Digits don't count, or a countdown would never settle. */
function meaningOf(control: Element, dialog: Element | undefined): string {
  if (control.closest("[hidden]") || (dialog && !dialog.contains(control))) return "";
  const name = control.getAttribute("aria-label") ?? control.textContent;
  return [name.replace(/\d/g, ""), ...STATES.map((state) => control.getAttribute(state))].join();
}

function noteMeanings(since: number): void {
  const dialog = [...document.querySelectorAll("[aria-modal]")].pop();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const meaning = meaningOf(control, dialog);
    if (meanings.get(control)?.meaning !== meaning) meanings.set(control, { meaning, since });
  }
}

function guardedControl({ target }: Event): Element | null {
  if (!(target instanceof Element) || target.closest("[data-rapid]")) return null;
  return target.closest(CONTROLS);
}

/** The control is new or has changed, or the focus or the layout has just put it where another one was. */
function isUnmeant(control: Element, click: MouseEvent): boolean {
  const isRecent = (at = -Infinity): boolean => click.timeStamp - at < MOMENT_MS;
  if (isRecent(meanings.get(control)?.since)) return true;
  if (click.detail === 0) return control === document.activeElement && isRecent(focusJumpedAt);
  if (!lastPress || lastPress.control === control || !isRecent(lastPress.at)) return false;
  return Math.hypot(click.clientX - lastPress.x, click.clientY - lastPress.y) < SAME_PLACE_PX;
}

/** Notes a press on a toggle, and tells whether it is the second of a double tap. */
function togglesAgain({ target, timeStamp }: MouseEvent): boolean {
  const toggle = target instanceof Element && !target.closest("[data-rapid]") && target.closest(TOGGLES);
  if (!toggle) return false;
  if (lastToggle?.toggle === toggle && timeStamp - lastToggle.at < MOMENT_MS) return true;
  lastToggle = { toggle, at: performance.now() };
  return false;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(click: MouseEvent): void {
  const control = guardedControl(click);
  // Enter in a field clicks its form's button, and is meant.
  const isFromField = click.detail === 0 && document.activeElement instanceof HTMLInputElement;
  if (click.isTrusted && ((control && !isFromField && isUnmeant(control, click)) || togglesAgain(click))) ignore(click);
  else if (click.detail > 0 && click.target instanceof Element) {
    lastPress = { control: control ?? click.target, at: performance.now(), x: click.clientX, y: click.clientY };
  }
}

/** Clicks a control for a tap that the browser will not turn into a click, by the same rule as for one that it does. */
export function pressUnlessSecondTap(control: HTMLElement, tap: MouseEvent): void {
  if (!control.closest("[data-rapid]") && isUnmeant(control, tap)) return;
  lastPress = { control, at: performance.now(), x: tap.clientX, y: tap.clientY };
  control.click();
}

function onKeyDown(event: KeyboardEvent): void {
  isSteering = /^(Tab|Arrow)/.test(event.key);
  const isHeldOnButton = event.repeat && event.key === "Enter" && guardedControl(event)?.matches("button, a");
  if (isHeldOnButton) ignore(event);
}

/** Every page calls this once, before it renders. */
export function ignoreSecondTaps(): void {
  noteMeanings(-Infinity);
  const attributeFilter = ["aria-label", "hidden", ...STATES];
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter };
  new MutationObserver(() => noteMeanings(performance.now())).observe(document.body, changes);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", () => (isSteering = false), true);
  addEventListener("focusin", () => (focusJumpedAt = isSteering ? -Infinity : performance.now()), true);
}

/** How far down the screen the last tap or click was. */
export function lastPressY(): number | undefined {
  return lastPress?.y;
}
