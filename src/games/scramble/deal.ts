import { ENGLISH } from "../../protocol/languages.ts";
import type { Level } from "../../protocol/levels.ts";
import type { PackWord } from "../../protocol/pack.ts";
import { lettersOf, spellingTilesOf } from "../../words/letters.ts";
import { canScramble, isForDictation, mostFixed, scrambles } from "../../words/orders.ts";
import type { Assignment, DealContext, Pack, PlayerInfo, RoundData } from "../game-rules.ts";
import { assignByLevel, dealByLevel } from "../kit/by-level.ts";
import { draw } from "../kit/deck.ts";
import { pupilsHint } from "../kit/sentences.ts";
import { shuffled } from "../random.ts";

const SHUFFLE_BUTTON_ORDERS = 4;

/** Where each level looks for words: in its own, and then in the nearest, the easier of two first. */
export const BORROWING_ORDER: Record<Level, readonly Level[]> = {
  young: ["young", "middle", "teen"],
  middle: ["middle", "young", "teen"],
  teen: ["teen", "middle", "young"],
};

export interface ScramblePuzzle {
  /** Set for a word that is not from the round's own deck, since it is in a player's language. */
  deck?: string;
  word: string;
  also?: string[];
  /** Absent for English. */
  language?: string;
  hint: string | null;
  picture?: string;
  /** Orders of the tiles. The first is shown, and the rest are the shuffle button's. */
  orders: string[][];
  /** How many leading tiles are in place at the start, and once every growing hint has fallen. */
  fixedCount: number;
  lastFixedCount: number;
}

export interface Scramble {
  type: "word-scramble";
  puzzle: ScramblePuzzle;
  /** `wrong` and `hinted` are kept only for a spelling list's report. */
  state: { close?: true; speedBonus?: number; otherWord?: string; wrong?: string[]; hinted?: true };
  shared: { deck: string; speedBonus: boolean; closeEnough: boolean; spellingList: boolean };
}

type Context = DealContext<Scramble>;

/** In a spelling list an apostrophe counts, so it needs a tile. */
export function tilesOf(word: string, spellingList: boolean, language?: string): string[] {
  return (spellingList ? spellingTilesOf : lettersOf)(word, language);
}

const scramblable = new WeakMap<readonly PackWord[], readonly PackWord[]>();

/** A room's list may hold words such as “a”, which have no other order, for dictation. */
export function tileWords({ words, language, list }: Pack): readonly PackWord[] {
  if (!list) return words;
  const fit = scramblable.get(words) ?? words.filter(({ word }) => !isForDictation(word, language));
  scramblable.set(words, fit);
  return fit;
}

/** What a puzzle keeps of its pack's language. */
export function languageOf({ language }: Pack): string | undefined {
  return language === ENGLISH ? undefined : language;
}

const keepsFirstLetter = new WeakMap<PackWord, boolean>();

function canKeepFirstLetter(entry: PackWord, language: string): boolean {
  const can = keepsFirstLetter.get(entry) ?? canScramble(entry.word, 1, language);
  keepsFirstLetter.set(entry, can);
  return can;
}

function wordsOf({ pack, options }: Context, level: Level): readonly PackWord[] {
  const words = tileWords(pack).filter(({ tier }) => tier === level);
  if (level !== "young" || !options.keepFirstLetter) return words;
  // With its B in place, "bee" has no other order.
  const fitting = words.filter((entry) => canKeepFirstLetter(entry, pack.language));
  return fitting.length > 0 ? fitting : words;
}

/** How many rounds the pack lasts. In each, every level takes a word of its own, or else shares the nearest level's. */
export function wordSupply(context: Context): number {
  if (context.options.spellingList) return tileWords(context.pack).length;
  const left = new Map(BORROWING_ORDER.young.map((level) => [level, wordsOf(context, level).length]));
  let rounds = 0;
  for (;;) {
    const sources = new Set(
      context.levels.flatMap((level) => BORROWING_ORDER[level].find((from) => left.get(from)) ?? []),
    );
    if (sources.size === 0) return rounds;
    const lasts = Math.min(...[...sources].map((from) => left.get(from) ?? 0));
    for (const from of sources) left.set(from, (left.get(from) ?? 0) - lasts);
    rounds += lasts;
  }
}

/** A level with no words left shares the word of the nearest level that has some. */
function drawWords(context: Context): (level: Level) => PackWord | undefined {
  const { pack, options, shown, random } = context;
  const drawFrom = (items: readonly PackWord[]): PackWord | undefined =>
    draw({ deck: pack.deck, items, keyOf: ({ word }) => word }, shown, random);
  if (options.spellingList) {
    const shared = drawFrom(tileWords(pack));
    return () => shared;
  }
  const own = new Map(BORROWING_ORDER.young.map((level) => [level, drawFrom(wordsOf(context, level))]));
  return (level) => BORROWING_ORDER[level].map((from) => own.get(from)).find(Boolean);
}

function puzzleOf(entry: PackWord, fixedCount: number, context: Context): ScramblePuzzle | undefined {
  const { options, random } = context;
  const { word, also, picture } = entry;
  const hint = pupilsHint(entry, options.spellingList && context.pack.list ? context.pack.words : []);
  const language = languageOf(context.pack);
  const tiles = tilesOf(word, options.spellingList, language);
  const orderCount = options.tiles ? 1 + SHUFFLE_BUTTON_ORDERS : 1;
  const orders = scrambles(tiles, fixedCount, orderCount, (loose) => shuffled(loose, random), language);
  // A stored pack can outlive the release whose list of rude strings let it in.
  if (orders.length === 0) return fixedCount > 0 ? puzzleOf(entry, 0, context) : undefined;
  const lastFixedCount = options.growingHints ? mostFixed(tiles, fixedCount, language) : fixedCount;
  return {
    word,
    also,
    language,
    ...(options.hints ? { hint: hint || null, picture } : { hint: null }),
    orders,
    fixedCount,
    lastFixedCount,
  };
}

export function dealWords(context: Context): Assignment<Scramble>[] | undefined {
  const wordFor = drawWords(context);
  // Levels that share a word share its scramble, so that the TV can show it once.
  const dealt = new Map<string, ScramblePuzzle | undefined>();
  return dealByLevel<Scramble>((level) => {
    const entry = wordFor(level);
    if (!entry) return undefined;
    const fixedCount = level === "young" && context.options.keepFirstLetter ? 1 : 0;
    const key = `${fixedCount} ${entry.word}`;
    if (!dealt.has(key)) dealt.set(key, puzzleOf(entry, fixedCount, context));
    return dealt.get(key);
  });
}

/** A word in another language is dealt when its first player enters. A spelling list has one word for everyone. */
export function assign(
  player: PlayerInfo,
  round: RoundData<Scramble>,
  context: Context,
): Assignment<Scramble> | undefined {
  const pack = context.packIn(player.language);
  if (pack.deck === context.pack.deck || context.options.spellingList) return assignByLevel(player, round);
  const id = `${player.level} ${pack.language}`;
  const shared = round.assignments.find((other) => other.id === id);
  if (shared) return shared;
  const dealt = dealWords({ ...context, pack })?.find(({ level }) => level === player.level);
  return dealt ? { ...dealt, id, puzzle: { ...dealt.puzzle, deck: pack.deck } } : assignByLevel(player, round);
}
