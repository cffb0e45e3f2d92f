// Stands For's letters, prompts and picture words, and whether a phrase fits its letters.
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { ENTRY_LENGTH, type Entry, LITTLE_WORDS, type OfferedWord } from "../../protocol/stands-for.ts";
import { text } from "../../protocol/text.ts";
import { folded } from "../../words/packs/giveaway.ts";
import { isRudePhrase } from "../../words/rude-phrases.ts";
import { type Random, shuffled } from "../random.ts";
import letterSets from "./letters.txt";
import prompts from "./prompts.txt";
import pictureWords from "./words.txt";

const TOO_LONG = refusal(422, "too-long", text("verdict.entryTooLong", { most: ENTRY_LENGTH }));
const NOT_ALLOWED = refusal(422, "not-allowed", text("verdict.entryNotAllowed"));
const NOT_PICKED = refusal(422, "not-offered", text("verdict.pickedWordsOnly"));
const OFFERED_EACH = 6;

export const PROMPTS = prompts.trimEnd().split("\n");
/** Each set is written out, so that every one can be read for decency. */
export const LETTER_SETS = letterSets.trim().split(/\s+/);

/** A line is a kind of word, and then each word with its picture. */
export const WORDS = pictureWords
  .trimEnd()
  .split("\n")
  .flatMap((line) => {
    const [kind, ...pairs] = line.split(" ");
    return pairs.map((pair) => ({ kind, word: pair.split("=")[0] ?? "", picture: pair.split("=")[1] ?? "" }));
  });

/** Which kinds of word suit each place, so that taps make a sentence: "Bouncy Llamas Munch Pancakes". */
const KINDS_BY_PLACE: Record<number, string[][]> = {
  3: [["who"], ["does"], ["what"]],
  4: [["like"], ["who"], ["does"], ["what"]],
};

/** A few words for each letter. Each player has them in an order of their own, so that entries made by taps differ. */
export function offerWords(letters: readonly string[], random: Random): OfferedWord[][] {
  return letters.map((letter, place) => {
    const kinds = KINDS_BY_PLACE[letters.length]?.[place] ?? [];
    const all = shuffled(
      WORDS.filter(({ word }) => word.startsWith(letter.toLowerCase())),
      random,
    );
    const suits = ({ kind = "" }): number => Number(kinds.includes(kind));
    return all
      .sort((a, b) => suits(b) - suits(a))
      .slice(0, OFFERED_EACH)
      .map(({ word, picture }) => ({ word, picture }));
  });
}

/** True if there is a word for each letter, in order, with only little words besides. */
function fits(words: readonly string[], letters: readonly string[]): boolean {
  let matched = new Set([0]);
  for (const word of words) {
    const after = [...matched].flatMap((count) =>
      word.startsWith(letters[count]?.toLowerCase() ?? " ") ? count + 1 : [],
    );
    matched = new Set([...after, ...(LITTLE_WORDS.includes(word) ? matched : [])]);
  }
  return matched.has(letters.length);
}

/** A phrase as it is shown, or why it can't be. With `onlyFrom`, it may use no other words than those and the little ones. */
export function readPhrase(
  typed: string,
  letters: readonly string[],
  onlyFrom?: readonly OfferedWord[],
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
  if (!fits(words, letters))
    return refusal(422, "wrong-letters", text("verdict.entryLetters", { letters: letters.join(" ") }));
  const isPicked = (word: string): boolean =>
    LITTLE_WORDS.includes(word) || !!onlyFrom?.some((own) => own.word === word);
  if (onlyFrom && (!words.every(isPicked) || /[^a-z ,.!?]/i.test(phrase))) return NOT_PICKED;
  const pictures = words.flatMap((word) => WORDS.find((own) => [word, `${word}s`].includes(own.word))?.picture ?? []);
  return { text: phrase, pictures };
}
