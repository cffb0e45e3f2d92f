// The editor's table of words, as data.

import type { Level } from "../../../../src/protocol/levels.ts";
import { asTyped, type PackWord } from "../../../../src/protocol/pack.ts";
import { toCsv } from "../../../ui/csv.ts";
import { t } from "../../../ui/text.ts";

export interface WordRow {
  /** As typed, with any other spellings: “colour OR color”. */
  word: string;
  hint: string;
  /** Null leaves the level to the word's length. */
  tier: Level | null;
}

export function rowOf(entry: PackWord): WordRow {
  return {
    word: [asTyped(entry), ...(entry.also ?? [])].join(" OR "),
    hint: entry.sentence ?? entry.hint,
    tier: entry.tier,
  };
}

export function isFilled({ word, hint }: WordRow): boolean {
  return `${word}${hint}`.trim() !== "";
}

/** A word that is already in the table keeps its row, and takes the new hint and level if a hint came with it. */
export function merged(rows: readonly WordRow[], added: readonly WordRow[]): WordRow[] {
  const keyOf = ({ word }: WordRow): string => word.trim().toLowerCase();
  const result = rows.filter(isFilled);
  const places = new Map(result.map((row, at) => [keyOf(row), at]));
  for (const row of added) {
    const at = places.get(keyOf(row));
    if (at === undefined) result.push(row);
    else if (row.hint !== "") result[at] = row;
  }
  return result;
}

/** Reading a list takes one apostrophe off the front of a formula, so a hint that has its own needs another. */
function guarded(hint: string): string {
  return hint.replace(/^(?='+[=+\-@])/, "'");
}

/** Levels go by name, since a spreadsheet would turn “10-12” into a date. */
export function packCsv(rows: readonly WordRow[]): string {
  const cells = rows.map(({ word, hint, tier }) => [word, guarded(hint), tier ? t(`level.${tier}.name`) : ""]);
  return toCsv([[t("editor.column.word"), t("editor.column.hint"), t("editor.column.level")], ...cells]);
}
