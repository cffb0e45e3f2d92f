import { LANGUAGE_NAMES } from "../../../../src/protocol/language-names.ts";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import { LANGUAGE } from "../../../ui/text.ts";

/** A language's name: in English on an English page, and otherwise its own name for itself. */
export function languageName(language: string): string {
  const [, english = language, own = english] = LANGUAGE_NAMES.find(([tag]) => tag === language) ?? [];
  return LANGUAGE === ENGLISH ? english : own;
}
