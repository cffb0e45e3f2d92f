import type { LetterColor } from "../../protocol/ghotidle.ts";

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
