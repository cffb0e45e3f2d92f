// Stands For's prompts, picture words and little words, in each language.
import { OTHER_LANGUAGES } from "../../protocol/languages.ts";
import { LITTLE_WORDS, type OfferedWord, type Prompt } from "../../protocol/stands-for.ts";
import { partOf } from "../../words/languages.ts";
import { folded } from "../../words/packs/giveaway.ts";
import englishPrompts from "./prompts.txt";
import englishWords from "./words.txt";

/** A letter is easy in a language that has this many picture words for it. */
const EASY_WORD_COUNT = 8;

export const PROMPTS = englishPrompts.trimEnd().split("\n");

interface Vocabulary {
  /** Line for line with the English. */
  prompts: string[];
  words: (OfferedWord & { kind: string })[];
  /** The kinds of word in the order that makes a sentence, such as "Bouncy Llamas Munch Pancakes". */
  order: string[];
  /** Without their accents. */
  littleWords: string[];
  /** In capitals. */
  easyLetters: Set<string>;
}

const parsed = new Map<string | undefined, Vocabulary>();

/** A line of picture words is a kind of word, and then each `word=picture`. */
function parse(language: string | undefined): Vocabulary {
  const lines = (language ? partOf(language, "picture words") : englishWords).trimEnd().split("\n");
  const rows = lines.map((line) => line.split(" "));
  const words = rows.flatMap(([kind = "", ...pairs]) =>
    pairs.map((pair) => ({ kind, word: pair.split("=")[0] ?? "", picture: pair.split("=")[1] ?? "" })),
  );
  const byLetter = Map.groupBy(words, ({ word }) => folded(word).charAt(0).toUpperCase());
  return {
    prompts: language ? partOf(language, "prompts").split("\n") : PROMPTS,
    words,
    order: rows.map(([kind = ""]) => kind),
    littleWords: language ? folded(partOf(language, "little words")).split(" ") : LITTLE_WORDS,
    easyLetters: new Set([...byLetter].flatMap(([letter, { length }]) => (length >= EASY_WORD_COUNT ? letter : []))),
  };
}

/** With no language, it is the English one. */
export function vocabularyOf(language?: string): Vocabulary {
  const vocabulary = parsed.get(language) ?? parse(language);
  parsed.set(language, vocabulary);
  return vocabulary;
}

/** An English prompt with its translations, for a viewer whose words are in `language`. */
export function promptOf(english: string, language?: string): Prompt {
  const line = PROMPTS.indexOf(english);
  const translations = OTHER_LANGUAGES.map((other) => [other, vocabularyOf(other).prompts[line] ?? english]);
  return {
    prompt: vocabularyOf(language).prompts[line] ?? english,
    prompts: Object.fromEntries([["en", english], ...translations]),
  };
}
