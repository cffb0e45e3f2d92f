import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

export interface KeyHandlers {
  /** Gets a lower-case letter. */
  onLetter: (letter: string) => void;
  onErase: () => void;
  onEnter: () => void;
  disabled?: boolean;
}

function isForSomethingElse(event: KeyboardEvent, keyboard: HTMLElement): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const dialog = document.querySelector("[aria-modal]");
  if (dialog && !dialog.contains(keyboard)) return true;
  const takers = event.key === "Enter" ? "input, textarea, select, button, a, summary" : "input, textarea, select";
  return event.target instanceof Element && event.target.matches(takers);
}

/** A real keyboard types from anywhere on the page, except in a field or a dialog. */
export function useRealKeys(keyboard: RefObject<HTMLElement | null>, handlers: KeyHandlers): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (handlers.disabled || !keyboard.current || isForSomethingElse(event, keyboard.current)) return;
      if (/^[a-z]$/i.test(event.key)) handlers.onLetter(event.key.toLowerCase());
      else if (event.key === "Backspace") handlers.onErase();
      else if (event.key === "Enter" && !event.repeat) handlers.onEnter();
      else return;
      event.preventDefault();
      // Or the Enter that follows would press whichever button was used last.
      keyboard.current?.focus({ preventScroll: true });
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
