import { isFamiliar } from "./dictionary.ts";
import { answerKey, lettersOf } from "./letters.ts";
import { tilesShowRude } from "./safety.ts";

/** The most tiles that a search tries in a place. Real words need a few, and this bounds one with no order to show. */
const SEARCH_STEPS = 48;
const MAX_SHUFFLES = 60;

function showsNothingRude(shown: string, key: string, language?: string): boolean {
  return !tilesShowRude(key, language) && (key === shown || !tilesShowRude(shown, language));
}

/** Whether tiles in this order may be shown: they don't spell the answer, or anything rude. */
export function isAcceptableOrder(order: readonly string[], answer: string, language?: string): boolean {
  const shown = order.join("");
  const key = answerKey(shown, language);
  return key !== answerKey(answer, language) && showsNothingRude(shown, key, language);
}

/** An acceptable order in which the first `fixedCount` tiles stay put. Always the same one, and always quick. */
export function findOrder(
  tiles: readonly string[],
  fixedCount: number,
  language?: string,
  isWanted: (order: readonly string[]) => boolean = () => true,
): string[] | null {
  const [fixed, loose] = [tiles.slice(0, fixedCount), tiles.slice(fixedCount).reverse()];
  const reversed = [...fixed, ...loose];
  if (isAcceptableOrder(reversed, tiles.join(""), language) && isWanted(reversed)) return reversed;

  // A key is dear to make, so the search makes one for each tile, and joins them.
  const keys = new Map(Array.from(new Set(tiles), (tile) => [tile, answerKey(tile, language)]));
  const keyOf = (order: readonly string[]): string => order.map((tile) => keys.get(tile)).join("");
  const answer = keyOf(tiles);
  // Tiles such as À, Á and A spell the answer in any order.
  if (new Set(loose.map((tile) => keys.get(tile))).size < 2) return null;
  let stepsLeft = SEARCH_STEPS;

  function isFit(order: readonly string[]): boolean {
    const key = keyOf(order);
    return key !== answer && showsNothingRude(order.join(""), key, language) && isWanted(order);
  }

  /** Tries each loose tile in the next place. The order as it stands is known to be unfit. */
  function search(placed: string[], placedKey: string, rest: string[]): string[] | null {
    for (const tile of new Set(rest)) {
      if (stepsLeft-- <= 0) return null;
      const key = placedKey + keys.get(tile);
      if (tilesShowRude(key, language)) continue;
      const [next, others] = [[...placed, tile], rest.toSpliced(rest.indexOf(tile), 1)];
      if (tile !== rest[0] && isFit([...next, ...others])) return [...next, ...others];
      const found = others.length > 1 && search(next, key, others);
      if (found) return found;
    }
    return null;
  }

  return search(fixed, keyOf(fixed), loose);
}

export function canScramble(word: string, fixedCount = 0, language?: string): boolean {
  return findOrder(lettersOf(word, language), fixedCount, language) !== null;
}

/** One letter, or two with no other order, as in 妈妈. */
export function isForDictation(word: string, language?: string): boolean {
  return !/[a-z]{3}/.test(word) && lettersOf(word, language).length < 3 && !canScramble(word, 0, language);
}

function isUnfamiliar(order: readonly string[]): boolean {
  return !isFamiliar(answerKey(order.join("")).toLowerCase());
}

/**
 * Up to `count` different orders that are fit to show, or none if the word has none. Unfit shuffles are drawn again,
 * which leaves the fit ones equally likely.
 */
export function scrambles(
  tiles: readonly string[],
  fixedCount: number,
  count: number,
  shuffle: (loose: string[]) => string[],
  language?: string,
): string[][] {
  const answer = tiles.join("");
  const tried = new Set<string>();
  const fit: string[][] = [];
  for (let shuffles = 0; shuffles < MAX_SHUFFLES && fit.length < count; shuffles++) {
    const order = [...tiles.slice(0, fixedCount), ...shuffle(tiles.slice(fixedCount))];
    const text = order.join("");
    if (tried.has(text)) continue;
    tried.add(text);
    if (isAcceptableOrder(order, answer, language) && isUnfamiliar(order)) fit.push(order);
  }
  if (fit.length > 0) return fit;
  const lastResort = anyOrder(tiles, fixedCount, language);
  return lastResort ? [lastResort] : [];
}

function anyOrder(tiles: readonly string[], fixedCount: number, language?: string): string[] | null {
  return findOrder(tiles, fixedCount, language, isUnfamiliar) ?? findOrder(tiles, fixedCount, language);
}

/** Letters are given up to half the word, while the rest still have an order that is fit to show. */
export function canFixAnother(tiles: readonly string[], fixedCount: number, language?: string): boolean {
  return fixedCount < Math.floor(tiles.length / 2) && findOrder(tiles, fixedCount + 1, language) !== null;
}

export function mostFixed(tiles: readonly string[], fixedCount: number, language?: string): number {
  return canFixAnother(tiles, fixedCount, language) ? mostFixed(tiles, fixedCount + 1, language) : fixedCount;
}

/** Brings the word's first letters to the front. The rest keep their order, unless that would be unfit to show. */
export function withLettersFixed(
  order: readonly string[],
  tiles: readonly string[],
  fixedCount: number,
  language?: string,
): string[] {
  const fixed = tiles.slice(0, fixedCount);
  const moved = [...fixed, ...fixed.reduce((rest, tile) => rest.toSpliced(rest.indexOf(tile), 1), [...order])];
  const isUnchanged = moved.every((tile, index) => tile === order[index]);
  if (isUnchanged || (isAcceptableOrder(moved, tiles.join(""), language) && isUnfamiliar(moved))) return moved;
  return anyOrder(tiles, fixedCount, language) ?? [...order];
}
