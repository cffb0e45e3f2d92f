import { answerKey, lettersOf } from "./letters.ts";
import { showsRude } from "./safety.ts";

/** Bounds the search, for a long word whose orders are nearly all rude. */
const SEARCH_STEPS = 2000;

/** Whether tiles in this order may be shown: they don't spell the answer, or anything rude. */
export function isAcceptableOrder(order: readonly string[], answer: string): boolean {
  const shown = answerKey(order.join(""));
  return shown !== answerKey(answer) && !showsRude(shown);
}

/** An acceptable order in which the first `fixedCount` tiles stay put. Always the same one, and always quick. */
export function findOrder(
  tiles: readonly string[],
  fixedCount: number,
  isWanted: (order: readonly string[]) => boolean = () => true,
): string[] | null {
  const answer = tiles.join("");
  let stepsLeft = SEARCH_STEPS;

  function search(placed: string[], rest: string[]): string[] | null {
    const order = [...placed, ...rest];
    if (isAcceptableOrder(order, answer) && isWanted(order)) return order;
    if (showsRude(answerKey(placed.join("")))) return null;
    for (const tile of new Set(rest)) {
      if (stepsLeft-- <= 0) return null;
      const found = search([...placed, tile], rest.toSpliced(rest.indexOf(tile), 1));
      if (found) return found;
    }
    return null;
  }

  return search(tiles.slice(0, fixedCount), tiles.slice(fixedCount).reverse());
}

export function canScramble(word: string, fixedCount = 0): boolean {
  return findOrder(lettersOf(word), fixedCount) !== null;
}
