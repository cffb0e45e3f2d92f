function formatted(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T00:00:00Z`).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
}

export function longDate(date: string): string {
  return `${formatted(date, { weekday: "long" })} ${formatted(date, { day: "numeric", month: "long", year: "numeric" })}`;
}

export function shortDate(date: string): string {
  return formatted(date, { day: "numeric", month: "short", year: "numeric" });
}

export function monthName(month: string): string {
  return formatted(`${month}-01`, { month: "long", year: "numeric" });
}

export function monthAfter(month: string, step: number): string {
  const first = new Date(`${month}-01T00:00:00Z`);
  first.setUTCMonth(first.getUTCMonth() + step);
  return first.toISOString().slice(0, 7);
}

export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"] as const;

export function weekdayIndex(date: string): number {
  return (new Date(`${date}T00:00:00Z`).getUTCDay() + 6) % 7;
}
