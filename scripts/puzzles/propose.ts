// Proposes the repeating year of dailies, rewrites dailies.txt, and prints each new puzzle for someone to read.
// Usage: node --import ./scripts/text-modules.ts scripts/puzzles/propose.ts [--mend] [--weeks N] [spare answers…]
import { randomInt } from "node:crypto";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import * as banks from "../../src/games/ghotidle/bank.ts";
import { FIRST_OWNER_PUZZLE_ID, type Puzzle } from "../../src/games/ghotidle/puzzle.ts";
import { gradeFor, trapsOf } from "../../src/games/ghotidle/traps.ts";
import { entries } from "../../src/games/spell-it-wrong/creations.ts";
import { LEVELS } from "../../src/protocol/levels.ts";
import { definitionOf } from "../../src/words/definitions.ts";
import { isFamiliar } from "../../src/words/dictionary.ts";
import { fromRoot } from "../paths.ts";
import { arrange } from "./calendar.ts";
import { puzzleOf, speller } from "./spellings.ts";

const DATA = "src/games/ghotidle/data";
const LOWEST_ID = 100_000;

const { values, positionals } = parseArgs({
  options: { weeks: { type: "string", default: "53" }, mend: { type: "boolean", default: false } },
  allowPositionals: true,
});
const opening = banks.dailyBank().slice(0, banks.OPENING_DAYS);
const year = banks.dailyBank().slice(banks.OPENING_DAYS);
const others = [...opening, ...banks.practiceBank(), ...banks.formerDailies(), ...LEVELS.flatMap(banks.roomBank)];

const takenAnswers = new Set([...others, ...year].map(({ answer }) => answer));
for (const { word } of entries()) takenAnswers.add(word);
const spares = positionals.filter((answer) => isFamiliar(answer) && definitionOf(answer) && !takenAnswers.has(answer));
const unusable = positionals.filter((answer) => !spares.includes(answer));
if (unusable.length > 0) console.error(`Unfamiliar, undefined or already in a bank: ${unusable.join(" ")}`);

const dayCount = 7 * Number(values.weeks);
if (!(dayCount > 0 && dayCount <= year.length + spares.length))
  throw new Error(`There are answers for ${Math.floor((year.length + spares.length) / 7)} weeks at most.`);

const rejected = readFileSync(fromRoot("scripts/puzzles/rejected.txt"), "utf8").replace(/#.*/g, "").trim().split(/\s+/);
const isRejectedText = new RegExp(rejected.join("|"));
const takenSpellings = new Set([...others, ...banks.retiredDailies()].map(({ phonetic }) => phonetic.toLowerCase()));
const spell = speller((spelling) => takenSpellings.has(spelling) || isRejectedText.test(spelling));
const proposed = arrange({
  spellings: [...year.map((puzzle) => spell(puzzle.answer, puzzle)), ...spares.map((answer) => spell(answer))],
  dayCount,
  isMending: values.mend,
  leadIn: opening.slice(-6).map((puzzle) => trapsOf(puzzle).map(({ letters }) => letters)),
});

const newIds = new Set<number>();

/** A random id tells nothing of a puzzle's answer or date. */
function newId(): number {
  const id = randomInt(LOWEST_ID, FIRST_OWNER_PUZZLE_ID);
  if (newIds.has(id) || banks.shippedPuzzle(id)) return newId();
  newIds.add(id);
  return id;
}

function linesOf(puzzles: readonly Puzzle[]): string {
  const piecesOf = ({ components }: Puzzle): string => components.map(({ letters }) => letters).join("-");
  return puzzles.map((puzzle) => `${[puzzle.id, puzzle.answer, piecesOf(puzzle), puzzle.grade].join("\t")}\n`).join("");
}

// A respelled puzzle gets a new id, and the old one is retired: a site may have served it, and games refer to it.
const nextYear = proposed.map((spelling): Puzzle => {
  const puzzle = puzzleOf(spelling);
  const kept = year.find(({ answer, phonetic }) => answer === puzzle.answer && phonetic === puzzle.phonetic);
  if (!kept) console.log(`${puzzle.phonetic} ${puzzle.answer}`);
  return kept ?? { ...puzzle, id: newId(), grade: gradeFor(spelling.traps.length) };
});
writeFileSync(fromRoot(DATA, "dailies.txt"), linesOf([...opening, ...nextYear]));
appendFileSync(fromRoot(DATA, "retired-dailies.txt"), linesOf(year.filter((puzzle) => !nextYear.includes(puzzle))));
