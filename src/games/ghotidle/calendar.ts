import { NIGHT_ENDS_HOUR } from "../../protocol/ghotidle.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";

/** Day 1. Dates are `YYYY-MM-DD` throughout, so they also compare as strings. */
export const FIRST_DATE = "2026-12-01";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
// A date begins first at UTC+14 (Kiritimati) and ends last at UTC−12 (Baker Island).
const EARLIEST_ZONE_LEAD_MS = 14 * HOUR_MS;
const LATEST_ZONE_LAG_MS = 12 * HOUR_MS;

function utcMidnight(date: string): number {
  return Date.parse(`${date}T00:00:00Z`);
}

export function utcDate(now: number): string {
  return new Date(now).toISOString().slice(0, 10);
}

export function isRealDate(date: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(date)) return false;
  const midnight = utcMidnight(date);
  // Date.parse rolls 30 February over into March.
  return !Number.isNaN(midnight) && utcDate(midnight) === date;
}

/** 1 on the first date, and 0 or less before it. */
export function dayNumber(date: string): number {
  return (utcMidnight(date) - utcMidnight(FIRST_DATE)) / DAY_MS + 1;
}

export function dateOfDay(day: number): string {
  return utcDate(utcMidnight(FIRST_DATE) + (day - 1) * DAY_MS);
}

/** The newest date that has begun anywhere on Earth. */
export function latestBegunDate(now: number): string {
  return utcDate(now + EARLIEST_ZONE_LEAD_MS);
}

export function hasBegun(date: string, now: number): boolean {
  return date <= latestBegunDate(now);
}

/** The oldest date that is still today somewhere on Earth. */
export function earliestCurrentDate(now: number): string {
  return utcDate(now - LATEST_ZONE_LAG_MS);
}

/** Whether the night after a date has ended everywhere, so that its daily can no longer count. */
export function isArchived(date: string, now: number): boolean {
  return date < earliestCurrentDate(now - NIGHT_ENDS_HOUR * HOUR_MS);
}

/** Whether it is that date somewhere on Earth, which holds for 50 hours. */
export function isCurrent(date: string, now: number): boolean {
  return hasBegun(date, now) && date >= earliestCurrentDate(now);
}

/** The day number of a date that can have a daily, now or later. */
export function dayOf(date: string): number | Refusal {
  if (!isRealDate(date)) {
    return refusal(400, "bad-date", text("refused.dateNotCalendarWrite"));
  }
  if (date < FIRST_DATE)
    return refusal(404, "before-first-day", text("refused.firstDailyPuzzleWas", { date: FIRST_DATE }));
  return dayNumber(date);
}
