import { isEnglish } from "../protocol/languages.ts";
import { isFamiliar } from "./dictionary.ts";
import { isShippedHint } from "./languages.ts";

/** A learner's list often has hints in English, which its own language's voice would garble. Then this gives nothing. */
export function hintLanguageOf(hint: string | null, language: string | undefined): string | undefined {
  if (isEnglish(language) || (hint && isShippedHint(hint, language))) return language;
  const words = hint?.toLowerCase().match(/\p{L}{3,}|[^\P{L}a-z]/gu) ?? [];
  return words.length > 0 && words.every(isFamiliar) ? undefined : language;
}
