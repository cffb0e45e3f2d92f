import { TUTORIAL_PUZZLE_ID } from "../../protocol/ghotidle.ts";
import { isRefusal } from "../../protocol/refusal.ts";
import { pronunciationsOf } from "../../words/sounds/pronunciations.ts";
import { buildPuzzle } from "./build.ts";
import dailies from "./data/dailies.txt";
import practice from "./data/practice.txt";
import { shippedExamples } from "./patterns.ts";
import { GRADES, type Pattern, type Puzzle } from "./puzzle.ts";

const TUTORIAL = `${TUTORIAL_PUZZLE_ID}\tfish\tgh-o-ti\teasy\tIt has fins and lives in water\t🐟`;

const puzzlesByLine = new Map<string, Puzzle>();

/** The patterns that the pieces stand for, in the first pronunciation of the answer that they all fit. */
function patternsOf(answer: string, pieces: readonly string[]): Pattern[] | undefined {
  return pronunciationsOf(answer)
    .filter((pronunciation) => pronunciation.length === pieces.length)
    .map((pronunciation) =>
      pronunciation.map(({ sound }, index): Pattern => {
        const letters = pieces[index] ?? "";
        return { letters, sound, example: shippedExamples(letters, sound)[0] ?? "" };
      }),
    )
    .find((patterns) => patterns.every(({ example }) => example !== ""));
}

/** Reads one line of a bank: id, answer, pieces, grade, and perhaps a clue and a picture, between tabs. */
export function parsePuzzle(line: string): Puzzle {
  const [id, answer = "", pieces = "", gradeName, clue, picture] = line.split("\t");
  const grade = GRADES.find((name) => name === gradeName);
  if (!grade) throw new Error(`No grade in: ${line}`);
  const patterns = patternsOf(answer, pieces.split("-"));
  if (!patterns) throw new Error(`No shipped patterns give the answer's sounds in: ${line}`);
  const hints = { ...(clue && { clue }), ...(picture && { picture }) };
  const puzzle = buildPuzzle({ id: Number(id), answer, grade, patterns, ...hints });
  if (isRefusal(puzzle)) throw new Error(puzzle.message);
  return puzzle;
}

function puzzleOn(line: string): Puzzle {
  const puzzle = puzzlesByLine.get(line) ?? parsePuzzle(line);
  puzzlesByLine.set(line, puzzle);
  return puzzle;
}

function linesOf(bank: string): string[] {
  return bank.trim().split("\n");
}

/** Any shipped puzzle, coming dailies included: a public route must check the calendar. */
export function shippedPuzzle(id: number): Puzzle | undefined {
  const line = [TUTORIAL, ...linesOf(practice), ...linesOf(dailies)].find((entry) => entry.startsWith(`${id}\t`));
  return line === undefined ? undefined : puzzleOn(line);
}

/** The dailies' ids, from day 1. Cheap, as it builds no puzzle. */
export function dailyIds(): number[] {
  return linesOf(dailies).map((line) => Number.parseInt(line, 10));
}

/** The dailies, from day 1. */
export function dailyBank(): readonly Puzzle[] {
  return linesOf(dailies).map(puzzleOn);
}

/** For practice and parties; the tutorial is not among them. Some answers are here twice, with different spellings. */
export function practiceBank(): readonly Puzzle[] {
  return linesOf(practice).map(puzzleOn);
}
