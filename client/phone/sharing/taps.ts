// A browser sends no click for a tap that is made while another finger is down. So a pane makes its own clicks.
import { pressUnlessSecondTap } from "../../ui/second-taps.ts";

/** A small child's tap wanders. Any further, and the finger was scrolling or has thought better of it. */
const WOBBLE_PX = 24;
/** A tile's spot follows its own pointer, and needs no click. */
const PRESSED = "button:not([data-state]), summary, a[href]";

/** Turns each tap in the pane into a click, until the returned function is called. */
export function takeTaps(pane: HTMLElement): () => void {
  const starts = new Map<number, Touch>();
  const ownIn = ({ changedTouches, target }: TouchEvent): Touch[] =>
    Array.from(changedTouches).filter((touch) => touch.target === target);

  function onStart(event: TouchEvent): void {
    for (const touch of ownIn(event)) starts.set(touch.identifier, touch);
  }

  function onEnd(event: TouchEvent): void {
    const control = event.target instanceof Element ? event.target.closest<HTMLElement>(PRESSED) : null;
    // The browser's own click would be a second one, and would take the keyboard's focus from the other pane.
    if (event.cancelable) event.preventDefault();
    for (const { identifier, clientX, clientY } of ownIn(event)) {
      const start = starts.get(identifier);
      starts.delete(identifier);
      if (control && start && Math.hypot(clientX - start.clientX, clientY - start.clientY) < WOBBLE_PX)
        pressUnlessSecondTap(control, new MouseEvent("click", { clientX, clientY, detail: 1 }));
    }
  }

  pane.addEventListener("touchstart", onStart, { passive: true });
  pane.addEventListener("touchend", onEnd);
  return () => {
    pane.removeEventListener("touchstart", onStart);
    pane.removeEventListener("touchend", onEnd);
  };
}
