import { type Refusal, refusal } from "../protocol/refusal.ts";

/** Also the reply for a coming daily, which must not be told from a puzzle that does not exist. */
export const UNKNOWN_PUZZLE = refusal(404, "unknown-puzzle", "There is no puzzle with that number.");
export const NOT_BEGUN = refusal(404, "not-begun", "That day has not begun yet, so its puzzle is still a secret.");

export const SHIPPED_PUZZLE = refusal(403, "shipped", "A built-in puzzle can't be changed. Make your own copy of it.");
export const PUZZLE_LOCKED = refusal(409, "locked", "This puzzle's day has begun, so it stays as its players saw it.");
export const UNKNOWN_PATTERN = refusal(404, "unknown-pattern", "You have no pattern with that number.");
export const DUPLICATE_PATTERN = refusal(409, "duplicate", "That pattern is in the list already.");

/** The validator's objections, as one refusal. */
export function objecting(objections: readonly string[]): Refusal {
  return refusal(422, "objections", objections.join(" "));
}
