// One player's way from the start to the line.

import { isEnglish } from "../../protocol/languages.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import { matchAnswer } from "../../words/answers.ts";
import { isWord } from "../../words/dictionary.ts";
import { answerKey, haveSameLetters } from "../../words/letters.ts";
import type { Assignment, DealContext, PuzzleContext, RoundData, Submission, Verdict } from "../game-rules.ts";
import { FEWEST_LOOSE, looseCountFor, type Samples, sizeOf } from "../kit/pace.ts";
import { FINISHED, missed, refused, withAttempt } from "../kit/puzzles.ts";
import { type Lane, nextWord, type Race } from "./words.ts";

/** The warm-up lap ends by the time taken, so that all finish it at about the same moment. */
const WARM_UP = { lapMs: 24_000, wordMs: 6000, leastStep: 0.2, mostStep: 0.5 };
/** Letters fall only well after a word's expected time, so waiting for them is always slower than usual. */
const STUCK = { afterShare: 1.5, leastMs: 5000, everyShare: 1 / 3 };
/** Letters fall on this beat, so that one alarm serves every lane. */
const BEAT_MS = 2000;
/** A word that took this long, and this many times its expected time, was walked away from. */
const WALKED_AWAY = { leastMs: 25_000, share: 4 };

const NOT_STUCK = refusal(409, "too-soon", text("refusal.tooSoon"));
const NOT_THIS_WORD = refusal(409, "stale-word", text("refusal.staleWord"));

type Context = PuzzleContext<Race>;

export function laneOf({ id, round }: Pick<Context, "id" | "round">): Lane {
  const lane = round.attempts[id]?.state;
  if (!lane) throw new RangeError("A lane has no word");
  return lane;
}

export function solvedCountOf({ past }: Lane): number {
  return past.filter(({ answer }) => answer !== undefined).length;
}

function onBeat(atMs: number): number {
  return Math.ceil(atMs / BEAT_MS) * BEAT_MS;
}

export function stuckAtMs({ current }: Lane): number {
  return onBeat(current.startedAtMs + Math.max(STUCK.leastMs, STUCK.afterShare * current.expectedMs));
}

/** Once no place is left to win, letters fall for the rest, so that nobody waits long. */
function lastStretchAtMs({ assignments, attempts, solverIds }: RoundData<Race>): number {
  const homeCount = Math.min(assignments.length - 1, Math.max(2, Math.ceil(assignments.length / 8)));
  return attempts[solverIds[homeCount - 1] ?? ""]?.state?.finishMs ?? Number.POSITIVE_INFINITY;
}

export function fallTimesMs(lane: Lane, round: RoundData<Race>): number[] {
  const { startedAtMs, expectedMs, fixedCount, lastFixedCount } = lane.current;
  const hurriedFromMs = Math.max(startedAtMs, lastStretchAtMs(round));
  return Array.from({ length: lastFixedCount - fixedCount }, (_, index) =>
    onBeat(
      Math.min(
        stuckAtMs(lane) + index * Math.max(BEAT_MS, STUCK.everyShare * expectedMs),
        hurriedFromMs + 1 + index * BEAT_MS,
      ),
    ),
  );
}

export function fixedCountOf(lane: Lane, { round, elapsedMs }: Context): number {
  const untilMs = lane.finishMs ?? elapsedMs;
  return lane.current.fixedCount + fallTimesMs(lane, round).filter((atMs) => atMs <= untilMs).length;
}

/** Deals the word that uses an even share of what is left of the run. */
export function withNextWord(
  lane: Omit<Lane, "current">,
  { id, level, puzzle }: Assignment<Race>,
  round: RoundData<Race>,
  dealing: DealContext<Race>,
): Lane | undefined {
  const { runLength, guided, language } = puzzle;
  const { totalMs, count } = lane.samples;
  // The warm-up follows the player from word to word.
  const paceMs = runLength === null ? (puzzle.paceMs / 2 + totalMs) / (1 / 2 + count) : puzzle.paceMs;
  const wordsLeft = (runLength ?? 0) - lane.past.filter(({ answer }) => answer !== undefined).length;
  const looseCount = looseCountFor(
    paceMs,
    runLength === null ? WARM_UP.wordMs : lane.leftMs / wordsLeft,
    dealing.random,
  );
  const word = nextWord({ playerId: id, level, guided, language, looseCount }, round, dealing);
  if (!word) return undefined;
  const expectedMs = Math.round(paceMs * sizeOf(word.tiles.length - word.fixedCount));
  return { ...lane, current: { ...word, startedAtMs: dealing.clock.elapsedMs, expectedMs } };
}

