// A pane is one player's part of a screen on which two play at once. What would take the whole page keeps inside it.
import { createContext, type RefObject } from "preact";
import { useContext } from "preact/hooks";

export const PaneContext = createContext<RefObject<HTMLElement | null> | null>(null);

export function usePane(): RefObject<HTMLElement | null> | null {
  return useContext(PaneContext);
}

/** A real keyboard belongs to one pane at a time. The other must take neither its keys nor the focus. */
export function hasKeyboard(element: Element | null): boolean {
  return !element?.closest('[data-pane="touch"]');
}
