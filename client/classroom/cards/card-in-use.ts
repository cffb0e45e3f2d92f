// The card that a tab is using, which the card's own page and the homework page share, so that neither asks twice.
import { codeInAddress, tabToken } from "../../party/session/address.ts";

export const cardInUse = tabToken("homework-card", codeInAddress());

/** Reloads the page whenever it may be showing one pupil's work to another. */
export function reloadForEachVisitor(): void {
  // Another link opened over this one changes only the hash, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  // Back can bring this page out of the browser's cache, with a card that has been forgotten since.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
