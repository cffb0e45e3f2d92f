// What the room learns of how quick a player is, and the run that it sets them.

import type { Level } from "../../protocol/levels.ts";
import { format } from "../../protocol/migrations.ts";
import type { PlayerInfo, PuzzleContext } from "../game-rules.ts";
import type { Random } from "../random.ts";

/** The time that a player needs for a word with four loose letters. */
export interface Pace {
  ms: number;
  /** How many words' evidence stands behind it. */
  weight: number;
  /** Their quickest round. */
  bestMs?: number;
  /** The last round was far slower than this. One such round proves nothing, but two do. */
  wasSlow?: true;
  /** Measured with faint letters to match, which is another task. */
  guided?: true;
}

/** The times of a round's words, each scaled to four loose letters. */
export interface Samples {
  totalMs: number;
  count: number;
}

export const PACE_FORMAT = format<Pace>("pace");

/** The pace that is assumed for each level, until the room has timed the player. */
const FIRST_GUESS_MS: Record<Level, number> = { young: 12_000, middle: 8000, teen: 5000 };

/** How many words' evidence the level's guess counts for. */
const LEVEL_WEIGHT = 0.3;
/** One word can show a player to be at most this many times quicker or slower than was thought. */
const MOST_SURPRISE = 5;

export const FEWEST_LOOSE = 2;
/** Time grows a little faster than the number of loose letters. */
const GROWTH = 1.2;
/** How far a word's time strays from the usual, as a logarithm. */
const WORD_SPREAD = 0.5;
/** The most evidence that a pace keeps: about three games. More would be slow to follow a child who improves, and less would cancel one good game's effort. */
const MOST_WEIGHT = 50;
/** A round this many spreads from the pace is not luck. A pace that has little behind it is doubted sooner. */
const SURPRISE = { young: 1.5, settled: 2.7, settledAt: 12 };
/** After a run that proved far too easy, the next ones are harder by this share of the gap. */
const PAYBACK = 0.25;

const WORD_MS = { shortest: 3300, longest: 8000 };
/** A run of this many words needs no allowance for luck. */
const STEADY_RUN_LENGTH = 12;
const MOST_WORDS = 30;

/** The player's pace, if it was measured on the task that they now have: with faint letters to match, or without. */
export function paceOf({ pace, notReading }: PlayerInfo): Pace | undefined {
  return Boolean(pace?.guided) === Boolean(notReading) ? pace : undefined;
}

export function paceMsOf(player: PlayerInfo): number {
  return paceOf(player)?.ms ?? FIRST_GUESS_MS[player.level];
}

/** How long a word of this many loose letters takes, against one of four. */
export function sizeOf(looseCount: number): number {
  return (looseCount / 4) ** GROWTH;
}

/** The number of loose letters that this pace needs `wordMs` for. It rounds by lot, so that no pace is favoured. */
export function looseCountFor(paceMs: number, wordMs: number, random: Random): number {
  return Math.max(FEWEST_LOOSE, Math.floor(4 * (Math.max(0, wordMs) / paceMs) ** (1 / GROWTH) + random()));
}

/** How many words fill `runMs`, each near the player's `usualLength`, and neither too short nor too long to be dealt. */
export function runLengthFor(paceMs: number, runMs: number, usualLength: number, longest: number): number {
  function misfitOf(length: number): number {
    const wordMs = runMs / length;
    const dealtMs = Math.min(paceMs * sizeOf(longest), Math.max(wordMs, paceMs * sizeOf(FEWEST_LOOSE)));
    const likedMs = Math.min(WORD_MS.longest, paceMs * sizeOf(usualLength));
    return Math.abs(Math.log(dealtMs / wordMs)) + 0.05 * Math.abs(Math.log(wordMs / likedMs));
  }
  const most = Math.min(MOST_WORDS, Math.max(1, Math.floor(runMs / WORD_MS.shortest)));
  const misfits = Array.from({ length: most }, (_, index) => misfitOf(index + 1));
  return 1 + misfits.indexOf(Math.min(...misfits));
}

/**
 * A run's time, made longer in a big field, and the more so the fewer its words. Few words mean more luck, which in a big
 * field decides who comes first, and how long the rest wait for the last.
 */
export function allowingForLuck(runMs: number, runLength: number, playerCount: number): number {
  const spreadsToWin = 0.6 * Math.max(0, Math.log(playerCount / 2.5));
  return runMs * Math.exp(spreadsToWin * WORD_SPREAD * (1 / Math.sqrt(runLength) - 1 / Math.sqrt(STEADY_RUN_LENGTH)));
}

/**
 * Adds a round to a pace, which is a running mean of logarithms, which forgets what came before a round that is far quicker. So dawdling buys the next
 * round at most, and a single slow round hardly moves the pace at all.
 */
export function learnPace(pace: Pace | undefined, { totalMs, count }: Samples): Pace | undefined {
  if (count === 0) return pace;
  const roundMs = Math.max(1, totalMs / count);
  if (pace?.bestMs === undefined) return { ms: roundMs, weight: count, bestMs: roundMs };
  const spreads = pace.weight < SURPRISE.settledAt ? SURPRISE.young : SURPRISE.settled;
  const bound = spreads * WORD_SPREAD * Math.sqrt(1 / count + 1 / pace.weight);
  const change = Math.log(roundMs / pace.ms);
  const bestMs = count > 1 ? Math.min(pace.bestMs ?? roundMs, roundMs) : pace.bestMs;
  if (change < -bound) return { ms: roundMs * Math.exp(PAYBACK * change), weight: count, bestMs };
  const isSlow = change > bound;
  if (isSlow && pace.wasSlow) return { ms: roundMs, weight: count, bestMs };
  const ms = pace.ms * Math.exp((Math.min(change, bound) * count) / (pace.weight + count));
  return { ms, weight: Math.min(MOST_WEIGHT, pace.weight + count), bestMs, wasSlow: isSlow || undefined };
}

/**
 * The pace after a round of one word, for a player whom no race has timed yet. A race measures many words, so what it
 * learnt is left alone. A word that a player was still working on when the time ran out counts as taking all of it.
 */
export function paceAfterWord(context: PuzzleContext, player: PlayerInfo, looseCount: number): Pace | undefined {
  const { round, elapsedMs, durationMs, givenCount } = context;
  const { solvedAtMs, finished } = round.attempts[player.id] ?? {};
  const ranOut = !finished && !player.isAway && durationMs !== null && elapsedMs >= durationMs;
  const tookMs = solvedAtMs ?? (ranOut ? elapsedMs : undefined);
  const { ms = FIRST_GUESS_MS[player.level], weight = LEVEL_WEIGHT, bestMs } = paceOf(player) ?? {};
  if (!tookMs || givenCount || bestMs !== undefined) return undefined;
  const wordMs = Math.min(ms * MOST_SURPRISE, Math.max(ms / MOST_SURPRISE, tookMs / sizeOf(looseCount)));
  return { ms: ms * (wordMs / ms) ** (1 / (weight + 1)), weight: weight + 1, guided: player.notReading || undefined };
}
