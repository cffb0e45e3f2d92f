import { LIMITS } from "../protocol/limits.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { ReviewRequest, SavedWord, SaveWordRequest } from "../protocol/vocabulary.ts";
import type { Records } from "./records.ts";
import type { Reschedule } from "./schedule.ts";
import { newCard, viewCard, type WordCard, wordKey } from "./word-card.ts";

const REMOVALS_KEPT = 20;
/** Few enough to read within the free plan's CPU time, which a full list is not. */
const WORDS_A_PAGE = 500;
const NOT_SAVED = refusal(404, "not-saved", "That word is not in your list.");
const TOO_MANY = refusal(
  409,
  "too-many-words",
  `Your list is full: it holds ${LIMITS.savedWords.toLocaleString("en-US")} words. Remove one to make room.`,
);

/** My words. Each has a row of its own, so that saving or reviewing one costs the same in a list of any size. */
export class WordList {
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
    const key = `word:${wordKey(word)}` as const;
    const card = this.#records.get(key);
    if (!card) return NOT_SAVED;
    const before = viewCard(card);
    if (reviews !== undefined && reviews !== before.reviews) return before;
    const reviewed = { ...card, schedule: reschedule(card.schedule, rating, now) };
    this.#records.put(key, reviewed);
    return viewCard(reviewed);
  }

  #summary(): { count: number; removed: WordCard[] } {
    return this.#records.get("vocabulary") ?? { count: 0, removed: [] };
  }
}
