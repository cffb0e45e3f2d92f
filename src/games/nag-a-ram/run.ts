import {
  type AnswerRequest,
  COOLDOWN_MS,
  LIVES_PER_RUN,
  type NextWordRequest,
  type OpenWord,
  type Run,
  type RunMode,
  type Verdict,
} from "../../protocol/nag-a-ram.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import { familiarAnagrams } from "../../words/anagrams.ts";
import type { Random } from "../random.ts";
import { type Deck, deal, NEW_DECK } from "./dealer.ts";
import { type AnagramVerdict, judgeAnagram, pointsFor, secondsFor } from "./rules.ts";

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

const VERDICTS_KEPT = 10;
const COOLDOWN = refusal(409, "cooldown", text("refused.youAreOutOfLives"));
const UNKNOWN_PUZZLE = refusal(404, "unknown-puzzle", text("refused.wordNoLongerPlay"));

type Ending = Omit<Verdict, "puzzleId" | "base" | "answers">;

function closeWord(state: RunState, { id, base }: OpenWord, ending: Ending): RunState {
  const verdict: Verdict = { puzzleId: id, base, ...ending, answers: familiarAnagrams(base) };
  return { ...state, open: null, verdicts: [verdict, ...state.verdicts].slice(0, VERDICTS_KEPT) };
}

function loseLife(state: RunState, open: OpenWord, outcome: "wrong" | "timed-out", at: number): RunState {
  const lives = state.lives - 1;
  const closed = closeWord(state, open, { outcome, word: null, points: 0, palindrome: false });
  return { ...closed, lives, streak: 0, cooldownEndsAt: lives === 0 ? at + COOLDOWN_MS : null };
}

function scoreWord(state: RunState, open: OpenWord, answer: AnagramVerdict, at: number): RunState {
  const streak = state.streak + 1;
  const points = pointsFor(answer, streak);
  const score = state.score + points;
  const isBestClimb = state.ranked && score > (state.bestClimb?.score ?? 0);
  return {
    ...closeWord(state, open, { outcome: "correct", word: answer.word, points, palindrome: answer.palindrome }),
    streak,
    score,
    bestClimb: isBestClimb ? { score, at } : state.bestClimb,
    wordsSolved: state.wordsSolved + 1,
  };
}

function restartScore(state: RunState): RunState {
  return { ...state, score: 0, streak: 0, earlierBest: bestScore(state) };
}

/** Deadlines take effect at their own times, however late they are noticed, so a run needs no alarm. */
export function advanceRun(state: RunState, now: number): RunState {
  const { open, cooldownEndsAt } = state;
  if (open && now >= open.endsAt) return advanceRun(loseLife(state, open, "timed-out", open.endsAt), now);
  if (cooldownEndsAt === null || now < cooldownEndsAt) return state;
  return { ...restartScore(state), lives: LIVES_PER_RUN, cooldownEndsAt: null };
}

/** Takes a state advanced to `now`, and gives the same one back if a word is already open. */
export function nextWord(current: RunState, request: NextWordRequest, now: number, random: Random): RunState | Refusal {
  if (current.cooldownEndsAt !== null) return COOLDOWN;
  if (current.open) return current;
  const state = request.restart ? restartScore(current) : current;
  const mode = request.length ?? state.mode;
  const avoid = state.verdicts.flatMap(({ base, answers }) => [base, ...answers]);
  const { base, deck } = deal(state.deck, { mode, streak: state.streak, avoid }, random);
  const seconds = secondsFor(base.length);
  const id = `${now.toString(36)}-${Math.floor(random() * 2 ** 32).toString(36)}`;
  const ranked = mode === "climb" && (state.ranked || state.score === 0);
  return { ...state, mode, ranked, deck, open: { id, base, seconds, endsAt: now + seconds * 1000 } };
}

/** Takes a state advanced to `now`, and gives the same one back for a word that already has its verdict. */
export function answerWord(
  state: RunState,
  { puzzleId, answer }: AnswerRequest,
  now: number,
): { state: RunState; verdict: Verdict } | Refusal {
  let next = state;
  if (state.open?.id === puzzleId) {
    const judged = judgeAnagram(state.open.base, answer);
    if (isRefusal(judged)) return judged;
    next = judged.correct ? scoreWord(state, state.open, judged, now) : loseLife(state, state.open, "wrong", now);
  }
  const verdict = next.verdicts.find((each) => each.puzzleId === puzzleId);
  return verdict ? { state: next, verdict } : UNKNOWN_PUZZLE;
}
