import { LANGUAGE_NAMES } from "../../../../src/protocol/language-names.ts";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import { LANGUAGE } from "../../../ui/text.ts";

/** A language's name in the page's language. An old browser knows no such names, and shows the English one. */
export function languageName(language: string): string {
  const english = LANGUAGE_NAMES.find(([tag]) => tag === language)?.[1] ?? language;
  if (LANGUAGE === ENGLISH || !Intl.DisplayNames) return english;
  return new Intl.DisplayNames(LANGUAGE, { type: "language" }).of(language) ?? english;
}
