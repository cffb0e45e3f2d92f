import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import { isWord } from "../../words/dictionary.ts";
import { answerKey, haveSameLetters } from "../../words/letters.ts";

export interface AnagramVerdict {
  correct: boolean;
  /** Only a correct answer is called a palindrome. */
  palindrome: boolean;
  /** The answer in plain lower case. */
  word: string;
}

const WRONG_LETTERS = refusal(422, "wrong-letters", text("refused.useEveryTileOnce"));
const SAME_WORD = refusal(422, "same-word", text("refused.wordYouStartedFind"));

function isPalindrome(word: string): boolean {
  return word === [...word].reverse().join("");
}

/** A refusal is a slip, not an attempt, so it costs the player nothing. */
export function judgeAnagram(base: string, rawAnswer: string): AnagramVerdict | Refusal {
  const baseWord = base.toLowerCase();
  const word = answerKey(rawAnswer).toLowerCase();
  if (!haveSameLetters(word, baseWord)) return WRONG_LETTERS;
  if (word === baseWord) return SAME_WORD;
  const correct = isWord(word);
  return { correct, palindrome: correct && isPalindrome(word), word };
}

export function secondsFor(letterCount: number): number {
  return 15 + 5 * letterCount;
}

/** `streak` includes this answer. */
export function pointsFor({ word, palindrome }: AnagramVerdict, streak: number): number {
  return 10 * word.length * streak * (palindrome ? 2 : 1);
}
