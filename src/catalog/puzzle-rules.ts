import { practiceBank, shippedPuzzle } from "../games/ghotidle/bank.ts";
import { dayOf } from "../games/ghotidle/calendar.ts";
import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import { objectionsTo } from "../games/ghotidle/validator.ts";
import { MAX_OWNER_PUZZLES } from "../protocol/admin.ts";
import { TUTORIAL_PUZZLE_ID } from "../protocol/ghotidle.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { Contents } from "./contents.ts";
import { DRAFT_ID } from "./drafts.ts";
import { objecting, PUZZLE_LOCKED, SHIPPED_PUZZLE, UNKNOWN_PUZZLE } from "./refusals.ts";

/** Why the owner may not edit, move or delete this puzzle. */
export function refusalToChange(id: number, { owned, outlook }: Contents): Refusal | undefined {
  if (shippedPuzzle(id)) return SHIPPED_PUZZLE;
  if (!owned.some((puzzle) => puzzle.id === id)) return UNKNOWN_PUZZLE;
  return outlook.begunDays.has(id) ? PUZZLE_LOCKED : undefined;
}

function refusalToBook({ id, answer }: Puzzle, date: string, { schedule, outlook }: Contents): Refusal | undefined {
  const day = dayOf(date);
  if (isRefusal(day)) return day;
  if (date <= outlook.date) {
    return refusal(409, "date-begun", `${date} has begun somewhere on Earth, so its puzzle is settled.`);
  }
  if ((schedule.booked.get(day) ?? id) !== id) {
    return refusal(409, "date-taken", `Another of your puzzles has ${date}. Move that one first.`);
  }
  // Rooms deal these without asking the catalog, so they can't be withdrawn as the owner's own practice puzzles are.
  if ([shippedPuzzle(TUTORIAL_PUZZLE_ID), ...practiceBank()].some((puzzle) => puzzle?.answer === answer)) {
    const message = `“${answer}” is the answer of a built-in practice puzzle, so it can't be a daily.`;
    return refusal(409, "practice-answer", message);
  }
  return undefined;
}

/** Why a puzzle that is fit to play has no place in this catalog, on this date. */
export function refusalToPlace(puzzle: Puzzle, date: string | null, contents: Contents): Refusal | undefined {
  const { owned } = contents;
  if (puzzle.id === DRAFT_ID && owned.length >= MAX_OWNER_PUZZLES) {
    return refusal(409, "too-many-puzzles", `You can keep ${MAX_OWNER_PUZZLES} puzzles. Delete one to make room.`);
  }
  if (
    owned.some(
      ({ id, answer, phonetic }) => id !== puzzle.id && answer === puzzle.answer && phonetic === puzzle.phonetic,
    )
  ) {
    return refusal(409, "duplicate", `You already have ${puzzle.phonetic} for “${puzzle.answer}”.`);
  }
  return date === null ? undefined : refusalToBook(puzzle, date, contents);
}

export function refusalToSave(puzzle: Puzzle, date: string | null, contents: Contents): Refusal | undefined {
  const objections = objectionsTo(puzzle);
  return objections.length > 0 ? objecting(objections) : refusalToPlace(puzzle, date, contents);
}

/** What saving would do that its owner may not expect. */
export function notesOn({ id, answer }: Puzzle, date: string | null, { owned, outlook }: Contents): string[] {
  const namesakes = owned.filter((puzzle) => puzzle.id !== id && puzzle.answer === answer);
  const isTaken = outlook.shippedDailyAnswers.has(answer) || namesakes.some((puzzle) => puzzle.date !== null);
  if (date === null) {
    return isTaken ? [`A daily has the answer “${answer}”, so without a date this stays out of practice.`] : [];
  }
  if (isTaken) return [`Another daily has the answer “${answer}”, so players will meet it twice.`];
  return namesakes.length > 0 ? [`Your other spellings of “${answer}” will leave practice.`] : [];
}
