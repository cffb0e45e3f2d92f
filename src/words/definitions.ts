import definitions from "./data/definitions.txt";
import { lookUp } from "./sorted-list.ts";

/** A short, child-safe definition. Base words, their answers and Ghotidle's answers have one; most others don't. */
export function definitionOf(word: string): string | null {
  return lookUp(definitions, word) ?? null;
}
