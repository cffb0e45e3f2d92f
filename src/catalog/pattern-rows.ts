import type { Pattern } from "../games/ghotidle/puzzle.ts";
import type { Sound } from "../words/sounds/inventory.ts";

export type PatternRow = { id: number; letters: string; sound: Sound; example: string };

export function readPatterns(sql: SqlStorage): PatternRow[] {
  return sql.exec<PatternRow>("SELECT id, letters, sound, example FROM patterns ORDER BY id").toArray();
}

/** The pattern's row, made if need be. A shipped pattern is copied in, so that no release changes an owner's puzzle. */
export function keepPattern(sql: SqlStorage, { letters, sound, example }: Pattern): number {
  const find = "SELECT id FROM patterns WHERE letters = ? AND sound = ? AND example = ?";
  const insert = "INSERT INTO patterns (letters, sound, example) VALUES (?, ?, ?) RETURNING id";
  const [found] = sql.exec<{ id: number }>(find, letters, sound, example).toArray();
  return (found ?? sql.exec<{ id: number }>(insert, letters, sound, example).one()).id;
}

export function updatePattern(sql: SqlStorage, id: number, { letters, sound, example }: Pattern): void {
  sql.exec("UPDATE patterns SET letters = ?, sound = ?, example = ? WHERE id = ?", letters, sound, example, id);
}

export function deletePattern(sql: SqlStorage, id: number): void {
  sql.exec("DELETE FROM patterns WHERE id = ?", id);
}
