// A list word's hint, as it is said in dictation and as a pupil may see it.
import { asTyped, type PackWord } from "../../protocol/pack.ts";
import { concealWords, shownHint } from "../../words/packs/giveaway.ts";

const BLANK = "___";
/** Stands for another word of the list, and so differs from the word's own blank. */
const OTHER_BLANK = "…";

/** The hint as written, if it is a sentence that uses the word. Any other hint is a meaning, and is not said. */
export function sentenceOf(entry: Omit<PackWord, "tier">): string | undefined {
  const { hint, sentence = hint } = entry;
  return shownHint(entry).includes(BLANK) ? sentence.replaceAll(BLANK, () => asTyped(entry)) : undefined;
}

/** Blanks the list's other words, which a teacher's sentence often uses. */
export function withoutOtherWords(text: string, entry: PackWord, list: readonly PackWord[]): string {
  const others = list.filter(({ word }) => word !== entry.word).flatMap(({ word, also = [] }) => [word, ...also]);
  return concealWords(others, text, OTHER_BLANK);
}

export function pupilsHint(entry: PackWord, list: readonly PackWord[]): string {
  return entry.hint && withoutOtherWords(shownHint(entry), entry, list);
}
