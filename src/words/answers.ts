// Whether what a player typed is a list's word.
import { baseLanguage, ENGLISH, isEnglish } from "../protocol/languages.ts";
import type { PackWord } from "../protocol/pack.ts";
import { answerKey, dictationKey, LONGEST_TEXT, spellingKey, writtenKey } from "./letters.ts";
import { isOtherSpelling } from "./spellings.ts";
import { hasNoWrongMark, isFullSpelling } from "./written-forms.ts";

/**
 * How closely an answer must match. "exact" is dictation, where spaces, hyphens, accents and apostrophes count.
 * "tiles" is spelling with tiles, which have no spaces or hyphens. "lenient" also forgives accents and apostrophes.
 */
export type Strictness = "exact" | "tiles" | "lenient";

const KEYS = { exact: dictationKey, tiles: spellingKey, lenient: answerKey } as const;
/** Greek σ at a word's end, or ς inside one. Capitals would hide both. */
const MISPLACED_SIGMA = /\p{L}σ(?![\p{L}\p{M}'’])|ς\p{L}/u;
/** The Persian half-space, which not every keyboard has. A space may stand for it, or nothing. */
const HALF_SPACE = /(?<=[\u0600-\u06ff])\u200c/g;

/** The text as it is written wholly in capitals, where Greek drops its accents and ß may be SS. */
function asInCapitals(text: string): string {
  return text.replaceAll("ß", "ss").replace(/[\u0370-\u03ff\u1f00-\u1fff]+/g, (run) => run.toLocaleUpperCase("el"));
}

function isInCapitals(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** The ways in which to compare an answer with a spelling. It is right if any pair matches. */
function pairsOf(answer: string, spelling: string): [answer: string, spelling: string][] {
  const pairs: [string, string][] = [[answer, spelling]];
  if (isInCapitals(answer)) pairs.push([answer, asInCapitals(spelling)]);
  if (isInCapitals(spelling)) pairs.push([asInCapitals(answer), spelling]);
  if (`${answer}${spelling}`.includes("\u200c"))
    pairs.push([answer.replace(HALF_SPACE, " "), spelling.replace(HALF_SPACE, " ")]);
  return pairs;
}

function spells(answer: string, spelling: string, language: string, strictness: Strictness): boolean {
  const keyOf = KEYS[strictness];
  const [given, written] = [writtenKey(answer, language), writtenKey(spelling, language)];
  if (baseLanguage(language) !== "yi" && isFullSpelling(given, written)) return true;
  const isSame =
    dictationKey(answer, language) === dictationKey(spelling, language) ||
    keyOf(answer, language) === keyOf(spelling, language);
  if (!isSame || strictness !== "exact") return isSame;
  if (MISPLACED_SIGMA.test(answer) && !MISPLACED_SIGMA.test(spelling)) return false;
  return hasNoWrongMark(given, written, language);
}

/**
 * "other-spelling" is `colour` for `color` or the reverse, and is told only when asked for: a teacher's own list may be
 * testing just that.
 */
export function matchAnswer(
  answer: string,
  { word, typed, also = [] }: Pick<PackWord, "word" | "typed" | "also">,
  language: string | undefined,
  strictness: Strictness,
  tellsOtherSpelling = false,
): "right" | "other-spelling" | "wrong" {
  if (answer.length > LONGEST_TEXT || answer.normalize("NFKC").length > LONGEST_TEXT) return "wrong";
  const pairs = [word, ...(typed ? [typed] : []), ...also].flatMap((spelling) => pairsOf(answer, spelling));
  if (pairs.some(([given, spelling]) => spells(given, spelling, language ?? ENGLISH, strictness))) return "right";
  const inLowerCase = (text: string): string => KEYS[strictness](text).toLowerCase();
  const isOther = tellsOtherSpelling && isEnglish(language) && isOtherSpelling(inLowerCase(answer), inLowerCase(word));
  return isOther ? "other-spelling" : "wrong";
}
