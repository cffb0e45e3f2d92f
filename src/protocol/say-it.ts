// Say It on the wire. One player gets the room to say a secret word, and everyone else shouts.

export const SAY_IT_STYLES = ["describe", "act", "noises", "one-word"] as const;
export type SayItStyle = (typeof SAY_IT_STYLES)[number];

export const SAY_IT_POINTS = { speaker: 5, guesser: 5 } as const;

/** A word that somebody has said. */
export interface GotWord {
  word: string;
  /** Absent for English. */
  language?: string;
  picture?: string;
  guesserId: string;
}

export interface Turn {
  speakerId: string;
  style: SayItStyle;
  got: GotWord[];
}

/** What every screen is told. It never holds the word in play. */
export interface SayItStage extends Turn {
  stage: "ready" | "speak";
  turnNumber: number;
  turnCount: number;
  /** The family's words in this round so far, and the most that it has got in any earlier one. */
  total: number;
  record: number;
  /** The players who may guess: with teams, the speaker's own. */
  guesserIds: string[];
}

/** What the speaker alone is told, while they speak. */
export interface SayItCard {
  word?: string;
  language?: string;
  picture?: string;
  /** Words that may not be said. */
  avoid?: string[];
  /** Counts this turn's words, from 1. */
  wordNumber?: number;
  /** True for a speaker who is not reading yet. Their phone shows the picture alone, and never speaks it. */
  pictureOnly?: true;
  canUndo?: boolean;
}

export interface SayItWire {
  options: { sayItStyles: SayItStyle[] };
  stageView: SayItStage;
  publicView: Record<never, never>;
  playerView: SayItCard;
  tvProgress: Record<never, never>;
  verdict: Record<never, never>;
  reveal: Record<never, never>;
  roundResults: { turns: Turn[]; total: number; record: number; isRecord: boolean };
  command:
    | { type: "begin-turn"; roundId: string }
    | { type: "got-it"; roundId: string; wordNumber: number; playerId: string }
    | { type: "skip-word"; roundId: string; wordNumber: number }
    | { type: "undo-word"; roundId: string; wordNumber: number };
}
