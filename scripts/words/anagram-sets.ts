import { readWords } from "./files.ts";
import type { Vocabulary } from "./vocabulary.ts";

const LONGEST_POOL = 9;

function sortedLetters(word: string): string {
  return [...word].sort().join("");
}

/** Each base word with its familiar anagrams. Tiles that could be arranged into a blocked word are never dealt. */
export function anagramsByBase({ familiar, neverAccepted, neverServed }: Vocabulary): Map<string, string[]> {
  const spoilt = new Set([...neverAccepted, ...neverServed].map(sortedLetters));
  const offered = familiar.difference(new Set(readWords("spelling-variants")));
  const sets = [...Map.groupBy([...offered].sort(), sortedLetters)]
    .filter(([letters, words]) => words.length > 1 && !spoilt.has(letters))
    .map(([, words]) => words);
  return new Map(sets.flatMap((words) => words.map((base) => [base, words.filter((word) => word !== base)])));
}

export function basesByLength(bases: Iterable<string>): Map<number, string[]> {
  return Map.groupBy([...bases].sort(), (base) => Math.min(base.length, LONGEST_POOL));
}
