import type { LetterColor } from "../../protocol/ghotidle.ts";
import { GUESS_LETTERS, type GuessRow, type PuzzleView, type Solution } from "../../protocol/ghotidle.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import { definitionOf } from "../../words/definitions.ts";
import { isWord } from "../../words/dictionary.ts";
import { pronunciationsOf } from "../../words/sounds/pronunciations.ts";
import { isOtherSpelling } from "../../words/spellings.ts";
import { exampleFor } from "./patterns.ts";
import type { Puzzle } from "./puzzle.ts";
import { matchEveryPiece, matchSounds, pieceName, soundsLikeAnswer } from "./sound-matches.ts";

export function viewOf(puzzle: Puzzle): PuzzleView {
  return { id: puzzle.id, phonetic: puzzle.phonetic, length: puzzle.answer.length };
}

export function solutionOf(puzzle: Puzzle): Solution {
  return {
    word: puzzle.answer,
    components: puzzle.components.map((piece, index) => ({
      letters: piece.letters,
      sound: pieceName(puzzle, piece.sound, index),
      example: exampleFor(piece, puzzle.answer),
    })),
    definition: definitionOf(puzzle.answer),
  };
}

export function isGuessable(text: string): boolean {
  return /^[a-z]+$/.test(text) && text.length >= GUESS_LETTERS.min && text.length <= GUESS_LETTERS.max;
}

/** Drops what a phone's keyboard adds by itself: capitals, accents, and a space or full stop at the end. */
function normalizeGuess(rawGuess: string): string {
  return rawGuess.normalize("NFKD").replace(/\p{M}/gu, "").trim().replace(/\.$/, "").toLowerCase();
}

/**
 * Judges one guess, given the normalised guesses before it. The caller keeps the count: a refusal, a repeat and a
 * homophone each cost nothing.
 */
export function judgeGuess(puzzle: Puzzle, rawGuess: string, earlier: readonly string[]): GuessRow | Refusal {
  const guess = normalizeGuess(rawGuess);
  const { min, max } = GUESS_LETTERS;
  if (!isGuessable(guess)) {
    return refusal(422, "not-a-word", text("refused.guessLength", { min, max }));
  }
  const correct = guess === puzzle.answer;
  if (!correct && !isWord(guess)) return refusal(422, "not-a-word", text("refused.thatIsntInOurDictionary"));

  const pronunciations = pronunciationsOf(guess);
  return {
    guess,
    correct,
    lengthMatch: guess.length === puzzle.answer.length,
    letters: colorLetters(guess, puzzle.answer),
    sounds: correct ? matchEveryPiece(puzzle) : matchSounds(puzzle, pronunciations),
    soundKnown: correct || pronunciations.length > 0,
    homophone: !correct && (soundsLikeAnswer(puzzle, pronunciations) || isOtherSpelling(guess, puzzle.answer)),
    repeat: earlier.includes(guess),
    ...(correct && { solution: solutionOf(puzzle) }),
  };
}

/** Greens are given first; then yellows from the left, for as long as the answer has that letter to spare. */
export function colorLetters(guess: string, answer: string): LetterColor[] {
  const spare = [...answer].filter((letter, position) => letter !== guess[position]);
  return [...guess].map((letter, position) => {
    if (letter === answer[position]) return "green";
    const found = spare.indexOf(letter);
    if (found === -1) return "gray";
    spare.splice(found, 1);
    return "yellow";
  });
}
