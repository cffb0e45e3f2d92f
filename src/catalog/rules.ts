import { practiceBank, shippedPuzzle } from "../games/ghotidle/bank.ts";
import { dayOf } from "../games/ghotidle/calendar.ts";
import { shippedPatterns } from "../games/ghotidle/patterns.ts";
import type { Pattern, Puzzle } from "../games/ghotidle/puzzle.ts";
import { buildPuzzle } from "../games/ghotidle/puzzle.ts";
import { isGuessable } from "../games/ghotidle/rules.ts";
import { validatePattern, validatePuzzle } from "../games/ghotidle/validator.ts";
import type { AnswerSounds, PatternFields, PuzzleFields } from "../protocol/admin.ts";
import { MAX_OWNER_PUZZLES } from "../protocol/admin.ts";
import { GUESS_LETTERS, TUTORIAL_PUZZLE_ID } from "../protocol/ghotidle.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { text } from "../protocol/text.ts";
import { isWord } from "../words/dictionary.ts";
import { isNeverServed } from "../words/safety.ts";
import { isSound, nameOf } from "../words/sounds/inventory.ts";
import { pronunciationsOf } from "../words/sounds/pronunciations.ts";
import type { Contents, PatternRow } from "./tables.ts";

/** Also the reply for a coming daily, which must not be told from a puzzle that does not exist. */
export const UNKNOWN_PUZZLE = refusal(404, "unknown-puzzle", text("refused.thereNoPuzzleNumber"));
export const NOT_BEGUN = refusal(404, "not-begun", text("refused.dayNotBegunYet"));

const SHIPPED_PUZZLE = refusal(403, "shipped", "A built-in puzzle can't be changed. Make your own copy of it.");
const PUZZLE_LOCKED = refusal(409, "locked", "This puzzle's day has begun, so it stays as its players saw it.");
export const UNKNOWN_PATTERN = refusal(404, "unknown-pattern", "You have no pattern with that number.");
const DUPLICATE_PATTERN = refusal(409, "duplicate", "That pattern is in the list already.");

/** The validator's objections, as one refusal. */
function invalid(objections: readonly string[]): Refusal {
  return refusal(422, "objections", objections.join(" "));
}

/** Stands for the id of a puzzle that has not been saved. */
export const DRAFT_ID = 0;

const badAnswer = (message: string): Refusal => refusal(422, "bad-answer", message);

/** The sounds that the owner must find spellings for. */
export function soundsOfAnswer(answer: string): AnswerSounds | Refusal {
  const { min, max } = GUESS_LETTERS;
  if (!isGuessable(answer)) {
    return badAnswer(`An answer is one word of ${min} to ${max} letters, a to z.`);
  }
  if (isNeverServed(answer)) return badAnswer("That is not a word for a family game.");
  if (!isWord(answer)) return badAnswer(`“${answer}” isn't in the dictionary.`);
  const ways = pronunciationsOf(answer).map((pronunciation) => {
    const sounds = pronunciation.map(({ sound }) => sound);
    return pronunciation.map(({ sound, span }, index) => ({
      sound,
      name: nameOf(sound, sounds.slice(index + 1)),
      span,
    }));
  });
  if (ways.length === 0) return badAnswer(`We don't know how “${answer}” is pronounced. Try another answer.`);
  // Ways that differ only in stress take the same spellings.
  const bySounds = new Map(ways.map((way) => [way.map(({ sound }) => sound).join(), way]));
  return { answer, pronunciations: [...bySounds.values()] };
}

function patternFrom({ letters, sound, example }: PatternFields): Pattern | Refusal {
  return isSound(sound) ? { letters, sound, example } : refusal(422, "bad-sound", `“${sound}” is not a sound's code.`);
}

/** Joins the patterns and fills in their positions. Whether the result is fit to play is the validator's to say. */
export function puzzleFrom({ answer, grade, patterns: fields }: PuzzleFields, id: number): Puzzle | Refusal {
  const sounds = soundsOfAnswer(answer);
  if (isRefusal(sounds)) return sounds;
  const patterns: Pattern[] = [];
  for (const pattern of fields.map(patternFrom)) {
    if (isRefusal(pattern)) return pattern;
    patterns.push(pattern);
  }
  return buildPuzzle({ id, answer, grade, patterns });
}

