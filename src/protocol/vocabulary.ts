export const REVIEW_RATINGS = ["again", "hard", "good", "easy"] as const;
export type ReviewRating = (typeof REVIEW_RATINGS)[number];

export interface SavedWord {
  word: string;
  /** The player's own meaning, or else the dictionary's, or else the hint that the word was saved with. */
  definition: string | null;
  /** Absent for English. */
  language?: string;
  savedAt: number;
  /** When it is next up for review. A new word is due at once. */
  dueAt: number;
  reviews: number;
}

export interface Vocabulary {
  words: SavedWord[];
  now: number;
}

/** A page of saved words, in no useful order. The last page has no `next`. */
export interface VocabularyPage extends Vocabulary {
  next?: string;
}

export interface SaveWordRequest {
  word: string;
  hint?: string;
  language?: string;
}

export interface ReviewRequest {
  rating: ReviewRating;
  /** The word's `reviews` as the player saw it. With it, a review sent twice counts once. */
  reviews?: number;
}

export interface ReviewReply {
  word: SavedWord;
  now: number;
}
