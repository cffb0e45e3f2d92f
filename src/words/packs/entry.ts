import type { Level } from "../../protocol/levels.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { ListTable, SkippedLine } from "../../protocol/pack.ts";
import { refusal } from "../../protocol/refusal.ts";
import type { Text } from "../../protocol/text.ts";
import { text } from "../../protocol/text.ts";

/** Room for a year's weekly lists, and a bound on the work for a list that is far too long. */
export const MAX_LINES = LIMITS.listLines;
export const TOO_MANY_WORDS = refusal(
  413,
  "too-many-words",
  text("reader.tooManyWords", { mostWords: LIMITS.packWords, mostLines: MAX_LINES }),
);

export interface Line {
  /** Counted from 1, as an editor shows it. */
  line: number;
  text: string;
  level?: Level | undefined;
  /** The heading that it is under, such as “Week 3”. */
  section?: Line | undefined;
}

export interface Row extends Line {
  /** As written, spaces included, so that a hint which was split at its own commas can be joined again. */
  cells: string[];
  hasOpenQuote?: boolean;
}

/** What a list says about one word, before any check. */
export interface Entry extends Line {
  word: string;
  hint: string;
  also?: string[] | undefined;
  note?: Text;
}

/** Why a line was skipped, or a note on it, not yet in any language. */
export type Remark = Omit<SkippedLine, "reason"> & { reason: Text };

export type Item = Entry | Remark;

/** A list's entries and the lines that hold none, in the list's order. */
export interface Reading {
  items: Item[];
  notes?: Remark[];
  table?: ListTable;
}

export function skip({ line, text }: Line, reason: Text): Remark {
  return { line, text: shortened(text.trim(), 300), reason };
}

export function shortened(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).toWellFormed()}…` : text;
}

/** A part of the list, short enough to quote in a message. */
export function excerpt(written: string): string {
  return shortened(written.trim(), 40);
}

/** Several sentences as one message. */
export function inTurn(sentences: readonly Text[]): Text | undefined {
  const [first, ...others] = sentences;
  const rest = first && inTurn(others);
  return first && rest ? text("reader.twoSentences", { first, second: rest }) : first;
}