/** Why the owner may not edit, move or delete this puzzle. */
export function refusalToChange(id: number, { owned, visibility }: Contents): Refusal | undefined {
  if (shippedPuzzle(id)) return SHIPPED_PUZZLE;
  if (!owned.some((puzzle) => puzzle.id === id)) return UNKNOWN_PUZZLE;
  return visibility.begunDays.has(id) ? PUZZLE_LOCKED : undefined;
}

function refusalToBook({ id, answer }: Puzzle, date: string, { schedule, visibility }: Contents): Refusal | undefined {
  const day = dayOf(date);
  if (isRefusal(day)) return day;
  if (date <= visibility.date) {
    return refusal(409, "date-begun", `${date} has begun somewhere on Earth, so its puzzle is settled.`);
  }
  if ((schedule.booked.get(day) ?? id) !== id) {
    return refusal(409, "date-taken", `Another of your puzzles has ${date}. Move that one first.`);
  }
  // These play on when the catalog can't be asked, so they can't be withdrawn as the owner's own practice puzzles are.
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
  const objections = validatePuzzle(puzzle);
  return objections.length > 0 ? invalid(objections) : refusalToPlace(puzzle, date, contents);
}

/** What saving would do that its owner may not expect. */
export function notesOn({ id, answer }: Puzzle, date: string | null, { owned, visibility }: Contents): string[] {
  const namesakes = owned.filter((puzzle) => puzzle.id !== id && puzzle.answer === answer);
  const isTaken = visibility.shippedDailyAnswers.has(answer) || namesakes.some((puzzle) => puzzle.date !== null);
  if (date === null) {
    if (visibility.keptIds.has(id) && owned.some((puzzle) => puzzle.id === id && puzzle.answer === answer)) return [];
    return isTaken ? [`A daily has the answer “${answer}”, so without a date this stays out of practice.`] : [];
  }
  if (isTaken) return [`Another daily has the answer “${answer}”, so players will meet it twice.`];
  return namesakes.length > 0 ? [`Your other spellings of “${answer}” will leave practice.`] : [];
}

function keyOf({ letters, sound, example }: Pattern): string {
  return `${letters} ${sound} ${example}`;
}

/** The rows that are not mere copies of shipped patterns. */
export function ownersPatterns(rows: readonly PatternRow[]): PatternRow[] {
  const shipped = new Set(shippedPatterns().map(keyOf));
  return rows.filter((row) => !shipped.has(keyOf(row)));
}

export function newPattern(fields: PatternFields, others: readonly Pattern[]): Pattern | Refusal {
  const pattern = patternFrom(fields);
  if (isRefusal(pattern)) return pattern;
  const objections = validatePattern(pattern);
  if (objections.length > 0) return invalid(objections);
  return [...shippedPatterns(), ...others].map(keyOf).includes(keyOf(pattern)) ? DUPLICATE_PATTERN : pattern;
}

/** A puzzle as it would be once a pattern of its has been edited, or why that edit would spoil it. */
export function respelled(puzzle: Puzzle, before: Pattern, after: Pattern, contents: Contents): Puzzle | Refusal {
  const { id, answer, grade, phonetic, components } = puzzle;
  if (contents.visibility.begunDays.has(id)) {
    return refusal(409, "locked", `${phonetic} uses this pattern, and its day has begun. Add a new pattern instead.`);
  }
  const patterns = components.map((component) => (keyOf(component) === keyOf(before) ? after : component));
  const changed = buildPuzzle({ id, answer, grade, patterns });
  const spoilt = isRefusal(changed) ? changed : refusalToSave(changed, null, contents);
  return spoilt ? refusal(409, "pattern-in-use", `That would spoil ${phonetic}. ${spoilt.message}`) : changed;
}

export function refusalToDrop(users: readonly { phonetic: string }[]): Refusal | undefined {
  const [first, ...rest] = users;
  if (first === undefined) return undefined;
  const who = rest.length === 0 ? `${first.phonetic} uses` : `${first.phonetic} and ${rest.length} more use`;
  return refusal(409, "pattern-in-use", `${who} this pattern, so it can't be deleted.`);
}
