// The differences in how a word is written that no teacher marks: another keyboard's form of a letter, or a reading mark.
import { baseLanguage } from "../protocol/languages.ts";

type Respelling = readonly [from: RegExp, to: string];

const EVERYWHERE: readonly Respelling[] = [
  [/Œ/g, "OE"],
  // The Hawaiian ʻokina, which Uzbek uses too.
  [/ʻ/g, "'"],
  // Thai แ, typed as two เ.
  [/เเ/g, "แ"],
  // Malayalam's final letters, which older keyboards type as a consonant and a virama.
  ...[..."ണനരലള"].map((letter, at): Respelling => [new RegExp(`${letter}്\u200d`, "g"), "ൺൻർൽൾ".charAt(at)]),
  [/Ş/g, "Ș"],
  [/Ţ/g, "Ț"],
  [/ك/g, "ک"],
  [/ي/g, "ی"],
];
const AE: Respelling = [/Æ/g, "AE"];
const CEDILLA: Respelling = [/Ș/g, "Ş"];
const DOTLESS_YEH: Respelling = [/ى/g, "ی"];

/** Applied after those above. Where two forms are one letter, a language's own form is the one that is left. */
const BY_LANGUAGE: Readonly<Record<string, readonly Respelling[]>> = {
  en: [AE],
  fr: [AE],
  la: [AE],
  tr: [CEDILLA],
  az: [CEDILLA],
  ar: [
    [/ک/g, "ك"],
    [/ی/g, "ي"],
  ],
  fa: [DOTLESS_YEH, [/ۀ/g, "هٔ"]],
  ur: [DOTLESS_YEH],
};

/** The tone of a Vietnamese syllable that ends in oa, oe or uy may be written on either vowel. */
const EARLY_TONE = /(O(?=.[AE])|(?<!Q)U(?=.Y))([\u0300\u0301\u0303\u0309\u0323])(.)(?![\p{L}\p{M}])/gu;

/** Stress in Cyrillic, and the vowel points of Hebrew and Arabic. */
const READING_MARKS = /(?<=[\u0400-\u04ff])[\u0300\u0301]|(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
/** Latin marks its long vowels for learners, and Yiddish spells with its points. */
const OWN_READING_MARKS: Readonly<Record<string, RegExp>> = { la: /[\u0304\u0306]/g, yi: /[\u0591-\u05af]/g };

/** A text in capitals and NFC, with each letter that has several forms in one of them. */
export function inOneForm(capitals: string, language: string): string {
  const base = baseLanguage(language);
  const toned = base === "vi" ? capitals.normalize("NFD").replace(EARLY_TONE, "$1$3$2").normalize() : capitals;
  return [...EVERYWHERE, ...(BY_LANGUAGE[base] ?? [])].reduce((text, [from, to]) => text.replace(from, to), toned);
}

export function withoutReadingMarks(text: string, language: string): string {
  const own = OWN_READING_MARKS[baseLanguage(language)];
  return own ? text.normalize("NFD").replace(own, "").normalize() : text.replace(READING_MARKS, "");
}

/** Whether an answer has no reading mark that its word lacks. A word that has none says nothing about them. */
export function hasNoWrongMark(answer: string, word: string, language: string): boolean {
  if (withoutReadingMarks(word, language) === word) return true;
  const [given = [], wanted = []] = [answer, word].map((text) => text.normalize("NFD").match(/\p{L}\p{M}*/gu) ?? []);
  return given.every((letter, at) => [...letter].every((part) => wanted[at]?.includes(part)));
}

/** What Hebrew without points may write after a letter, in place of its point: ו for o and u, and י for i. */
function vowelLetterAfter(letter: string, next: string, isInside: boolean): string {
  const isSilentNext = /^[אהו]$/.test(next) || next === "וֹ";
  if (!letter.startsWith("ו") && /[\u05b3\u05b9\u05bb]/.test(letter) && !isSilentNext) return "ו?";
  // A consonant ו or י inside a word is written twice.
  const doubled = isInside && /^[וי].*[\u05b0-\u05b8]/.test(letter) ? `${letter.charAt(0)}?` : "";
  const closesSyllable = next.includes("\u05b0") && !next.includes("\u05bc");
  return letter.includes("\u05b4") && !closesSyllable && !next.startsWith("י") ? `${doubled}י?` : doubled;
}

/** Whether an answer is a pointed Hebrew word in its everyday spelling, as `שולחן` is for `שֻׁלְחָן`. */
export function isFullSpelling(answer: string, word: string): boolean {
  if (!/^[\u05b0-\u05ea' -]+$/.test(word)) return false;
  const letters = word.match(/\P{M}\p{M}*/gu) ?? [];
  const pattern = letters.map((letter, at) => {
    const isInside = [at - 1, at + 1].every((place) => /^\p{L}/u.test(letters[place] ?? ""));
    return letter.charAt(0) + vowelLetterAfter(letter, letters[at + 1] ?? "", isInside);
  });
  // Each optional letter doubles the ways to match, so only a word with a few is tried.
  return pattern.join("").split("?").length <= 10 && new RegExp(`^${pattern.join("")}$`).test(answer);
}
