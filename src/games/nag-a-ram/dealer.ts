import { type RunMode, WORD_LENGTHS, type WordLength } from "../../protocol/nag-a-ram.ts";
import { baseWords } from "../../words/anagrams.ts";
import { pick, type Random } from "../random.ts";

/** They give dad, ewe and refer. So few palindromes can be reached that chance alone would hardly ever deal one. */
export const PLANTED_WORDS: readonly string[] = ["add", "wee", "freer"];
const WORDS_BETWEEN_PLANTS = [3, 4, 5, 6, 7, 8, 9];
const CLIMB_WORDS_PER_LENGTH = 2;

/** What the dealer remembers of a player, from run to run. */
export interface Deck {
  /** For each pool, the words dealt since it was last used up. */
  seen: Partial<Record<WordLength, string[]>>;
  wordsSincePlant: number;
}

export const NEW_DECK: Deck = { seen: {}, wordsSincePlant: 0 };

export interface DealRequest {
  mode: RunMode;
  streak: number;
  /** Words just shown, which would give the answer away. They are dealt only if the pool has no other. */
  avoid: readonly string[];
}

function lengthsFor({ mode, streak }: DealRequest): readonly WordLength[] {
  if (mode === "random") return WORD_LENGTHS;
  if (mode !== "climb") return [mode];
  return [WORD_LENGTHS[Math.floor(streak / CLIMB_WORDS_PER_LENGTH)] ?? 9];
}

function unseenPlants(deck: Deck, length: WordLength): string[] {
  return PLANTED_WORDS.filter((word) => word.length === length && !deck.seen[length]?.includes(word));
}

export function deal(deck: Deck, request: DealRequest, random: Random): { base: string; deck: Deck } {
  const lengths = lengthsFor(request);
  const isPlantDue = deck.wordsSincePlant >= pick(WORDS_BETWEEN_PLANTS, random);
  const plantLengths = isPlantDue ? lengths.filter((length) => unseenPlants(deck, length).length > 0) : [];
  const isPlanting = plantLengths.length > 0;
  const length = pick(isPlanting ? plantLengths : lengths, random);

  const seen = new Set(deck.seen[length]);
  if (baseWords(length).every((word) => seen.has(word))) seen.clear();
  const unseen = isPlanting ? unseenPlants(deck, length) : baseWords(length).filter((word) => !seen.has(word));
  const unspoilt = unseen.filter((word) => !request.avoid.includes(word));
  const base = pick(unspoilt.length > 0 ? unspoilt : unseen, random);

  const wordsSincePlant = PLANTED_WORDS.includes(base) ? 0 : deck.wordsSincePlant + 1;
  return { base, deck: { seen: { ...deck.seen, [length]: [...seen, base] }, wordsSincePlant } };
}
