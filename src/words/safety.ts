import neverAccepted from "./data/never-accept.txt";
import neverServed from "./data/never-serve.txt";
import rudeFragments from "./data/rude-fragments.txt";
import { isListed } from "./sorted-list.ts";

const RUDE_FRAGMENT = new RegExp(rudeFragments.trimEnd().replaceAll("\n", "|"));

/**
 * Whether something rude can be read anywhere in a made-up string: a scramble, an odd spelling, a room code.
 * Not for real words or sentences, where it would object to "class".
 */
export function showsRude(text: string): boolean {
  const letters = text.normalize("NFKD").toLowerCase();
  return RUDE_FRAGMENT.test(letters.replace(/[^a-z]/g, ""));
}

/** Whether this exact word is a slur or an obscenity, which is neither accepted nor shown. */
export function isNeverAccepted(word: string): boolean {
  return isListed(neverAccepted, word);
}

/** Whether the game must never be the one to bring this exact word up. */
export function isNeverServed(word: string): boolean {
  return isNeverAccepted(word) || isListed(neverServed, word);
}
