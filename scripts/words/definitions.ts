import { readLines, spokenCounts } from "./files.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { readSenses, type Sense } from "./wordnet.ts";

const LONGEST = 100;
/** A plural has a meaning of its own, as “clothes” has, only if WordNet met it more often than this. */
const COMMON_USES = 9;
/** One short syllable doubles its last letter before an ending, so “hoping” is no form of “hop”. */
const DOUBLES = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

/** What to put in place of an ending to reach the word it inflects, and that word's kind. */
const ENDINGS: readonly [ending: RegExp, replacement: string, kind: "noun" | "verb" | "adj"][] = [
  [/ies$/, "y", "noun"],
  [/(?<!s)s$/, "", "noun"],
  [/es$/, "", "noun"],
  [/(?<=l|ea|oa|ie|oo|ar)ves$/, "f", "noun"],
  [/ives$/, "ife", "noun"],
  [/(?<=...)men$/, "man", "noun"],
  [/ied$/, "y", "verb"],
  [/(?:ed|ing)$/, "e", "verb"],
  [/(?:ed|ing)$/, "", "verb"],
  [/(.)\1(?:ed|ing)$/, "$1", "verb"],
  [/ying$/, "ie", "verb"],
  [/ck(?:ed|ing)$/, "c", "verb"],
  [/i(?:er|est)$/, "y", "adj"],
  [/(?:er|est)$/, "e", "adj"],
  [/(?:er|est)$/, "", "adj"],
  [/(.)\1(?:er|est)$/, "$1", "adj"],
];

function readCorrections(): Map<string, string> {
  const entries = readLines("definitions").map((line) =>
    line
      .replace(/[“”]/g, '"')
      .replaceAll("’", "'")
      .split(/: (.*)/),
  );
  return new Map(entries.map(([headword = "", definition = ""]) => [headword, definition]));
}

/** A gloss that fits on a line, ended before its last clause if need be. */
function shortened(gloss: string): string | undefined {
  if (gloss.length <= LONGEST) return gloss;
  const clause = /,| (?:and|or|that|which|with|having|used|usually|especially|often|typically|as|by|for|in) /g;
  const end = [...gloss.slice(0, LONGEST).matchAll(clause)].findLast(
    ({ index }) =>
      index > 30 && !/\b(?:and|or|such|of|is|are|used|usually|especially|often|typically)$/.test(gloss.slice(0, index)),
  );
  return end && gloss.slice(0, end.index).replace(/,$/, "");
}

/**
 * Defines every familiar word, and each of `others`: by its correction, else by the word it inflects, else by WordNet's
 * likeliest sense that is fit for children. A meaning that is simply its base form's is written `=base`.
 */
export function definitions(others: Iterable<string>, vocabulary: Vocabulary): Map<string, string> {
  const { accepted, familiar, neverAccepted, neverServed } = vocabulary;
  const corrections = readCorrections();
  const senses = readSenses();
  const counts = spokenCounts();
  const words = new Set([...familiar, ...others, ...corrections.keys()].filter((word) => !word.includes(" ")));

  function isFit({ gloss, isCoarse }: Sense): boolean {
    const words = gloss.toLowerCase().split(/\W+/);
    return !isCoarse && !words.some((word) => neverServed.has(word) || neverAccepted.has(word));
  }

  function glossOf(word: string, kind?: string): string | undefined {
    const fit = senses.get(word)?.filter((sense) => isFit(sense) && (!kind || sense.kind === kind));
    return fit?.map(({ gloss }) => shortened(gloss)).find(Boolean);
  }

  function meaningOf(word: string, kind: string): string | undefined {
    const usual = corrections.get(word) ?? glossOf(word);
    if (kind === "noun") return usual;
    if (kind === "adj")
      return glossOf(word, kind) && (senses.get(word)?.[0]?.kind === kind ? usual : glossOf(word, kind));
    return [corrections.get(`to ${word}`), usual, glossOf(word, kind)].find((meaning) => meaning?.startsWith("to "));
  }

  function borrowedFrom(base: string, kind: string): string | undefined {
    const meaning = meaningOf(base, kind);
    if (!meaning || meaning.startsWith("=")) return undefined;
    return words.has(base) && meaning === definitionOf(base) ? `=${base}` : `=${base} ${meaning}`;
  }

  function usesOf(word: string, kind?: string): number {
    return Math.max(
      -1,
      ...(senses.get(word) ?? []).flatMap((sense) => (!kind || sense.kind === kind ? sense.uses : [])),
    );
  }

  /** Whether a word only looks inflected, or has a life of its own: “feed”, “teacher”, “evening”. */
  function standsAlone(word: string, base: string, kind: string): boolean {
    if (!glossOf(word)) return false;
    const isKnown = familiar.has(base) || corrections.has(base);
    if (!isKnown || usesOf(word, "verb") >= 0) return true;
    if (kind === "adj") return !word.endsWith("est") && usesOf(word, "noun") >= 0;
    const baseUses = Math.max(usesOf(base, kind), usesOf(base, "verb"));
    return kind === "verb" ? usesOf(word) >= baseUses : baseUses < 0 || usesOf(word) > Math.max(baseUses, COMMON_USES);
  }

  function borrowedMeaningOf(word: string): string | undefined {
    const bases = ENDINGS.map(([ending, replacement, kind]) => ({ base: word.replace(ending, replacement), kind }))
      .filter(({ base }) => base !== word && accepted.has(base) && !neverServed.has(base))
      .filter(({ base, kind }) => kind === "noun" || !DOUBLES.test(base) || word[base.length] === base.at(-1))
      .sort((a, b) => (counts.get(b.base) ?? 0) - (counts.get(a.base) ?? 0));
    const isBase = ({ base, kind }: (typeof bases)[number]): boolean =>
      !standsAlone(word, base, kind) &&
      (!/es$/.test(word) || base !== word.slice(0, -2) || /(?:[sxzo]|[cs]h)$/.test(base));
    return bases
      .filter(isBase)
      .map(({ base, kind }) => borrowedFrom(base, kind))
      .find(Boolean);
  }

  function definitionOf(word: string): string | undefined {
    const correction = corrections.get(word);
    const [, base, plural] = /^=(\w+)( s)?$/.exec(correction ?? "") ?? [];
    return base
      ? borrowedFrom(base, plural ? "noun" : "verb")
      : (correction ?? borrowedMeaningOf(word) ?? glossOf(word));
  }

  const missing = [...words].filter((word) => !definitionOf(word));
  if (missing.length > 0) throw new Error(`Add these to lists/definitions.txt: ${missing.join(" ")}`);
  return new Map(Array.from(words, (word) => [word, definitionOf(word) ?? ""]));
}
