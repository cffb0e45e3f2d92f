import { isEnglish, lowerCase } from "../protocol/languages.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import type { ReviewRequest, SavedWord, SaveWordRequest } from "../protocol/vocabulary.ts";
import { definitionOf } from "../words/definitions.ts";
import { isWord } from "../words/dictionary.ts";
import { answerKey } from "../words/letters.ts";
import { hasRudeWord, isNeverAccepted } from "../words/safety.ts";
import type { Records } from "./records.ts";
import type { Reschedule, Schedule } from "./schedule.ts";

export interface WordCard {
  word: string;
  hint: string | null;
  /** Absent for English. */
  language?: string;
  savedAt: number;
  schedule: Schedule | null;
  /** Written by the player. */
  meaning?: string;
  /** Kept so that the latest review can be undone. */
  lastReview?: { before: Schedule | null };
}

// Room for a pack's longest word in a script that takes several code points a letter.
const WORD_PATTERN = /^(?=.*\p{L})[\p{L}\p{M}\p{Join_Control} '’-]{1,100}$/u;
const BAD_WORD = refusal(422, "bad-word", text("refused.onlyWordShortPhrase"));
const RUDE_WORD = refusal(422, "rude-word", text("refused.wordCantSavedHere"));

function tidied(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ");
}

/** Equal for two spellings of one word. Accents stay, since `rose` and `rosé` are two. */
function wordKey(word: string): string {
  return tidied(word).toLowerCase().replaceAll("’", "'");
}

function isRude(word: string, language: string | undefined): boolean {
  if (language) return hasRudeWord(`${word} ${word.replace(/[ -]/g, "")}`, language);
  return [word, ...word.split(/[ -]/)].some((part) => isNeverAccepted(answerKey(part).toLowerCase()));
}

/** Packs bypass the dictionary, so a saved word does too. */
function newCard(request: SaveWordRequest, now: number): WordCard | Refusal {
  const word = tidied(request.word);
  if (!WORD_PATTERN.test(word)) return BAD_WORD;
  const language = isEnglish(request.language) ? undefined : request.language;
  if (isRude(word, language)) return RUDE_WORD;
  // Tiles are in capitals, but only a name keeps any.
  const key = wordKey(word);
  const shown = (!language && isWord(key)) || word === word.toUpperCase() ? lowerCase(word, language) : word;
  return {
    word: shown,
    hint: tidied(request.hint ?? "") || null,
    ...(language && { language }),
    savedAt: now,
    schedule: null,
  };
}

/** The definition is looked up each time, so that a corrected one reaches words already saved. */
function viewCard({ word, hint, language, savedAt, schedule, meaning }: WordCard): SavedWord {
  // The dictionary is English, and Spanish “pan” is no pot.
  const definition = meaning ?? (language ? undefined : definitionOf(word.toLowerCase())) ?? hint;
  return { word, definition, language, savedAt, dueAt: schedule?.dueAt ?? savedAt, reviews: schedule?.reps ?? 0 };
}

const REMOVALS_KEPT = 20;
/** Few enough to read within the free plan's CPU time, which a full list is not. */
const WORDS_A_PAGE = 500;
const NOT_SAVED = refusal(404, "not-saved", text("refused.wordNotYourList"));
const TOO_MANY = refusal(409, "too-many-words", text("refused.yourListIsFull", { savedWords: LIMITS.savedWords }));

/** My words. Each has a row of its own, so that saving or reviewing one costs the same in a list of any size. */
export class SavedWords {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  all(): SavedWord[] {
    const words = this.#records.words().map(viewCard);
    return words.sort((a, b) => b.savedAt - a.savedAt);
  }

  page(afterKey: string): { words: SavedWord[]; next?: string } {
    const words = this.#records.words({ afterKey, limit: WORDS_A_PAGE }).map(viewCard);
    const last = words[WORDS_A_PAGE - 1];
    return { words, next: last && wordKey(last.word) };
  }

  count(): number {
    return this.#summary().count;
  }

  removed(): SavedWord[] {
    return this.#summary().removed.map(viewCard);
  }

  /** A word that was lately removed comes back as it was. */
  save(request: SaveWordRequest, now: number): SavedWord | Refusal {
    const fresh = newCard(request, now);
    if (isRefusal(fresh)) return fresh;
    const key = wordKey(fresh.word);
    const saved = this.#records.get(`word:${key}`);
    if (saved) return viewCard(saved);
    const { count, removed } = this.#summary();
    if (count >= LIMITS.savedWords) return TOO_MANY;
    const card = removed.find(({ word }) => wordKey(word) === key) ?? fresh;
    this.#records.put(`word:${key}`, card);
    this.#records.put("vocabulary", { count: count + 1, removed: removed.filter((other) => other !== card) });
    return viewCard(card);
  }

  remove(word: string): void {
    const key = `word:${wordKey(word)}` as const;
    const card = this.#records.get(key);
    if (!card) return;
    const { count, removed } = this.#summary();
    this.#records.delete(key);
    this.#records.put("vocabulary", { count: count - 1, removed: [card, ...removed].slice(0, REMOVALS_KEPT) });
  }

  review(word: string, { rating, reviews }: ReviewRequest, now: number, reschedule: Reschedule): SavedWord | Refusal {
    return this.#change(word, (card) => {
      if (reviews !== undefined && reviews !== viewCard(card).reviews) return card;
      return { ...card, schedule: reschedule(card.schedule, rating, now), lastReview: { before: card.schedule } };
    });
  }

  /** `reviews` counts the review to undo, so that sending this twice undoes one. */
  undoReview(word: string, reviews: number): SavedWord | Refusal {
    return this.#change(word, (card) => {
      const { lastReview, ...rest } = card;
      return lastReview && reviews === viewCard(card).reviews ? { ...rest, schedule: lastReview.before } : card;
    });
  }

  /** An empty meaning brings back the dictionary's. */
  setMeaning(word: string, meaning: string): SavedWord | Refusal {
    return this.#change(word, (card) => ({ ...card, meaning: tidied(meaning) || undefined }));
  }

  #change(word: string, change: (card: WordCard) => WordCard): SavedWord | Refusal {
    const key = `word:${wordKey(word)}` as const;
    const card = this.#records.get(key);
    if (!card) return NOT_SAVED;
    const changed = change(card);
    if (changed !== card) this.#records.put(key, changed);
    return viewCard(changed);
  }

  #summary(): { count: number; removed: WordCard[] } {
    return this.#records.get("vocabulary") ?? { count: 0, removed: [] };
  }
}
