// A class list, and what its teacher reads of a term.
import type { Level } from "./levels.ts";
import type { Mark, ReportSummary } from "./reports.ts";
import { CODE_SEPARATORS } from "./rooms.ts";

export const CARD_LENGTH = 10;

/** A card's code as the room keeps it, from however it was typed. */
export function bareCard(typed: string): string {
  return typed.replace(CODE_SEPARATORS, "").toUpperCase();
}

export interface ClassPupil {
  id: string;
  name: string;
  /** The code on the pupil's card, as it is printed. It works in any case, with or without its dash. */
  card: string;
  tier: Level;
}

export interface ClassList {
  /** The class's name, once it has one. */
  name?: string;
  pupils: ClassPupil[];
  /** Names in the room's reports that belong to no pupil of the list, and could be joined to one. */
  earlier: { id: string; name: string }[];
}

/** What a card opens: its pupil's name, and the homework that is open, newest first. */
export interface CardHolder {
  name: string;
  className?: string;
  homework: { name: string; url: string }[];
}

/** How many of the words that a pupil was asked they had right first time. */
export interface Tally {
  right: number;
  asked: number;
}

export type TermReport = Pick<ReportSummary, "id" | "kind" | "name" | "listId" | "startedAt">;

export interface Term {
  /** Oldest first. */
  reports: TermReport[];
  /** Each pupil has a result for each report, which is null where they were asked nothing. */
  pupils: { id: string; name: string; results: (Tally | null)[] }[];
  hardest: { word: string; missed: number; asked: number }[];
}

export interface PupilPage {
  name: string;
  /** Those in which the pupil has a row, oldest first. */
  reports: (TermReport & Tally & { words: (Mark & { word: string })[]; review?: (Mark & { word: string })[] })[];
  /** The words that the pupil has missed and not yet learnt. */
  toLearn: string[];
}
