import type { GuessResult, GuessRow, LetterColor, Solution } from "./ghotidle.ts";

interface Hinted {
  hint: string | null;
  picture?: string;
}

export interface ScramblePanel extends Hinted {
  scrambled: string;
  /** The same, a letter an item: in some scripts a letter is several characters. */
  tiles: string[];
  /** This many tiles, from the start, are in their right places. */
  fixedCount: number;
}

export interface NagARamPanel extends Hinted {
  base: string;
}

export interface GhotidlePanel extends Hinted {
  phonetic: string;
  length: number;
}

/**
 * What each game shows. `panel` goes to a TV for each band, and `own` joins it on a phone. `glance` is what a TV sees
 * of one player's try, `verdict` joins the reply to an answer, and `reveal` joins each band's answer.
 */
export interface GameViews {
  "word-scramble": {
    panel: ScramblePanel;
    own: { shuffles: string[][] };
    glance: { close?: boolean };
    verdict: Record<never, never>;
    reveal: Hinted & { tiles: string[]; solvedTiles: string[] };
  };
  "nag-a-ram": {
    panel: NagARamPanel;
    own: Record<never, never>;
    glance: Record<never, never>;
    verdict: { palindrome?: boolean };
    reveal: { base: string; others: string[] };
  };
  ghotidle: {
    panel: GhotidlePanel;
    /** A winning row has an empty `guess`, since the answer is in no frame before the reveal. */
    own: Hinted & { firstLetter?: string; rows: GuessRow[] };
    glance: { rows: LetterColor[][] };
    verdict: Partial<Omit<GuessResult, "correct" | "solution">>;
    reveal: { phonetic: string; solution: Solution };
  };
}
