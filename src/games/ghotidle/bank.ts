import { TUTORIAL_PUZZLE_ID } from "../../protocol/ghotidle.ts";
import { parsePuzzle } from "./bank-line.ts";
import dailyLines from "./data/dailies.txt";
import practiceLines from "./data/practice.txt";
import type { Puzzle } from "./puzzle.ts";

const TUTORIAL = parsePuzzle(`${TUTORIAL_PUZZLE_ID}\tfish\tgh-o-ti\teasy`);

let dailies: readonly Puzzle[] | undefined;
let practice: readonly Puzzle[] | undefined;

function parseBank(lines: string): Puzzle[] {
  return lines.trimEnd().split("\n").map(parsePuzzle);
}

/** The dailies, from day 1. */
export function dailyBank(): readonly Puzzle[] {
  dailies ??= parseBank(dailyLines);
  return dailies;
}

/** For practice and parties; the tutorial is not among them. Some answers are here twice, with different spellings. */
export function practiceBank(): readonly Puzzle[] {
  practice ??= parseBank(practiceLines);
  return practice;
}

/** Any shipped puzzle, coming dailies included: a public route must check the calendar. */
export function shippedPuzzle(id: number): Puzzle | undefined {
  const hasId = (puzzle: Puzzle): boolean => puzzle.id === id;
  return hasId(TUTORIAL) ? TUTORIAL : (practiceBank().find(hasId) ?? dailyBank().find(hasId));
}
