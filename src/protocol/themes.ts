/** Each theme has a pack of the same name. */
export const THEMES = ["christmas", "party", "spooky", "seaside"] as const;
export type ThemeName = (typeof THEMES)[number];

/** The themes that have a season, from one `MM-DD` to another, both included. */
const SEASONS: [theme: ThemeName, from: string, to: string][] = [
  ["christmas", "11-24", "12-31"],
  ["christmas", "01-01", "01-05"],
  ["spooky", "10-18", "10-31"],
];

/** The theme of a `YYYY-MM-DD` date. */
export function themeOn(date: string): ThemeName {
  const day = date.slice(5, 10);
  return SEASONS.find(([, from, to]) => from <= day && day <= to)?.[0] ?? "party";
}

/** The theme that a room shows. One that has not picked follows the date in UTC, so that all its screens agree. */
export function themeOf(chosen: ThemeName | "auto", now: number): ThemeName {
  return chosen === "auto" ? themeOn(new Date(now).toISOString()) : chosen;
}
