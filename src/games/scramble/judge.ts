import { isEnglish } from "../../protocol/languages.ts";
import type { Level } from "../../protocol/levels.ts";
import { text } from "../../protocol/text.ts";
import { matchAnswer } from "../../words/answers.ts";
import { isWord } from "../../words/dictionary.ts";
import { answerKey, haveSameLetters, lettersOf, spellingKey } from "../../words/letters.ts";
import { withLettersFixed } from "../../words/orders.ts";
import type { PuzzleContext, RoundData, Score, Submission, Verdict } from "../game-rules.ts";
import { scoreByPlace } from "../kit/by-level.ts";
import { missed } from "../kit/puzzles.ts";
import { withTry } from "../kit/tries.ts";
import { type Scramble, tilesOf } from "./deal.ts";

export const SCRAMBLE_SECONDS = 60;
/** The share of the round by which the last growing hint has fallen. */
const HINTS_DONE_BY: Record<Level, number> = { young: 0.5, middle: 0.75, teen: 0.75 };
const MAX_SPEED_BONUS = 10;
const CLOSE_POINTS = 5;
const CLOSE_MIN_LETTERS = 7;

type Context = PuzzleContext<Scramble>;

/** When each growing hint falls, in elapsed time. With no clock, they fall as in a round of the usual length. */
export function hintTimesMs({ puzzle, level, durationMs }: Context): number[] {
  const count = puzzle.lastFixedCount - puzzle.fixedCount;
  const lastAtMs = (durationMs ?? SCRAMBLE_SECONDS * 1000) * HINTS_DONE_BY[level];
  return Array.from({ length: count }, (_, index) => Math.round((lastAtMs * (index + 1)) / count));
}

export function fixedCountOf(context: Context): number {
  const fallen = hintTimesMs(context).filter((atMs) => atMs <= context.elapsedMs).length;
  return Math.max(context.puzzle.fixedCount + fallen, context.givenCount ?? 0);
}

export function solvedTilesOf({ puzzle, round }: Context): string[] {
  return tilesOf(puzzle.word, round.shared?.spellingList === true, puzzle.language);
}

export function ordersAt(context: Context, fixedCount: number): string[][] {
  const { orders } = context.puzzle;
  if (fixedCount === context.puzzle.fixedCount) return orders;
  const tiles = solvedTilesOf(context);
  const moved = orders.map((order) => withLettersFixed(order, tiles, fixedCount, context.puzzle.language));
  return [...new Map(moved.map((order) => [order.join(""), order])).values()];
}

/** One letter added, dropped or changed, or two neighbours swapped. */
export function isOneSlipFrom(given: string, wanted: string): boolean {
  const [one, other] = [[...given], [...wanted]];
  while (one.length > 0 && one[0] === other[0]) {
    one.shift();
    other.shift();
  }
  while (one.length > 0 && one.at(-1) === other.at(-1)) {
    one.pop();
    other.pop();
  }
  const longest = Math.max(one.length, other.length);
  return longest === 1 || (longest === 2 && one[0] === other[1] && one[1] === other[0]);
}

function speedBonusOf({ round, elapsedMs, durationMs }: Context): number | undefined {
  if (!round.shared?.speedBonus || durationMs === null) return undefined;
  return Math.round(MAX_SPEED_BONUS * Math.max(0, 1 - elapsedMs / durationMs));
}

function verdictOn(context: Context, { answer }: Submission, state?: Scramble["state"]): Verdict<Scramble> {
  const { word, hint, fixedCount, language } = context.puzzle;
  const { spellingList, closeEnough } = context.round.shared ?? {};
  const keyOf = (text: string): string => (spellingList ? spellingKey : answerKey)(text, language);
  const [given, wanted] = [keyOf(answer), keyOf(word)];
  const solved = { correct: true, finished: true, state: { ...state, speedBonus: speedBonusOf(context) } };
  const match = matchAnswer(answer, context.puzzle, language, spellingList ? "tiles" : "lenient", true);
  if (match === "right") return solved;

  const shown = Array.from({ length: 1 + fixedCountOf(context) - fixedCount }, (_, hints) => fixedCount + hints);
  const isAsShown = shown.some((count) => keyOf(ordersAt(context, count)[0]?.join("") ?? "") === given);
  const isOtherWord = isEnglish(language) && haveSameLetters(given, wanted) && isWord(given.toLowerCase());
  if (isOtherWord && hint === null && !spellingList && !isAsShown) {
    return { ...solved, state: { ...solved.state, otherWord: given.toLowerCase() } };
  }
  if (match === "other-spelling") return missed(match);
  if (closeEnough && !isAsShown && lettersOf(word).length >= CLOSE_MIN_LETTERS && isOneSlipFrom(given, wanted)) {
    const message = text("verdict.close", { points: CLOSE_POINTS });
    const detail = { points: CLOSE_POINTS };
    return {
      correct: false,
      reason: "close",
      message,
      detail,
      state: state?.close ? state : { ...state, close: true },
    };
  }
  return missed(isOtherWord ? "other-word" : "wrong");
}

export function judge(context: Context, submission: Submission, state?: Scramble["state"]): Verdict<Scramble> {
  const verdict = verdictOn(context, submission, state);
  if (!context.round.shared?.spellingList || verdict.reason === "other-spelling") return verdict;
  const noted = verdict.state ?? state;
  if (verdict.correct) {
    return fixedCountOf(context) > context.puzzle.fixedCount
      ? { ...verdict, state: { ...noted, hinted: true } }
      : verdict;
  }
  const wrong = withTry(state?.wrong, submission.answer);
  return wrong.length > (state?.wrong?.length ?? 0) ? { ...verdict, state: { ...noted, wrong } } : verdict;
}

/** A solve replaces the points for being close. */
export function score({ attempts, solverIds }: RoundData<Scramble>): Score {
  const { placements, points } = scoreByPlace(solverIds, (won, id) => won + (attempts[id]?.state?.speedBonus ?? 0));
  for (const [id, { state }] of Object.entries(attempts)) if (state?.close) points[id] ??= CLOSE_POINTS;
  return { placements, points };
}
