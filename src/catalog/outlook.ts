import { dayNumber } from "../games/ghotidle/calendar.ts";
import { TUTORIAL_PUZZLE_ID } from "../protocol/ghotidle.ts";
import { dailyIdOn, type Schedule } from "./schedule.ts";

interface Listing {
  id: number;
  answer: string;
}

/** What may be shown to players. It changes only when a date begins or the owner edits, so it can be cached. */
export interface Outlook {
  /** The newest date that had begun. */
  date: string;
  /** For each puzzle that has been a daily, the last day on which it was. */
  begunDays: ReadonlyMap<number, number>;
  comingAnswers: ReadonlySet<string>;
  /** Past and coming, as are the owner's. */
  shippedDailyAnswers: ReadonlySet<string>;
  ownerDailyAnswers: ReadonlySet<string>;
  ownerPracticeIds: readonly number[];
}

export interface Stock {
  owned: readonly (Listing & { date: string | null })[];
  dailyBank: readonly Listing[];
  shippedAnswer(id: number): string | undefined;
}

export function outlookOn(date: string, schedule: Schedule, { owned, dailyBank, shippedAnswer }: Stock): Outlook {
  const begunDays = new Map<number, number>();
  for (let day = 1, today = dayNumber(date); day <= today; day++) begunDays.set(dailyIdOn(schedule, day), day);

  const booked = owned.filter((puzzle) => puzzle.date !== null);
  const coming = [...dailyBank, ...booked].filter(({ id }) => !begunDays.has(id));
  const bankIds = new Set(dailyBank.map(({ id }) => id));
  // A release may since have taken a past daily out of the bank.
  const retiredAnswers = [...begunDays.keys()].flatMap((id) => (bankIds.has(id) ? [] : (shippedAnswer(id) ?? [])));
  const taken = {
    shippedDailyAnswers: new Set([...answersOf(dailyBank), ...retiredAnswers]),
    ownerDailyAnswers: new Set(answersOf(booked)),
  };
  const ownerPracticeIds = owned.filter((puzzle) => isPractice(puzzle, taken)).map(({ id }) => id);
  return { date, begunDays, comingAnswers: new Set(answersOf(coming)), ...taken, ownerPracticeIds };
}

function answersOf(puzzles: readonly Listing[]): string[] {
  return puzzles.map(({ answer }) => answer);
}

/** Goes by the answer, since a second spelling would give a coming daily away as surely as the daily itself. */
export function isPublic({ id, answer }: Listing, outlook: Outlook): boolean {
  return id === TUTORIAL_PUZZLE_ID || outlook.begunDays.has(id) || !outlook.comingAnswers.has(answer);
}

export function isPractice({ answer }: Listing, taken: Pick<Outlook, `${"shipped" | "owner"}DailyAnswers`>): boolean {
  return !taken.shippedDailyAnswers.has(answer) && !taken.ownerDailyAnswers.has(answer);
}
