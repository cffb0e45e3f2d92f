import type { GuessRow, PieceHint } from "../../protocol/ghotidle.ts";
import { shippedPatterns } from "./patterns.ts";
import type { Component, Puzzle } from "./puzzle.ts";
import { solutionOf } from "./rules.ts";
import { trapsOf } from "./traps.ts";

/** Whether anyone would read a piece right: it is its sound's plainest spelling, a lone or doubled consonant, or weak. */
function isPlain({ letters, sound }: Component): boolean {
  const plainest = shippedPatterns().find((pattern) => pattern.sound === sound);
  return letters === plainest?.letters || sound === "AX" || /^([^aeiouy])\1?$/.test(letters);
}

/** The traps, and the other pieces that are spelled neither plainly nor as in the answer. Failing those, any respelled. */
export function oddPiecesOf(puzzle: Puzzle): Component[] {
  const traps = trapsOf(puzzle);
  const respelled = puzzle.components.filter(
    ({ letters, answerSpan }) => letters !== puzzle.answer.slice(...answerSpan),
  );
  const odd = [...traps, ...respelled.filter((piece) => !traps.includes(piece) && !isPlain(piece))];
  return [odd, respelled].find(({ length }) => length > 0) ?? [...puzzle.components];
}

/** The odd piece that tells most: one that no guess has lit if there is one, and a trap before any other. */
export function hintFor(puzzle: Puzzle, rows: readonly GuessRow[]): PieceHint | undefined {
  const lit = new Set(rows.flatMap(({ sounds }) => sounds.map(({ phonetic }) => phonetic[0])));
  const odd = oddPiecesOf(puzzle);
  const piece = odd.find(({ phoneticSpan: [start] }) => !lit.has(start)) ?? odd[0];
  const shown = piece && solutionOf(puzzle).components[puzzle.components.indexOf(piece)];
  return piece && shown && { ...shown, phonetic: piece.phoneticSpan };
}
