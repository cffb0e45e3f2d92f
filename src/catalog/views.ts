// What the owner is shown. These hold answers, so only the admin routes may pass them on.
import { dailyBank, formerDailies, practiceBank, retiredDailies, shippedPuzzle } from "../games/ghotidle/bank.ts";
import { dateOfDay, dayNumber, FIRST_DATE, isRealDate } from "../games/ghotidle/calendar.ts";
import { shippedPatterns } from "../games/ghotidle/patterns.ts";
import { FIRST_OWNER_PUZZLE_ID, type Puzzle } from "../games/ghotidle/puzzle.ts";
import { solutionOf } from "../games/ghotidle/rules.ts";
import { difficultyOf } from "../games/ghotidle/traps.ts";
import { validatePuzzle } from "../games/ghotidle/validator.ts";
import { say } from "../messages/say.ts";
import type * as Admin from "../protocol/admin.ts";
import { TUTORIAL_PUZZLE_ID } from "../protocol/ghotidle.ts";
import { type Refusal, refusal } from "../protocol/refusal.ts";
import { SOUNDS } from "../words/sounds/inventory.ts";
import { notesOn, ownersPatterns, refusalToPlace } from "./rules.ts";
import { dailyIdOn, isPractice, isPublic, type Visibility } from "./schedule.ts";
import type { Contents, PatternRow } from "./tables.ts";

type Listed = Omit<Puzzle, "components"> & { date?: string | null };

function statusOf(puzzle: Listed, visibility: Visibility): Admin.PuzzleStatus {
  if (puzzle.id === TUTORIAL_PUZZLE_ID) return "tutorial";
  if (visibility.begunDays.has(puzzle.id)) return "begun";
  if (isPractice(puzzle, visibility)) return "practice";
  const isShippedDaily = puzzle.id < FIRST_OWNER_PUZZLE_ID && visibility.shippedDailyAnswers.has(puzzle.answer);
  return puzzle.date || isShippedDaily ? "coming" : "held";
}

function summaryOf(puzzle: Listed, visibility: Visibility): Admin.PuzzleSummary {
  const { id, answer, phonetic, grade } = puzzle;
  const lastDay = visibility.begunDays.get(id);
  const date = lastDay ? dateOfDay(lastDay) : (puzzle.date ?? null);
  const state = { status: statusOf(puzzle, visibility), date, playable: isPublic(puzzle, visibility) };
  return { id, answer, phonetic, grade, shipped: id < FIRST_OWNER_PUZZLE_ID, ...state };
}

function previewOf(puzzle: Puzzle): Admin.PuzzlePreview {
  return {
    phonetic: puzzle.phonetic,
    components: puzzle.components,
    solution: solutionOf(puzzle),
    ...difficultyOf(puzzle),
  };
}

export function detailOf(puzzle: Puzzle, { owned, visibility }: Contents): Admin.PuzzleDetail {
  return { ...summaryOf(owned.find(({ id }) => id === puzzle.id) ?? puzzle, visibility), ...previewOf(puzzle) };
}

export function reviewOf(puzzle: Puzzle, date: string | null, contents: Contents): Admin.Review {
  const misplaced = refusalToPlace(puzzle, date, contents);
  const objections = [...validatePuzzle(puzzle), ...(misplaced ? [say(misplaced.message)] : [])];
  return { ...previewOf(puzzle), objections, notes: notesOn(puzzle, date, contents) };
}

/** The owner's come first, newest first. */
export function puzzleList({ owned, visibility }: Contents): Admin.PuzzleList {
  const puzzles = [
    ...owned.toReversed(),
    shippedPuzzle(TUTORIAL_PUZZLE_ID) ?? [],
    practiceBank(),
    dailyBank(),
    formerDailies(),
    retiredDailies().filter(({ id }) => visibility.begunDays.has(id)),
  ];
  return {
    puzzles: puzzles.flat().map((puzzle) => summaryOf(puzzle, visibility)),
    firstDate: FIRST_DATE,
    firstOpenDate: dateOfDay(Math.max(1, dayNumber(visibility.date) + 1)),
  };
}

export function patternList(rows: readonly PatternRow[]): Admin.PatternList {
  return {
    patterns: [...shippedPatterns().map((pattern) => ({ id: null, ...pattern })), ...ownersPatterns(rows)],
    sounds: SOUNDS.map(({ sound, name, keyword }) => ({ sound, name, keyword })),
  };
}

export function calendarMonth(month: string, { owned, schedule, visibility }: Contents): Admin.CalendarMonth | Refusal {
  if (!isRealDate(`${month}-01`)) return refusal(400, "bad-month", "Write the month as YYYY-MM, like 2026-12.");
  const dates = Array.from({ length: 31 }, (_, index) => `${month}-${String(index + 1).padStart(2, "0")}`);
  const days = dates
    .filter((date) => isRealDate(date) && date >= FIRST_DATE)
    .flatMap((date) => {
      const number = dayNumber(date);
      const id = dailyIdOn(schedule, number);
      const puzzle = owned.find((row) => row.id === id) ?? shippedPuzzle(id);
      return puzzle ? [{ date, number, begun: date <= visibility.date, puzzle: summaryOf(puzzle, visibility) }] : [];
    });
  return { month, days };
}
