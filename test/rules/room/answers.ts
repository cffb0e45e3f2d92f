import { familiarAnagrams } from "../../../src/words/anagrams.ts";

/** The word that a band's puzzle was made from, read from the state and not through the rules under test. */
export function wordIn({ gameType, deal }, tier) {
  if (gameType === "word-scramble") return deal.bands[tier].word;
  return gameType === "nag-a-ram" ? deal[tier] : deal.answer;
}

export function answersIn(round, tier) {
  const word = wordIn(round, tier);
  return round.gameType === "nag-a-ram" ? familiarAnagrams(word) : [word];
}

/** Real words that are no shipped puzzle's answer, and sound like none. */
export const WRONG_GUESSES = ["zebras", "jumped", "quickly", "vexing", "waltzed", "gardens", "pockets"];
