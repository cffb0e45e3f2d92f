import { baseLanguage, isEnglish, lowerCase, OTHER_LANGUAGES } from "../protocol/languages.ts";
import neverAccepted from "./data/never-accept.txt";
import neverServed from "./data/never-serve.txt";
import rudeByLanguage from "./data/rude-by-language.txt";
import rudeFragments from "./data/rude-fragments.txt";
import { isListed } from "./sorted-list.ts";

const RUDE_FRAGMENT = new RegExp(rudeFragments.trimEnd().replaceAll("\n", "|"));

/** By language. Under `fr only` are words that are innocent in another of the players' languages, such as `bite`. */
const OWN_RUDE_WORDS = new Map(
  Array.from(rudeByLanguage.matchAll(/^([\w ]+): (.+)$/gm), ([, language, words = ""]) => [language, words.split(" ")]),
);

/**
 * Whether something rude can be read anywhere in a made-up string: a scramble, an odd spelling, a room code.
 * Not for real words or sentences, where it would object to "class".
 */
export function showsRude(text: string, language?: string): boolean {
  const letters = text.normalize("NFKD").toLowerCase();
  if (RUDE_FRAGMENT.test(letters.replace(/[^a-z]/g, ""))) return true;
  const own = language ? OWN_RUDE_WORDS.get(baseLanguage(language)) : undefined;
  const lower = own ? lowerCase(text, language) : "";
  return own?.some((word) => lower.includes(word)) ?? false;
}

const RUDE_TO_OTHERS = new RegExp(
  OTHER_LANGUAGES.flatMap((language) => OWN_RUDE_WORDS.get(language) ?? [])
    .map(plainLetters)
    .join("|"),
);

function plainLetters(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[^a-z]/g, "");
}

/** Whether tiles show something rude in their own language, or in that of any player who might be looking at the TV. */
export function tilesShowRude(tiles: string, language?: string): boolean {
  return showsRude(tiles, language) || RUDE_TO_OTHERS.test(plainLetters(tiles));
}

function hasWordUnder(keys: readonly string[], text: string): boolean {
  const words: string[] =
    text
      .normalize()
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return keys.some((key) => words.some((word) => OWN_RUDE_WORDS.get(key)?.includes(word)));
}

/** Whether a name or a phrase has a word that is rude in a language, other than English, that a player can have. */
export function hasOthersRudeWord(text: string): boolean {
  return hasWordUnder(OTHER_LANGUAGES, text);
}

/** Whether a name or a phrase has a word that is innocent elsewhere, but rude in the language of one of these players. */
export function isRudeTo(players: readonly { language?: string }[], text: string): boolean {
  return hasWordUnder([...new Set(players.map(({ language }) => `${language} only`))], text);
}

/**
 * Whether a word, a phrase or a sentence has a word that is rude in its language. Outside English only the English
 * words that are innocent nowhere count: `dick` is German for fat.
 */
export function hasRudeWord(text: string, language?: string): boolean {
  const lower = lowerCase(text, language);
  const inEnglish = language === undefined || isEnglish(language);
  const words: string[] =
    (inEnglish ? lower.normalize("NFD").replace(/\p{M}/gu, "") : lower).match(/[\p{L}\p{M}]+/gu) ?? [];
  if (inEnglish) return words.some(isNeverAccepted);
  return ["any", baseLanguage(language)].some((key) => words.some((word) => OWN_RUDE_WORDS.get(key)?.includes(word)));
}

/** Whether this exact word is a slur or an obscenity, which is neither accepted nor shown. */
export function isNeverAccepted(word: string): boolean {
  return isListed(neverAccepted, word);
}

/** Whether the game must never be the one to bring this exact word up. */
export function isNeverServed(word: string): boolean {
  return isNeverAccepted(word) || isListed(neverServed, word);
}
