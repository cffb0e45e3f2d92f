import { useEffect, useState } from "preact/hooks";
import { isPreview } from "../party/session/address.ts";

const DIRECTIONS: Partial<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** How much a step sideways counts against a control, beside a step straight ahead. */
const SIDEWAYS_WEIGHT = 3;
/** How far Up or Down scrolls a dialog, as a share of the screen's height. */
const SCROLL_STEP = 0.4;

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/** What Tab can reach, in document order. */
function focusableIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) =>
      element.tabIndex >= 0 &&
      !element.matches(":disabled, details:not([open]) > :not(summary) *") &&
      element.getClientRects().length > 0,
  );
}

function gap(startA: number, endA: number, startB: number, endB: number): number {
  return Math.max(0, startB - endA, startA - endB);
}

/** How far one control is from another in a direction. It is infinite if the control does not lie that way. */
function distance(from: DOMRect, to: DOMRect, { x, y }: { x: number; y: number }): number {
  const [middleX, middleY] = [to.left + to.width / 2, to.top + to.height / 2];
  const beyond =
    x > 0 ? middleX - from.right : x < 0 ? from.left - middleX : y > 0 ? middleY - from.bottom : from.top - middleY;
  if (beyond <= 0) return Number.POSITIVE_INFINITY;
  const [gapX, gapY] = [gap(from.left, from.right, to.left, to.right), gap(from.top, from.bottom, to.top, to.bottom)];
  if (x === 0) return gapY + SIDEWAYS_WEIGHT * gapX;
  // Left and Right keep to their row for as long as it lasts.
  const isInRow = to.top < from.bottom - 1 && to.bottom > from.top + 1;
  return gapX + (isInRow ? 0 : innerWidth + SIDEWAYS_WEIGHT * gapY);
}

/** In a text field the arrows move the caret, until it can go no further. */
function movesCaret(target: Element, key: string): boolean {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) || target.readOnly) return false;
  if (target instanceof HTMLInputElement && (key === "ArrowUp" || key === "ArrowDown")) return false;
  const backwards = key === "ArrowLeft" || key === "ArrowUp";
  return target.selectionStart !== null && target.selectionStart !== (backwards ? 0 : target.value.length);
}

/** Text between two controls would otherwise go by unread, so Up and Down first scroll the next one into reach. */
function scrollsInstead(dialog: Element, y: number, next: Element | undefined): boolean {
  const step = innerHeight * SCROLL_STEP;
  const box = next?.getBoundingClientRect();
  if (y === 0 || (box && box.top > -step && box.bottom < innerHeight + step)) return false;
  const before = dialog.scrollTop;
  dialog.scrollTop += y * step;
  return dialog.scrollTop !== before;
}

function onKeyDown(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const current = document.activeElement ?? document.body;
  if (!direction || event.defaultPrevented || event.altKey || movesCaret(current, event.key)) return;
  if (current instanceof HTMLSelectElement && direction.y !== 0) return;
  event.preventDefault();
  const dialog = [...document.querySelectorAll("[aria-modal]")].pop();
  const controls = focusableIn(dialog ?? document.body);
  // The page itself has the focus, or a dialog that has just opened.
  if (current !== controls[0] && current.contains(controls[0] ?? null)) {
    controls[0]?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({ control, distance: distance(from, control.getBoundingClientRect(), direction) }))
    .filter((each) => each.distance < Number.POSITIVE_INFINITY)
    .sort((a, b) => a.distance - b.distance);
  if (!dialog || !scrollsInstead(dialog, direction.y, nearest?.control)) nearest?.control.focus();
}

/** Whether the focus was last in the TV's own seat, so that a child may still be pressing OK. */
let isWithPlayer = false;

function onFocus({ target }: FocusEvent): void {
  if (target instanceof Element && !target.closest("dialog")) isWithPlayer = target.closest("[data-seat]") !== null;
}

/** A remote has four arrows and OK. The arrows move the focus to the nearest control that way. */
export function listenToRemote(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("focusin", onFocus);
}

/**
 * Focuses the tiles of the TV's own seat if they are showing, or else the screen's main button. A dialog keeps the focus.
 * Only a person takes the focus from the seat to a host's control, or a child's next OK would move everyone on.
 */
export function focusMainControl(): void {
  if (isPreview() || document.querySelector("[aria-modal]")) return;
  const main = isWithPlayer ? "[data-seat] button" : "[data-seat] button, [data-autofocus]";
  focusableIn(document.body)
    .find((control) => control.matches(main))
    ?.focus();
}

/** Keeps OK useful: when the focused control has gone, the screen's main one takes over. */
export function useAutofocus(): void {
  useEffect(() => {
    if (document.activeElement === document.body) focusMainControl();
  });
}

const IDLE_MS = 4000;
const TOUCHES = ["keydown", "pointermove", "pointerdown"];

/** True once nobody has touched the remote, the mouse or the screen for a while. */
export function useIdle(): boolean {
  const [isIdle, setIdle] = useState(true);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wake(): void {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), IDLE_MS);
    }
    for (const type of TOUCHES) addEventListener(type, wake);
    return () => {
      clearTimeout(timer);
      for (const type of TOUCHES) removeEventListener(type, wake);
    };
  }, []);
  return isIdle;
}
