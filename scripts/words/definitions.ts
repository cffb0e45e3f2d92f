import { readLines } from "./files.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { readSenses } from "./wordnet.ts";

/** What to put in place of an ending to reach the word it inflects, the likelier first. */
const ENDINGS: readonly [ending: RegExp, replacement: string][] = [
  [/ie[sd]$/, "y"],
  [/(?<!s)s$/, ""],
  [/es$/, ""],
  [/(?:ed|ing)$/, "e"],
  [/(?:ed|ing)$/, ""],
  [/(.)\1(?:ed|ing)$/, "$1"],
];

function readCorrections(): Map<string, string> {
  const entries = readLines("definitions").map((line) => line.split(/: (.*)/));
  return new Map(entries.map(([headword = "", definition = ""]) => [headword, definition]));
}

/**
 * Defines the base words and every word that has a correction: by the correction, else by the word it inflects, else
 * by WordNet's most used sense. No other word is defined, because WordNet unread is not fit for children.
 */
export function definitions(bases: Iterable<string>, { accepted, familiar }: Vocabulary): Map<string, string> {
  const corrections = readCorrections();
  const senses = readSenses();

  function meaningOf(word: string): string | undefined {
    return corrections.get(word) ?? senses.get(word)?.[0]?.gloss;
  }

  function verbMeaningOf(word: string): string | undefined {
    const meanings = [corrections.get(`to ${word}`), meaningOf(word), senses.get(word)?.find((s) => s.isVerb)?.gloss];
    return meanings.find((meaning) => meaning?.startsWith("to "));
  }

  function borrowedMeaningOf(word: string): string | undefined {
    const lemmas = ENDINGS.map(([ending, replacement]) => word.replace(ending, replacement));
    for (const lemma of lemmas) {
      if (lemma === word || !(familiar.has(lemma) || corrections.has(lemma))) continue;
      const meaning = word.endsWith("s") ? meaningOf(lemma) : verbMeaningOf(lemma);
      if (meaning) return `from “${lemma}”: ${meaning}`;
    }
    return undefined;
  }

  function definitionOf(word: string): string {
    const definition = corrections.get(word) ?? borrowedMeaningOf(word) ?? meaningOf(word);
    if (!definition) throw new Error(`No definition for "${word}". Add one to lists/definitions.txt.`);
    return definition;
  }

  const words = [...bases, ...corrections.keys()].filter((word) => accepted.has(word));
  return new Map(words.map((word) => [word, definitionOf(word)]));
}
