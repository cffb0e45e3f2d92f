import { type Refusal, refusal } from "../protocol/refusal.ts";
import type { SavedWord, SaveWordRequest } from "../protocol/vocabulary.ts";
import { definitionOf } from "../words/definitions.ts";
import { isWord } from "../words/dictionary.ts";
import { answerKey } from "../words/letters.ts";
import { isNeverAccepted } from "../words/safety.ts";
import type { Schedule } from "./schedule.ts";

export interface WordCard {
  word: string;
  hint: string | null;
  savedAt: number;
  schedule: Schedule | null;
}

// Room for a pack's longest word in a script that takes several code points a letter.
const WORD_PATTERN = /^(?=.*\p{L})[\p{L}\p{M}\p{Join_Control} '’-]{1,100}$/u;
const BAD_WORD = refusal(422, "bad-word", "Only a word or short phrase can be saved, with no digits or symbols.");
const RUDE_WORD = refusal(422, "rude-word", "That word can't be saved here.");

function tidied(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ");
}

/** Equal for two spellings of one word. Accents stay, since `rose` and `rosé` are two. */
export function wordKey(word: string): string {
  return tidied(word).toLowerCase().replaceAll("’", "'");
}

function isRude(word: string): boolean {
  return [word, ...word.split(/[ -]/)].some((part) => isNeverAccepted(answerKey(part).toLowerCase()));
}

/** Packs bypass the dictionary, so a saved word does too. */
export function newCard(request: SaveWordRequest, now: number): WordCard | Refusal {
  const word = tidied(request.word);
  if (!WORD_PATTERN.test(word)) return BAD_WORD;
  if (isRude(word)) return RUDE_WORD;
  // Tiles are in capitals, but only a name keeps any.
  const key = wordKey(word);
  const shown = isWord(key) || word === word.toUpperCase() ? word.toLowerCase() : word;
  return { word: shown, hint: tidied(request.hint ?? "") || null, savedAt: now, schedule: null };
}

/** The definition is looked up each time, so that a corrected one reaches words already saved. */
export function viewCard({ word, hint, savedAt, schedule }: WordCard): SavedWord {
  const definition = definitionOf(word.toLowerCase()) ?? hint;
  return { word, definition, savedAt, dueAt: schedule?.dueAt ?? savedAt, reviews: schedule?.reps ?? 0 };
}
