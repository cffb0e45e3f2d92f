import { GRADES, TUTORIAL_PUZZLE_ID } from "../../protocol/ghotidle.ts";
import type { Level } from "../../protocol/levels.ts";
import { pronunciationsOf } from "../../words/sounds/pronunciations.ts";
import dailyLines from "./data/dailies.txt";
import formerLines from "./data/former-dailies.txt";
import practiceLines from "./data/practice.txt";
import retiredLines from "./data/retired-dailies.txt";
import roomLines from "./data/rooms.txt";
import { exampleFor, shippedExamples } from "./patterns.ts";
import type { Component, Pattern, Puzzle } from "./puzzle.ts";
import { placePatterns } from "./puzzle.ts";

const TUTORIAL = parsePuzzle(`${TUTORIAL_PUZZLE_ID}\tfish\tgh-o-ti\thard`);

/** The dailies up to Sunday 2027-01-03 are played once. The rest are whole weeks, and come round again. */
export const OPENING_DAYS = 34;

let dailies: readonly Puzzle[] | undefined;
let practice: readonly Puzzle[] | undefined;
let former: readonly Puzzle[] | undefined;
let retired: readonly Puzzle[] | undefined;
const roomBanks = new Map<Level, readonly Puzzle[]>();

function parseBank(lines: string): Puzzle[] {
  return lines.split("\n").filter(Boolean).map(parsePuzzle);
}

/** The dailies, from day 1. */
export function dailyBank(): readonly Puzzle[] {
  dailies ??= parseBank(dailyLines);
  return dailies;
}

/** Always in solo practice; the tutorial is not among them. Some answers are here twice, with different spellings. */
export function practiceBank(): readonly Puzzle[] {
  practice ??= parseBank(practiceLines);
  return practice;
}

/** The first release's dailies for 2027. Each is in solo practice, except on a site where its date began. */
export function formerDailies(): readonly Puzzle[] {
  former ??= parseBank(formerLines);
  return former;
}

/** Dailies that a later release respelled or dropped. They are kept for the sites that served them, and never dealt. */
export function retiredDailies(): readonly Puzzle[] {
  retired ??= parseBank(retiredLines);
  return retired;
}

/** Only rooms deal these. A line has its level where others have an id, so no route can name one. */
export function roomBank(level: Level): readonly Puzzle[] {
  const bank =
    roomBanks.get(level) ??
    roomLines.split("\n").flatMap((line) => (line.startsWith(level) ? parsePuzzle(line.replace(level, "0")) : []));
  roomBanks.set(level, bank);
  return bank;
}

/** Any shipped puzzle that has an id, coming dailies included: a public route must check the calendar. */
export function shippedPuzzle(id: number): Puzzle | undefined {
  const hasId = (puzzle: Puzzle): boolean => puzzle.id === id;
  if (hasId(TUTORIAL)) return TUTORIAL;
  return (
    practiceBank().find(hasId) ?? dailyBank().find(hasId) ?? formerDailies().find(hasId) ?? retiredDailies().find(hasId)
  );
}

/** Reads one line of a bank: id, answer, pieces, grade, and perhaps a clue and a picture, between tabs. */
export function parsePuzzle(line: string): Puzzle {
  const [id, answer = "", pieces = "", gradeName, clue, picture] = line.split("\t");
  const grade = GRADES.find((name) => name === gradeName);
  if (!grade) throw new Error(`No grade in: ${line}`);

  let components: Component[] | undefined;
  return {
    id: Number(id),
    answer,
    phonetic: pieces.replaceAll("-", "").toUpperCase(),
    grade,
    ...(clue && { clue }),
    ...(picture && { picture }),
    // On demand, because pronouncing a whole bank would take all of an event's CPU allowance.
    get components(): Component[] {
      components ??= componentsOf(answer, pieces.split("-"));
      return components;
    },
  };
}

/** The shipped patterns that the pieces stand for, in the first pronunciation of the answer that they all fit. */
function componentsOf(answer: string, pieces: readonly string[]): Component[] {
  for (const pronunciation of pronunciationsOf(answer)) {
    const patterns = pronunciation.flatMap(({ sound }, index): Pattern[] => {
      const letters = pieces[index] ?? "";
      const [example] = shippedExamples(letters, sound);
      return example ? [{ letters, sound, example: exampleFor({ letters, sound, example }, answer) }] : [];
    });
    if (patterns.length === pieces.length && patterns.length === pronunciation.length) {
      return placePatterns(patterns, pronunciation);
    }
  }
  throw new Error(`No shipped patterns make ${pieces.join("-")} say "${answer}"`);
}
