export const MAX_GUESSES = 6;
export const MISSES_BEFORE_HINT = 3;
export const GUESS_LETTERS = { min: 3, max: 12 } as const;
export const TUTORIAL_PUZZLE_ID = 1;
/** Until this hour, a daily left unfinished at midnight is still last night's game. Later it is an archive game. */
export const NIGHT_ENDS_HOUR = 4;

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

export type LetterColor = "green" | "yellow" | "gray";

/** Letter offsets, with the end excluded. */
export type Span = [start: number, end: number];

export interface PuzzleView {
  id: number;
  phonetic: string;
  length: number;
}

export interface SoundMatch {
  sound: string;
  guess: Span;
  phonetic: Span;
}

export interface SolutionComponent {
  letters: string;
  sound: string;
  example: string;
}

/** One piece of the solution, uncovered early. */
export interface PieceHint extends SolutionComponent {
  phonetic: Span;
}

export interface Solution {
  word: string;
  components: SolutionComponent[];
  definition: string | null;
}

export interface GuessResult {
  correct: boolean;
  lengthMatch: boolean;
  letters: LetterColor[];
  sounds: SoundMatch[];
  soundKnown: boolean;
  homophone: boolean;
  repeat: boolean;
  solution?: Solution;
}

/** A guess that counted, as a board shows it. */
export interface GuessRow extends GuessResult {
  guess: string;
}

export interface Difficulty {
  /** How many pieces a reader would ordinarily say as another sound. */
  traps: number;
  kind: "gentle" | "tricky" | "wicked";
}

export interface DailyView extends PuzzleView, Difficulty {
  date: string;
  number: number;
}
