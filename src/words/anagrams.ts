import anagrams from "./data/anagrams.txt";
import bases from "./data/bases.txt";
import { lookUp } from "./sorted-list.ts";

const LONGEST_POOL = 9;
const pools = new Map<number, readonly string[]>();

function wordsAt(sortedText: string, key: string): string[] {
  return lookUp(sortedText, key)?.split(" ") ?? [];
}

/** The base words of one length, in alphabetical order. The pool for 9 holds every longer word too. */
export function baseWords(length: number): readonly string[] {
  const poolLength = Math.min(length, LONGEST_POOL);
  const pool = pools.get(poolLength) ?? wordsAt(bases, String(poolLength));
  pools.set(poolLength, pool);
  return pool;
}

/** The answers to reveal for a base word; none for a word that is not a base. */
export function familiarAnagrams(base: string): string[] {
  return wordsAt(anagrams, base);
}
