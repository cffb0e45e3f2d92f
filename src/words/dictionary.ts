import accepted from "./data/accept.txt";
import familiar from "./data/familiar.txt";
import young from "./data/young.txt";
import { isListed } from "./sorted-list.ts";

/** Whether a player may use this lower-case word. Generous, so that a real word is not refused. */
export function isWord(word: string): boolean {
  return isListed(accepted, word);
}

/** Whether most adults know this word, and it is fit to show a family. */
export function isFamiliar(word: string): boolean {
  return isListed(familiar, word);
}

/** Whether a child of about nine reads this word. Every young word is familiar. */
export function isYoung(word: string): boolean {
  return isListed(young, word);
}
