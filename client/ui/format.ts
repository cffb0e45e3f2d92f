// Dates are `YYYY-MM-DD`. Days are counted on the calendar, never in hours: one with a clock change has 23 or 25.
import { LANGUAGE, t } from "./text.ts";

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

export function localDate(now = new Date()): string {
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

export function msToLocalMidnight(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

export function addDays(date: string, days: number): string {
  const moved = new Date(date);
  moved.setUTCDate(moved.getUTCDate() + days);
  return moved.toISOString().slice(0, 10);
}

/** The locale for dates: the browser's own if it is a form of the page's language, such as `en-GB`. */
export function dateLocale(wanted = navigator.language): string {
  return new RegExp(`^${LANGUAGE}-[A-Z]{2}$`).test(wanted) ? wanted : LANGUAGE;
}

export function formatDate(date: string, parts: Intl.DateTimeFormatOptions, wanted = navigator.language): string {
  return new Date(date).toLocaleDateString(dateLocale(wanted), { ...parts, timeZone: "UTC" });
}

export function clockText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].map(twoDigits).join(":");
}

/** Names joined as "A, B and C". The catalogue does it, since old TVs have no `Intl.ListFormat`. */
export function listOf(names: readonly string[]): string {
  if (names.length < 2) return names.join("");
  const others = names.slice(0, -1).reduce((others, next) => t("common.listMiddle", { others, next }));
  return t("common.listEnd", { others, last: names[names.length - 1] ?? "" });
}

/** A place as "1st", "2nd" and so on. */
export function ordinal(place: number): string {
  return t("common.ordinal", { count: place });
}

export function monthAfter(month: string, step: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + step);
  return first.toISOString().slice(0, 7);
}

/** From 0 on Monday. */
export function weekdayIndex(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}
