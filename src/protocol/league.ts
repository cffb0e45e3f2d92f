import type { LetterColor } from "./ghotidle.ts";

/** For how many days a league keeps a member's guesses. */
export const LEAGUE_DAYS_KEPT = 62;
/** How far back a league's weeks and months go. */
export const LEAGUE_TABLE_DAYS = 366;
/** A founder who has neither played nor looked at the league for this many days is succeeded, until they return. */
export const FOUNDER_AWAY_DAYS = 30;

export interface LeagueLabel {
  id: string;
  name: string;
  /** The code of the room that it was opened from. */
  room?: string;
}

/** A member's finished daily. */
export interface LeagueEntry {
  memberId: string;
  name: string;
  guesses: number;
  solved: boolean;
  hinted: boolean;
  /** `guess` comes only once the reader has finished too, and only if it is fit to show. */
  rows: { letters: LetterColor[]; guess?: string }[];
}

export interface LeagueRow {
  memberId: string;
  name: string;
  /** Equal points share a rank. */
  rank: number;
  points: number;
  played: number;
  /** Points for each date of the table, or null where the daily was not finished. */
  days: (number | null)[];
}

export interface LeagueTable {
  from: string;
  to: string;
  rows: LeagueRow[];
}

export interface LeagueView extends LeagueLabel {
  date: string;
  /** The reader's member id. */
  you: string;
  founder: string;
  /** The member who would be the founder if this one left. */
  nextFounder: string | null;
  /** The oldest date for which there is a result to show, or null if there is none. */
  firstDate: string | null;
  members: { memberId: string; name: string }[];
  /** How many profiles the founder is keeping out. */
  removedCount: number;
  /** Those who have finished the date's daily, best first. */
  entries: LeagueEntry[];
  /** Monday to Sunday. */
  week: LeagueTable;
  month: LeagueTable;
}

/** The counts are missing while the league can't be reached. */
export interface LeagueSummary extends LeagueLabel {
  memberCount?: number;
  playedCount?: number;
}
