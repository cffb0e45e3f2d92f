import { isFamiliar } from "../../words/dictionary.ts";
import { answerKey } from "../../words/letters.ts";
import { findOrder, isAcceptableOrder } from "../../words/orders.ts";
import { type Random, shuffled } from "../random.ts";

const MAX_SHUFFLES = 60;

function isUnfamiliar(order: readonly string[]): boolean {
  return !isFamiliar(answerKey(order.join("")).toLowerCase());
}

/**
 * Up to `count` different orders that are fit to show, or none if the word has none. Unfit shuffles are drawn again,
 * which leaves the fit ones equally likely.
 */
export function scrambles(tiles: readonly string[], fixedCount: number, count: number, random: Random): string[][] {
  const answer = tiles.join("");
  const tried = new Set<string>();
  const fit: string[][] = [];
  for (let shuffles = 0; shuffles < MAX_SHUFFLES && fit.length < count; shuffles++) {
    const order = [...tiles.slice(0, fixedCount), ...shuffled(tiles.slice(fixedCount), random)];
    const text = order.join("");
    if (tried.has(text)) continue;
    tried.add(text);
    if (isAcceptableOrder(order, answer) && isUnfamiliar(order)) fit.push(order);
  }
  if (fit.length > 0) return fit;
  const lastResort = findOrder(tiles, fixedCount, isUnfamiliar) ?? findOrder(tiles, fixedCount);
  return lastResort ? [lastResort] : [];
}
