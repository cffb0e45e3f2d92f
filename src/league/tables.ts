// How a league's members compare: on a date, and over its week and month.

import { dateOfDay, dayNumber, utcDate } from "../games/ghotidle/calendar.ts";
import { type LetterColor, MAX_GUESSES } from "../protocol/ghotidle.ts";
import {
  FOUNDER_AWAY_DAYS,
  LEAGUE_DAYS_KEPT,
  LEAGUE_TABLE_DAYS,
  type LeagueEntry,
  type LeagueTable,
} from "../protocol/league.ts";
import { isNeverServed } from "../words/safety.ts";

// These two are a stored format.

export interface DayResult {
  solved: boolean;
  hinted: boolean;
  rows: { guess: string; letters: LetterColor[] }[];
}

export interface Member {
  /** Public, unlike the profile's id, and good in this league only. */
  memberId: string;
  name: string;
  nameKey: string;
  /** Counts up with each who joins. */
  serial: number;
  /** By the member's own date. */
  results: Record<string, DayResult>;
  /** The points of results that are too old for their guesses to be kept, by date. */
  earlierPoints: Record<string, number>;
  /** The earliest date that it can have been for them when they joined. Null if that was not recorded. */
  joinedOn: string | null;
  /** When they last played or looked, to within a day. Null until the league is first used by this release. */
  seenAt: number | null;
}

const DAY_MS = 86_400_000;

/** From 6 for a first guess to 1 for a sixth. */
function pointsOf({ solved, rows }: DayResult): number {
  return solved ? MAX_GUESSES + 1 - rows.length : 0;
}

function pointsByDate({ results, earlierPoints }: Member): Record<string, number> {
  return {
    ...earlierPoints,
    ...Object.fromEntries(Object.entries(results).map(([date, day]) => [date, pointsOf(day)])),
  };
}

/** Adds results to a member's, and drops what is too old. A date's first result stands, whichever profile sent it. */
export function withResults(member: Member, added: Partial<Member>, now: number): Member {
  const results = { ...added.results, ...member.results };
  const points = pointsByDate({
    ...member,
    results,
    earlierPoints: { ...added.earlierPoints, ...member.earlierPoints },
  });
  const guessesFrom = utcDate(now - LEAGUE_DAYS_KEPT * DAY_MS);
  // A month more than is offered, so that the oldest month is whole.
  const pointsFrom = utcDate(now - (LEAGUE_TABLE_DAYS + 31) * DAY_MS);
  return {
    ...member,
    results: Object.fromEntries(Object.entries(results).filter(([date]) => date >= guessesFrom)),
    earlierPoints: Object.fromEntries(
      Object.entries(points).filter(([date]) => date >= pointsFrom && date < guessesFrom),
    ),
  };
}

export function firstDateOf(members: readonly Member[], now: number): string | null {
  const oldest = utcDate(now - LEAGUE_TABLE_DAYS * DAY_MS);
  const dates = members.flatMap((member) => Object.keys(pointsByDate(member))).filter((date) => date >= oldest);
  return dates.sort()[0] ?? null;
}

/** Members in line to be founder: in the order in which they joined, but with those who are long gone last. */
export function inLineToFound(members: readonly Member[], now: number): Member[] {
  const isGone = ({ seenAt }: Member): number => Number(now - (seenAt ?? now) > FOUNDER_AWAY_DAYS * DAY_MS);
  return members.toSorted((a, b) => isGone(a) - isGone(b) || a.serial - b.serial);
}

export function wasSeenToday({ seenAt }: Member, now: number): boolean {
  return seenAt !== null && now - seenAt < DAY_MS;
}

/** A reader who has not finished gets colours alone, since a guess and its colours would give letters away. */
export function entriesOn(date: string, members: readonly Member[], reader: Member): LeagueEntry[] {
  const isShown = (guess: string): boolean => reader.results[date] !== undefined && !isNeverServed(guess);
  return members
    .flatMap(({ memberId, name, results: { [date]: result } }) => (result ? [{ memberId, name, result }] : []))
    .sort((a, b) => pointsOf(b.result) - pointsOf(a.result))
    .map(({ memberId, name, result: { solved, hinted, rows } }) => ({
      memberId,
      name,
      guesses: rows.length,
      solved,
      hinted,
      rows: rows.map(({ guess, letters }) => (isShown(guess) ? { letters, guess } : { letters })),
    }));
}

function tableOf(from: string, dayCount: number, members: readonly Member[]): LeagueTable {
  const dates = Array.from({ length: dayCount }, (_, index) => dateOfDay(dayNumber(from) + index));
  const to = dates.at(-1) ?? from;
  const rows = members
    // A newcomer brings their results, but can't take a week or a month that was over when they joined.
    .filter(({ joinedOn }) => !joinedOn || joinedOn <= to)
    .map((member) => {
      const { memberId, name } = member;
      const earned = pointsByDate(member);
      const days = dates.map((date) => earned[date] ?? null);
      const played = days.filter((points) => points !== null);
      return { memberId, name, points: played.reduce((sum, points) => sum + points, 0), played: played.length, days };
    })
    .sort((a, b) => b.points - a.points);
  return {
    from,
    to,
    rows: rows.map((row) => ({ ...row, rank: 1 + rows.findIndex(({ points }) => points === row.points) })),
  };
}

export function weekOf(date: string, members: readonly Member[]): LeagueTable {
  const sinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  return tableOf(dateOfDay(dayNumber(date) - sinceMonday), 7, members);
}

export function monthOf(date: string, members: readonly Member[]): LeagueTable {
  const day = new Date(date);
  const lastDay = new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + 1, 0));
  return tableOf(`${date.slice(0, 7)}-01`, lastDay.getUTCDate(), members);
}
