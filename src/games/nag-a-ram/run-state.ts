import { LIVES_PER_RUN, type OpenWord, type Run, type RunMode, type Verdict } from "../../protocol/nag-a-ram.ts";
import { type Deck, NEW_DECK } from "./dealer.ts";

/** A player's present run, and what carries over from earlier ones. */
export interface RunState {
  lives: number;
  score: number;
  streak: number;
  open: OpenWord | null;
  cooldownEndsAt: number | null;
  mode: RunMode;
  ranked: boolean;
  /** The best score of the runs before this one. */
  earlierBest: number;
  bestClimb: { score: number; at: number } | null;
  wordsSolved: number;
  /** Newest first, so that an answer sent again gets its first verdict. */
  verdicts: Verdict[];
  deck: Deck;
}

export const FIRST_RUN: RunState = {
  lives: LIVES_PER_RUN,
  score: 0,
  streak: 0,
  open: null,
  cooldownEndsAt: null,
  mode: "climb",
  ranked: true,
  earlierBest: 0,
  bestClimb: null,
  wordsSolved: 0,
  verdicts: [],
  deck: NEW_DECK,
};

export function bestScore({ earlierBest, score }: RunState): number {
  return Math.max(earlierBest, score);
}

export function viewRun(state: RunState, now: number): Run {
  const { lives, score, streak, open, cooldownEndsAt, mode, ranked, earlierBest, verdicts } = state;
  // Every verdict adds points or takes a life.
  const hasVerdict = score > 0 || lives < LIVES_PER_RUN;
  return {
    lives,
    score,
    streak,
    puzzle: open,
    cooldownEndsAt,
    now,
    mode,
    ranked,
    best: bestScore(state),
    newBest: earlierBest > 0 && score > earlierBest,
    last: hasVerdict && !open ? (verdicts[0] ?? null) : null,
  };
}
