import type { ReviewRating, ReviewReply, SavedWord, VocabularyPage } from "../../../src/protocol/vocabulary.ts";
import { callApi, hasCode } from "../../net/api.ts";
import { syncClock } from "../../net/clock.ts";
import { existingProfileToken, postToProfile, profileToken } from "../../storage/profile-token.ts";
import { askForLastingStorage } from "../../storage/stored.ts";
import { t } from "../../ui/text.ts";
import { useLoaded } from "../use-loaded.ts";

/** A removed word keeps its place in the list, so that it can be put back. */
export type ListedWord = SavedWord & { removed?: boolean };

export interface VocabularyControls {
  words?: ListedWord[];
  error?: string;
  reload(): void;
  /** Also undoes a removal. */
  save(word: string, hint?: string): Promise<void>;
  remove(word: SavedWord): Promise<void>;
  /** These give the word as it then is, or null if another device has removed it. */
  review(word: SavedWord, rating: ReviewRating): Promise<SavedWord | null>;
  undoReview(word: SavedWord): Promise<SavedWord | null>;
  setMeaning(word: SavedWord, meaning: string): Promise<SavedWord | null>;
}

async function loadWords(token: string | null): Promise<ListedWord[]> {
  if (!token) return [];
  const words: SavedWord[] = [];
  let after: string | undefined = "";
  while (after !== undefined) {
    const page: VocabularyPage = await callApi("GET", `/api/vocabulary?after=${encodeURIComponent(after)}`, { token });
    syncClock(page.now);
    words.push(...page.words);
    after = page.next;
  }
  return words.sort((a, b) => b.savedAt - a.savedAt);
}

export function useVocabulary(): VocabularyControls {
  const { value: words, problem: error, retry: reload, update } = useLoaded(loadWords);
  const pathOf = ({ word }: SavedWord): `/api/vocabulary/${string}` => `/api/vocabulary/${encodeURIComponent(word)}`;

  function put(entry: ListedWord): void {
    const isSame = ({ word }: ListedWord): boolean => word === entry.word;
    update((list) => (list.some(isSame) ? list.map((old) => (isSame(old) ? entry : old)) : [entry, ...list]));
  }

  async function change(word: SavedWord, write: Promise<ReviewReply>): Promise<SavedWord | null> {
    try {
      const reply = await write;
      syncClock(reply.now);
      put(reply.word);
      return reply.word;
    } catch (failure) {
      if (!hasCode(failure, "not-saved")) throw failure;
      put({ ...word, removed: true });
      return null;
    }
  }

  return {
    words,
    error,
    reload,
    async save(word, hint) {
      const tokenBefore = existingProfileToken();
      const reply = await postToProfile("/api/vocabulary", { word, hint });
      askForLastingStorage();
      syncClock(reply.now);
      reply.words.forEach(put);
      // The new token set off a load, which may have been answered before the save.
      if (existingProfileToken() !== tokenBefore) reload();
    },
    async remove(word) {
      await callApi("DELETE", pathOf(word), { token: profileToken() });
      put({ ...word, removed: true });
    },
    review: (word, rating) =>
      change(
        word,
        callApi("POST", `${pathOf(word)}/review`, { body: { rating, reviews: word.reviews }, token: profileToken() }),
      ),
    undoReview: (word) =>
      change(
        word,
        callApi("POST", `${pathOf(word)}/undo-review`, { body: { reviews: word.reviews }, token: profileToken() }),
      ),
    setMeaning: (word, meaning) =>
      change(word, callApi("PUT", `${pathOf(word)}/meaning`, { body: { meaning }, token: profileToken() })),
  };
}

const MINUTE_MS = 60_000;

/** The words that are due, longest overdue first. */
export function dueWords(words: readonly SavedWord[], now: number): SavedWord[] {
  return words.filter(({ dueAt }) => dueAt <= now).sort((a, b) => a.dueAt - b.dueAt);
}

/** The wait for a review, such as "10 minutes" or "3 days". */
export function timeUntil(dueAt: number, now: number): string {
  const minutes = Math.max(1, Math.round((dueAt - now) / MINUTE_MS));
  if (minutes < 60) return t("myWords.inMinutes", { count: minutes });
  const hours = Math.round(minutes / 60);
  return hours < 24 ? t("myWords.inHours", { count: hours }) : t("myWords.inDays", { count: Math.round(hours / 24) });
}

export function nextReviewNote(words: readonly SavedWord[], now: number): string {
  const dueAt = Math.min(...words.map((word) => word.dueAt));
  return dueAt <= now
    ? t("myWords.moreWordsReadyWhen")
    : t("myWords.yourNextReviewWait", { wait: timeUntil(dueAt, now) });
}
