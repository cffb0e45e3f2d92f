// Stands For's letters, the words offered for them, and whether a phrase fits its letters.
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { ENTRY_LENGTH, type Entry, type OfferedWord } from "../../protocol/stands-for.ts";
import { text } from "../../protocol/text.ts";
import { folded } from "../../words/packs/giveaway.ts";
import { isRudePhrase } from "../../words/rude-phrases.ts";
import { type Random, shuffled } from "../random.ts";
import letterSets from "./letters.txt";
import { vocabularyOf } from "./vocabulary.ts";

const TOO_LONG = refusal(422, "too-long", text("verdict.entryTooLong", { most: ENTRY_LENGTH }));
export const NOT_ALLOWED = refusal(422, "not-allowed", text("verdict.entryNotAllowed"));
const NOT_PICKED = refusal(422, "not-offered", text("verdict.pickedWordsOnly"));
const OFFERED_EACH = 6;

/** Each set is written out, so that every one can be read for decency. */
const LETTER_SETS = letterSets.trim().split(/\s+/);

/** The sets whose letters are easy in every one of these languages. */
export function letterSetsFor(languages: readonly (string | undefined)[]): string[] {
  const easy = [...new Set(languages)].map((language) => vocabularyOf(language).easyLetters);
  return LETTER_SETS.filter((set) => [...set].every((letter) => easy.every((letters) => letters.has(letter))));
}

/** A few words for each letter. Each player has them in an order of their own, so that entries made by taps differ. */
export function offerWords(letters: readonly string[], random: Random, language?: string): OfferedWord[][] {
  const { order, easyLetters } = vocabularyOf(language);
  const kinds = letters.length < order.length ? order.filter((kind) => kind !== "like") : order;
  return letters.map((letter, place) => {
    // A player who joins late may meet a letter that their language has few words for.
    const { words } = vocabularyOf(easyLetters.has(letter) ? language : undefined);
    const suits = ({ kind }: { kind: string }): number => Number(kind === kinds[place]);
    return shuffled(
      words.filter(({ word }) => folded(word).startsWith(letter.toLowerCase())),
      random,
    )
      .sort((a, b) => suits(b) - suits(a))
      .slice(0, OFFERED_EACH)
      .map(({ word, picture }) => ({ word, picture }));
  });
}

/** True if there is a word for each letter, in order, with only little words besides. */
function fits(words: readonly string[], letters: readonly string[], little: readonly string[]): boolean {
  let matched = new Set([0]);
  for (const word of words) {
    const after = [...matched].flatMap((count) =>
      word.startsWith(letters[count]?.toLowerCase() ?? " ") ? count + 1 : [],
    );
    matched = new Set([...after, ...(little.includes(word) ? matched : [])]);
  }
  return matched.has(letters.length);
}

/** A phrase as it is shown, or why it can't be. With `onlyFrom`, it may use no other words than those and the little ones. */
export function readPhrase(
  typed: string,
  letters: readonly string[],
  onlyFrom?: readonly OfferedWord[],
  language?: string,
): Omit<Entry, "id"> | Refusal {
  if (typed.length > ENTRY_LENGTH) return TOO_LONG;
  const phrase = typed
    .replace(/\s+/g, " ")
    .replace(/[\p{C}\p{Default_Ignorable_Code_Point}]|(?<=\p{M}{2})\p{M}+/gu, "")
    .trim();
  const words = folded(phrase)
    .split(" ")
    .map((word) => word.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, ""))
    .filter(Boolean);
  if (isRudePhrase(phrase)) return NOT_ALLOWED;
  const { littleWords, words: pictured } = vocabularyOf(language);
  if (!fits(words, letters, littleWords))
    return refusal(422, "wrong-letters", text("verdict.entryLetters", { letters: letters.join(" ") }));
  const isPicked = (word: string): boolean =>
    littleWords.includes(word) || !!onlyFrom?.some((own) => folded(own.word) === word);
  if (onlyFrom && (!words.every(isPicked) || /[^\p{L} ,.!?¡¿]/u.test(folded(phrase)))) return NOT_PICKED;
  const pictures = words.flatMap(
    (word) => pictured.find((own) => [word, `${word}s`].includes(folded(own.word)))?.picture ?? [],
  );
  return { text: phrase, pictures, language };
}