/** Time with fewer loose letters gets more done, so each stretch between falling letters is scaled by its own size. */
function withSample(lane: Lane, { round, elapsedMs }: Context, undisturbedMs = Number.POSITIVE_INFINITY): Samples {
  const { startedAtMs, expectedMs, tiles, fixedCount } = lane.current;
  const tookMs = elapsedMs - startedAtMs;
  if (tookMs > undisturbedMs || tookMs > Math.max(WALKED_AWAY.leastMs, WALKED_AWAY.share * expectedMs))
    return lane.samples;
  const starts = [startedAtMs, ...fallTimesMs(lane, round).filter((atMs) => atMs < elapsedMs)];
  const scaledMs = starts.reduce(
    (sum, fromMs, fallen) =>
      sum + ((starts[fallen + 1] ?? elapsedMs) - fromMs) / sizeOf(tiles.length - fixedCount - fallen),
    0,
  );
  return { totalMs: lane.samples.totalMs + Math.round(scaledMs), count: lane.samples.count + 1 };
}

/** A word is worth its share of the time that the player is expected to need. */
function distanceAfter(lane: Lane, { puzzle: { runLength, paceMs }, elapsedMs }: Context): number {
  const { expectedMs, startedAtMs } = lane.current;
  if (runLength === null) {
    const step = Math.min(WARM_UP.mostStep, Math.max(WARM_UP.leastStep, (elapsedMs - startedAtMs) / WARM_UP.lapMs));
    return Math.min(1, Math.round((lane.distance + step) * 1000) / 1000);
  }
  const wordsAfter = runLength - solvedCountOf(lane) - 1;
  if (wordsAfter === 0) return 1;
  const afterMs = Math.max(lane.leftMs - expectedMs, wordsAfter * paceMs * sizeOf(FEWEST_LOOSE));
  return Math.floor((lane.distance + ((1 - lane.distance) * expectedMs) / (expectedMs + afterMs)) * 1000) / 1000;
}

export function judge(
  context: Context,
  submission: Submission,
  lane: Lane | undefined,
  dealing: DealContext<Race>,
): Verdict<Race> {
  if (!lane) return refused({ code: "round-over", message: text("verdict.round-over") });
  const isHome = lane.finishMs !== undefined;
  const { wordNumber = lane.past.length + (isHome ? 0 : 1) } = submission;
  const given = answerKey(submission.answer, lane.current.language);
  const earlier = lane.past[wordNumber - 1];
  if (earlier?.answer === given) {
    const { distance } = earlier;
    return { correct: true, finished: distance === 1, detail: { wordNumber, distance }, isRepeat: true };
  }
  if (isHome || wordNumber !== lane.past.length + 1) return { ...refused(NOT_THIS_WORD), detail: { wordNumber } };

  const { word, hint, tiles, language } = lane.current;
  const match = matchAnswer(submission.answer, lane.current, language, "lenient", true);
  const isOtherWord = isEnglish(language) && haveSameLetters(given, answerKey(word)) && isWord(given.toLowerCase());
  if (match !== "right" && !(isOtherWord && hint === null && given !== answerKey(tiles.join("")))) {
    return { ...missed(match === "wrong" && isOtherWord ? "other-word" : match), detail: { wordNumber } };
  }
  const distance = distanceAfter(lane, context);
  const moved = {
    ...lane,
    past: [...lane.past, { word, answer: given, distance }],
    distance,
    leftMs: lane.leftMs - lane.current.expectedMs,
    samples: withSample(lane, context, submission.undisturbedMs),
  };
  const next = distance < 1 ? withNextWord(moved, context, context.round, dealing) : undefined;
  return {
    correct: true,
    finished: !next,
    state: next ?? { ...moved, finishMs: context.elapsedMs },
    detail: { wordNumber, distance },
  };
}

/** Deals another word to a player who is stuck. The sleigh stays where it is, and the time spent is lost. */
export function swap(
  context: Context,
  { wordNumber }: { wordNumber: number },
  dealing: DealContext<Race>,
): { round: RoundData<Race> } | Refusal {
  const { id, round, elapsedMs } = context;
  const lane = laneOf(context);
  if (round.attempts[id]?.finished) return FINISHED;
  if (wordNumber !== lane.past.length + 1) return NOT_THIS_WORD;
  if (elapsedMs < stuckAtMs(lane)) return NOT_STUCK;
  const swapped = { ...lane, past: [...lane.past, { word: lane.current.word }] };
  return { round: withAttempt(round, id, { state: withNextWord(swapped, context, round, dealing) ?? lane }) };
}
