import type { Level } from "./levels.ts";
import type { Settings } from "./settings.ts";
import { type Text, text } from "./text.ts";
import { THEMES, themeOf } from "./themes.ts";

export const SHIPPED_PACKS = [...THEMES, "animals", "food", "nature", "space", "everyday", "everything"] as const;
export type ShippedPack = (typeof SHIPPED_PACKS)[number];
/** "theme" is the pack of whichever theme the room shows, and "custom" is the room's own list. */
export type PackName = ShippedPack | "theme" | "custom";

export function packInPlay({ pack, theme }: Pick<Settings, "pack" | "theme">, now: number): ShippedPack | "custom" {
  return pack === "theme" ? themeOf(theme, now) : pack;
}

export interface PackWord {
  /** In lower case. */
  word: string;
  /** As its owner typed it, where that has capitals. */
  typed?: string;
  /** Other spellings that are accepted. */
  also?: string[];
  /** As players see it, with a blank for the word. Empty when the word has none. */
  hint: string;
  /** The hint as its owner wrote it, where that has the word. It is for saying, not for showing. */
  sentence?: string;
  tier: Level;
  /** An emoji, on shipped words where one fits. */
  picture?: string;
}

export function asTyped({ word, typed }: Pick<PackWord, "word" | "typed">): string {
  return typed ?? word;
}

export interface ListLabel {
  id: string;
  name: string;
  language: string;
}

/** A list's name. One from before lists had names is stored with none. */
export function listName({ name }: Pick<ListLabel, "name">): Text | string {
  return name || text("room.firstList");
}

export interface WordList extends ListLabel {
  words: readonly PackWord[];
}

export interface ListSummary extends ListLabel {
  wordCount: number;
  inPlay: boolean;
}

export interface SkippedLine {
  line: number;
  text: string;
  reason: string;
}

/** Columns count from 1, and 0 is none. With no column for the word, every cell is a word. */
export interface Layout {
  wordColumn: number;
  hintColumn: number;
  levelColumn: number;
  /** Whether the first row is headings. */
  header: boolean;
}

/** What a list's owner says about it. The rest is worked out. */
export type ReadingChoices = Partial<Layout> & {
  language?: string;
  charset?: string;
  /** The language in which reasons and notes are given. */
  screenLanguage?: string;
};

/** How a list was read, with its first few rows. */
export interface ListTable extends Layout {
  rows: string[][];
  /** The language that the word column's heading names. */
  language?: string;
}

/** A section of a longer list, such as a week, and the line of its heading. */
export interface OfferedList {
  name: string;
  line: number;
  words: PackWord[];
}

export interface PackImport {
  words: PackWord[];
  skipped: SkippedLine[];
  /** What was changed or passed over without losing a word, such as an unused column. Absent if nothing was. */
  notes?: SkippedLine[];
  /** For a list that came as text. */
  table?: ListTable;
  /** The heading that every word is under. */
  title?: string;
  /** For one with two or more sections. */
  lists?: OfferedList[];
}
