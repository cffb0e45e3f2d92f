const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/** What Tab can reach, in document order. */
export function focusableIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) =>
      element.tabIndex >= 0 &&
      !element.matches(":disabled, details:not([open]) > :not(summary) *") &&
      element.getClientRects().length > 0,
  );
}
