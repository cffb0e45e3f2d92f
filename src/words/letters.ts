// A word's tiles, and the keys by which two texts are compared. From the strictest: dictation's, spelling's, an answer's.
import { baseLanguage, ENGLISH, upperCase } from "../protocol/languages.ts";
import { inOneForm, withoutReadingMarks } from "./written-forms.ts";

/** Longer than any word. Such a text is not normalised, since that takes time by the square of a run of marks. */
export const LONGEST_TEXT = 200;
const A_TO_Z = /^[a-z]*$/i;
/** Latin, Greek and Cyrillic with no loose accents, where each character is a letter. */
const PLAIN = /^[ -\u02ff\u0370-\u0482\u048a-\u052f]*$/;
const APOSTROPHES = /['‘’ʼ`´׳]/g;
/** With the Arabic tatweel, which only stretches a word. */
const UNSEEN = /[\p{Cf}\u0640]/gu;
/** With the full stop of “Mr. Whiskers”, and the raised dot of Catalan “col·legi”. */
const SEPARATORS = /[\s\p{Pd}\p{Cf}\u0640·]|[.。](?=\s|$)/gu;
/** Thai and Lao AM, which NFKC splits in two. A tone mark may have been typed between the halves. */
const SPLIT_AM = /[\u0e4d\u0ecd]([\u0e48-\u0e4b\u0ec8-\u0ecb]?)([\u0e32\u0eb2])/g;
/** A space in Chinese, Japanese or Thai, which write none between words. */
const NEEDLESS_SPACE = /(?<=[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]) (?=[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff])/g;
// Accents, and the vowel points that Hebrew and Arabic usually leave out. In other scripts a mark is part of the spelling.
const ACCENTS = /[\u0300-\u036f]|(?=\p{M})[\u0591-\u05c7\u064b-\u0670]/gu;
const UNACCENTED: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Æ: "AE" };
const MOST_REMEMBERED = 5000;

// Made on first need, since starting one takes milliseconds.
let segmenter: Intl.Segmenter | undefined;
const collators = new Map<string, Intl.Collator>();
const unaccented = new Map<string, string>();

function inCapitals(text: string, language: string): string {
  const plain = text
    .replace(APOSTROPHES, "'")
    .normalize("NFKC")
    .replace(SPLIT_AM, (_, tone: string, vowel: string) => tone + String.fromCharCode(vowel.charCodeAt(0) + 1));
  return upperCase(plain, language).normalize();
}

/** The text in capitals, with each letter in one form. Its spaces, hyphens, accents and reading marks stay. */
export function writtenKey(text: string, language = ENGLISH): string {
  if (text.length > LONGEST_TEXT) return text;
  if (A_TO_Z.test(text)) return upperCase(text, language);
  const capitals = inCapitals(text, language);
  // One character can stand for a whole phrase.
  if (capitals.length > LONGEST_TEXT) return capitals;
  return inOneForm(capitals, language)
    .replace(UNSEEN, "")
    .replace(/\s+/g, " ")
    .replace(/[.。](?= |$)/g, "")
    .replace(/ ?\p{Pd} ?/gu, "-")
    .replace(NEEDLESS_SPACE, "")
    .trim()
    .normalize();
}

/** Equal for two texts that are one spelling in dictation, where “every day” is not “everyday”. */
export function dictationKey(text: string, language = ENGLISH): string {
  if (text.length > LONGEST_TEXT) return text;
  return withoutReadingMarks(writtenKey(text, language), language);
}

/** Equal for two texts that are one spelling in tiles, which have no spaces or hyphens. Accents and apostrophes count. */
export function spellingKey(text: string, language = ENGLISH): string {
  if (text.length > LONGEST_TEXT) return text;
  return dictationKey(text.replace(APOSTROPHES, "'").normalize("NFKC").replace(SEPARATORS, ""), language);
}

/** The language's own alphabet says whether a mark makes another letter, as in Spanish Ñ, or is only an accent. */
function withoutAccent(letter: string, language: string): string {
  const stripped = letter.normalize("NFD").replace(ACCENTS, "").normalize();
  const plain = UNACCENTED[stripped] ?? stripped;
  if (plain === letter) return letter;
  const collator = collators.get(language) ?? new Intl.Collator(language, { usage: "search", sensitivity: "base" });
  collators.set(language, collator);
  return collator.compare(letter, plain) === 0 ? plain : letter;
}

function rememberedWithoutAccent(letter: string, language: string): string {
  const key = `${language} ${letter}`;
  const plain = unaccented.get(key) ?? withoutAccent(letter, language);
  if (unaccented.size >= MOST_REMEMBERED) unaccented.clear();
  unaccented.set(key, plain);
  return plain;
}

/** Equal for two answers that differ only in case, spaces, accents, hyphens, apostrophes or a closing full stop. */
export function answerKey(text: string, language = ENGLISH): string {
  if (A_TO_Z.test(text)) return upperCase(text, language);
  const [key, base] = [spellingKey(text, language), baseLanguage(language)];
  if (key.length > LONGEST_TEXT) return key;
  return key
    .replaceAll("'", "")
    .replaceAll("ẞ", "SS")
    .replace(/\P{M}\p{M}+|\P{ASCII}/gu, (letter) => rememberedWithoutAccent(letter, base));
}

/** A tile for each letter as a person counts them, and for each apostrophe. */
export function spellingTilesOf(word: string, language = ENGLISH): string[] {
  if (A_TO_Z.test(word)) return [...upperCase(word, language)];
  const letters = inCapitals(word.slice(0, LONGEST_TEXT), language).replace(SEPARATORS, "").normalize();
  if (PLAIN.test(letters)) return [...letters];
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(letters), ({ segment }) => segment);
}

export function lettersOf(word: string, language = ENGLISH): string[] {
  return spellingTilesOf(word, language).filter((tile) => tile !== "'");
}

export function haveSameLetters(one: string, other: string): boolean {
  return one.length === other.length && [...one].sort().join("") === [...other].sort().join("");
}
