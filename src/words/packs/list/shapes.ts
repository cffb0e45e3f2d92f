import { LIMITS } from "../../../protocol/limits.ts";

const MARKER =
  /^(?:\(?#?\d{1,3}(?:[.):\]]{1,2}| ?[-–—](?= )|(?=\s))|\(?[a-z][.)](?=\s)|[-–—*+>](?=\s|\p{L})|[•·◦▪■□●○‣⁃☐☑✓✔★→\uf0b7\uf0a7])\s*(?:\[[ x]?\]\s*)?/iu;
/** A bare hyphen joins words, so it needs a space on one side at least. */
export const HINT_SEPARATOR = /\s[-=]{1,2}>?\s?|-{1,2}\s|--|[–—:=→]|\s\((?=[^(]*\)\.?$)/;
const TITLE_WORD =
  /\b(?:words|list|spellings?|vocab(?:ulary)?|week|unit|lesson|homework|grade)\b|\b(?:class|pack)(?:$| \d)/i;

/** Drops the number or bullet that starts a line. */
export function unmarked(text: string): string {
  return text.replace(MARKER, "");
}

export function isMarked(text: string): boolean {
  return MARKER.test(text);
}

/** Empty, or only separators and rules, as in `;;` and `|---|---|`. */
export function isBlank(text: string): boolean {
  return !/[^\s,;|:"=_*#+\-–—]/.test(text);
}

/** Reads as a hint, rather than as a word or a short phrase. */
export function isSentence(text: string): boolean {
  return text.length > LIMITS.packWordMaxLetters + 2 || /^(?:an?|it|you|not|to) |\S+ \S+ \S/i.test(text);
}

export function soundsLikeTitle(text: string): boolean {
  return TITLE_WORD.test(text);
}

export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
