import type { SavedWord } from "../../../src/protocol/vocabulary.ts";

/** Without case, accents or the difference between a straight and a curly apostrophe. */
export function searchKey(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").replace(/\s+/g, " ").trim().toLowerCase();
}

/** Matches in the word come before matches in its definition. */
export function matching<Word extends SavedWord>(words: readonly Word[], query: string): Word[] {
  const key = searchKey(query);
  const inWord = new Set(words.filter(({ word }) => searchKey(word).includes(key)));
  return [...inWord, ...words.filter((word) => !inWord.has(word) && searchKey(word.definition ?? "").includes(key))];
}
