// A lane's chain of words: which comes next, and which of its letters are in place.
import type { Level } from "../../protocol/levels.ts";
import type { PackWord } from "../../protocol/pack.ts";
import { lettersOf } from "../../words/letters.ts";
import { findOrder, scrambles } from "../../words/orders.ts";
import type { DealContext, Pack, RoundData } from "../game-rules.ts";
import { draw } from "../kit/deck.ts";
import { pictureWords } from "../kit/own-word.ts";
import { FEWEST_LOOSE, type Samples } from "../kit/pace.ts";
import { shuffled } from "../random.ts";
import { BORROWING_ORDER, languageOf, tileWords } from "../scramble/deal.ts";

export interface Word {
  word: string;
  also?: string[];
  /** Absent for English. */
  language?: string;
  hint: string | null;
  picture?: string;
  tiles: string[];
  /** How many leading tiles are in place at the start, and at most once letters have fallen. */
  fixedCount: number;
  lastFixedCount: number;
}

export interface Lane {
  /** Earlier words, each with the answer that was accepted, unless it was swapped. */
  past: { word: string; answer?: string; distance?: number }[];
  /** The word in play, or after the line the last one. */
  current: Word & { startedAtMs: number; expectedMs: number };
  distance: number;
  /** The expected time of the words still to solve, this one included. */
  leftMs: number;
  samples: Samples;
  finishMs?: number;
}

export interface Race {
  type: "sleigh-race";
  puzzle: {
    deck: string;
    paceMs: number;
    bestMs?: number;
    runLength: number | null;
    guided?: true;
    /** The player's language as the race began, unless it is English. */
    language?: string;
    headStart?: number;
  };
  state: Lane;
  shared: { warmUp: boolean };
}

/** Beyond this many letters in place, an easier level's word is the better puzzle. */
const MOST_GIVEN = 3;

const lengths = new WeakMap<PackWord, number>();

function lengthOf(entry: PackWord): number {
  const length = lengths.get(entry) ?? lettersOf(entry.word).length;
  lengths.set(entry, length);
  return length;
}

export function packFor(context: DealContext<Race>, { guided, language }: Pick<Wish, "guided" | "language">): Pack {
  if (guided) return pictureWords(context, language);
  const pack = context.packIn(language);
  return { ...pack, words: tileWords(pack) };
}

/** The pack's words by level, with the player's own level first. */
function poolsOf(words: readonly PackWord[], level: Level): PackWord[][] {
  return BORROWING_ORDER[level]
    .map((from) => words.filter(({ tier }) => tier === from))
    .filter((pool) => pool.length > 0);
}

/** The usual length at the player's level, and a length of which the pack has plenty. */
export function lengthsIn(words: readonly PackWord[], level: Level): { usual: number; longest: number } {
  const lengthAt = (pool: readonly PackWord[], share: number): number =>
    pool.map(lengthOf).sort((a, b) => a - b)[Math.floor(pool.length * share)] ?? FEWEST_LOOSE;
  return {
    usual: lengthAt(poolsOf(words, level)[0] ?? [], 0.5),
    longest: lengthAt(words, words.length < 30 ? 0.5 : 0.85),
  };
}

export function wordsOf(lane: Lane | undefined): string[] {
  return lane ? [...lane.past.map(({ word }) => word), lane.current.word] : [];
}

function scramble(
  { word, also, hint, picture }: PackWord,
  language: string | undefined,
  looseCount: number,
  showsHint: boolean,
  { random }: DealContext<Race>,
): Word | undefined {
  const letters = lettersOf(word, language);
  for (let fixedCount = Math.max(0, letters.length - looseCount); fixedCount >= 0; fixedCount--) {
    const [tiles] = scrambles(letters, fixedCount, 1, (loose) => shuffled(loose, random), language);
    if (!tiles) continue;
    let lastFixedCount = fixedCount;
    while (lastFixedCount < letters.length - FEWEST_LOOSE && findOrder(letters, lastFixedCount + 1, language))
      lastFixedCount++;
    return {
      word,
      also,
      language,
      ...(showsHint ? { hint: hint || null, picture } : { hint: null }),
      tiles,
      fixedCount,
      lastFixedCount,
    };
  }
  return undefined;
}

interface Wish {
  playerId: string;
  level: Level;
  guided?: boolean;
  language?: string;
  looseCount: number;
}

/** Deals a word that nobody has had in this game; else one that this player has not; else any but their last. */
export function nextWord(wish: Wish, round: RoundData<Race>, context: DealContext<Race>): Word | undefined {
  const { playerId, level, guided, looseCount } = wish;
  const pack = packFor(context, wish);
  const { deck, words } = pack;
  const isNear = (entry: PackWord): boolean =>
    lengthOf(entry) >= looseCount && lengthOf(entry) <= looseCount + MOST_GIVEN;
  const pools = poolsOf(words, level);
  const pool = pools.find((other) => other.filter(isNear).length >= other.length / 4) ?? pools[0] ?? [];
  const ownNow = wordsOf(round.attempts[playerId]?.state);
  const own = [...context.rounds.flatMap(({ attempts }) => wordsOf(attempts[playerId]?.state)), ...ownNow];
  const everyones = [
    ...context.shown.thisGame,
    ...own,
    ...Object.values(round.attempts).flatMap(({ state }) => wordsOf(state)),
  ];

  for (const [items, seen] of [
    [pool, everyones],
    [pool, own],
    [words, own],
    [pool, ownNow],
    [words, ownNow.slice(-1)],
    [words, []],
  ] as const) {
    const seenSet = new Set<string>(seen);
    const unseen = items.filter(({ word }) => !seenSet.has(word));
    // The fewer letters in place the better, and a word that is too short would be a gift.
    const misfitOf = (entry: PackWord): number =>
      lengthOf(entry) < looseCount ? 10 * (looseCount - lengthOf(entry)) : Math.max(1, lengthOf(entry) - looseCount);
    const least = Math.min(...unseen.map(misfitOf));
    const from = {
      deck,
      items: unseen.filter((entry) => misfitOf(entry) === least),
      keyOf: ({ word }: PackWord) => word,
    };
    const entry = draw(from, { ...context.shown, thisGame: [] }, context.random);
    const word = entry && scramble(entry, languageOf(pack), looseCount, guided || context.options.hints, context);
    if (word) return word;
  }
  return undefined;
}
