// A language is a BCP 47 tag, such as "es" or "en-GB", which is also how a browser names its voices.

export const ENGLISH = "en";
/** The languages of Tinsel besides English. Each has a file in `src/messages/translations/` and one in `src/words/languages/`. */
export const OTHER_LANGUAGES = ["es", "fr", "de", "pt"] as const;
export const LANGUAGES = [ENGLISH, ...OTHER_LANGUAGES] as const;

export type Direction = "ltr" | "rtl";

const RIGHT_TO_LEFT_LANGUAGES = /^(?:ar|ckb|dv|fa|he|ps|sd|syr|ug|ur|yi)\b(?!-Latn)|-(?:Arab|Hebr)\b/;
/** Hebrew to Arabic Extended, and their presentation forms. */
const RIGHT_TO_LEFT_LETTERS = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;

/** Only these have a case of their own. Greek's would drop the accents that a spelling needs. */
const DOTLESS_I = /^(?:tr|az)\b/;

/** "pt" for "pt-BR". */
export function baseLanguage(language: string): string {
  return language.split(/[-_]/)[0] ?? language;
}

export function isEnglish(language = ENGLISH): boolean {
  return baseLanguage(language) === ENGLISH;
}

export function directionOf(language = ENGLISH): Direction {
  return RIGHT_TO_LEFT_LANGUAGES.test(language) ? "rtl" : "ltr";
}

/** Tiles go by most of their own letters, since a list may hold a word in another script. */
export function directionOfText(text: string): Direction {
  return (text.match(RIGHT_TO_LEFT_LETTERS)?.length ?? 0) > text.length / 2 ? "rtl" : "ltr";
}

export function lowerCase(text: string, language = ENGLISH): string {
  return DOTLESS_I.test(language) ? text.toLocaleLowerCase("tr") : text.toLowerCase();
}

/** In German, ß stays one letter. */
export function upperCase(text: string, language = ENGLISH): string {
  if (DOTLESS_I.test(language)) return text.toLocaleUpperCase("tr");
  return (baseLanguage(language) === "de" ? text.replace(/ß/g, "ẞ") : text.replace(/ẞ/g, "ß")).toUpperCase();
}
