import type { Grade, Span } from "../../protocol/ghotidle.ts";
import type { Sound } from "../../words/sounds/inventory.ts";

/** Shipped puzzles have ids below this, and the owner's start here. */
export const FIRST_OWNER_PUZZLE_ID = 1_000_000;

/** One way to spell one sound: `gh` spells F in `enough`. Letters and example are in lower case. */
export interface Pattern {
  letters: string;
  sound: Sound;
  example: string;
}

/** A pattern in its place: it links letters of the odd spelling to the letters of the answer that make its sound. */
export interface Component extends Pattern {
  phoneticSpan: Span;
  answerSpan: Span;
}

export interface Puzzle {
  id: number;
  /** The usual spelling, in lower case. */
  answer: string;
  /** The odd spelling, in capitals. */
  phonetic: string;
  grade: Grade;
  /** One for each sound of the answer, in order. */
  components: readonly Component[];
  /** For young players in a room. */
  clue?: string;
  /** An emoji, for young players in a room. */
  picture?: string;
}
