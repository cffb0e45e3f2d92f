export const LIVES_PER_RUN = 5;
export const COOLDOWN_MS = 5 * 60_000;

/** 9 stands for nine letters or more. */
export const WORD_LENGTHS = [3, 4, 5, 6, 7, 8, 9] as const;
export type WordLength = (typeof WORD_LENGTHS)[number];

export const RUN_MODES = [...WORD_LENGTHS, "random", "climb"] as const;
export type RunMode = (typeof RUN_MODES)[number];

export interface OpenWord {
  id: string;
  /** Lower case. */
  base: string;
  endsAt: number;
  /** The whole time allowed, for drawing how much of it is left. */
  seconds: number;
}

/** How a word ended. */
export interface Verdict {
  puzzleId: string;
  base: string;
  outcome: "correct" | "wrong" | "timed-out";
  /** The player's word, if it was correct. A wrong one is not kept: it could spell anything. */
  word: string | null;
  points: number;
  palindrome: boolean;
  /** The base word's familiar anagrams. */
  answers: string[];
}

export interface Run {
  lives: number;
  score: number;
  streak: number;
  puzzle: OpenWord | null;
  cooldownEndsAt: number | null;
  now: number;
  /** The length last asked for. */
  mode: RunMode;
  /** Whether every word of this score was dealt by Climb. */
  ranked: boolean;
  /** The best score of any run, this one included. */
  best: number;
  /** Whether this run has beaten an earlier one's best. */
  newBest: boolean;
  /** This run's latest verdict, while no word is open. */
  last: Verdict | null;
}

export interface NextWordRequest {
  length?: RunMode;
  /** Starts the score and streak again, so that a Climb is ranked. Lost lives stay lost. */
  restart?: boolean;
}

export interface AnswerRequest {
  puzzleId: string;
  answer: string;
}

export interface AnswerReply {
  correct: boolean;
  points: number;
  palindrome: boolean;
  answers: string[];
  timedOut: boolean;
  run: Run;
}
