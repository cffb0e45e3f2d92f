import { refusal } from "../protocol/refusal.ts";

/** Also the reply for a coming daily, which must not be told from a puzzle that does not exist. */
export const UNKNOWN_PUZZLE = refusal(404, "unknown-puzzle", "There is no puzzle with that number.");
export const NOT_BEGUN = refusal(404, "not-begun", "That day has not begun yet, so its puzzle is still a secret.");
