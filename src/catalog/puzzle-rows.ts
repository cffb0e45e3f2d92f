import type { Component, Puzzle } from "../games/ghotidle/puzzle.ts";
import type { Grade } from "../protocol/ghotidle.ts";
import { keepPattern, type PatternRow } from "./pattern-rows.ts";

export type WordRow = { id: number; answer: string; phonetic: string; grade: Grade; date: string | null };
type ComponentRow = Omit<PatternRow, "id"> & Record<`${"phonetic" | "answer"}_${"start" | "end"}`, number>;

const WORDS = "SELECT id, answer, phonetic, grade, date FROM words LEFT JOIN calendar ON word_id = id";

export function readWords(sql: SqlStorage): WordRow[] {
  return sql.exec<WordRow>(`${WORDS} ORDER BY id`).toArray();
}

export function readWordsUsing(sql: SqlStorage, patternId: number): WordRow[] {
  const using = "SELECT word_id FROM components WHERE pattern_id = ?";
  return sql.exec<WordRow>(`${WORDS} WHERE id IN (${using}) ORDER BY id`, patternId).toArray();
}

export function readPuzzle(sql: SqlStorage, id: number): Puzzle | undefined {
  const [word] = sql.exec<WordRow>(`${WORDS} WHERE id = ?`, id).toArray();
  if (word === undefined) return undefined;
  const query = "SELECT * FROM components JOIN patterns ON id = pattern_id WHERE word_id = ? ORDER BY phonetic_start";
  const components = sql.exec<ComponentRow>(query, id).toArray().map(componentOf);
  return { id, answer: word.answer, phonetic: word.phonetic, grade: word.grade, components };
}

function componentOf(row: ComponentRow): Component {
  return {
    letters: row.letters,
    sound: row.sound,
    example: row.example,
    phoneticSpan: [row.phonetic_start, row.phonetic_end],
    answerSpan: [row.answer_start, row.answer_end],
  };
}

/** An id is never used twice, since profiles remember their games by it. */
export function takeWordId(sql: SqlStorage): number {
  const take = "UPDATE catalog SET next_word_id = next_word_id + 1 RETURNING next_word_id - 1 AS id";
  return sql.exec<{ id: number }>(take).one().id;
}

export function writePuzzle(sql: SqlStorage, puzzle: Puzzle, date: string | null): void {
  const { id, answer, phonetic, grade, components } = puzzle;
  deletePuzzle(sql, id);
  sql.exec("INSERT INTO words VALUES (?, ?, ?, ?)", id, answer, phonetic, grade);
  for (const component of components) {
    const positions = [...component.phoneticSpan, ...component.answerSpan];
    sql.exec("INSERT INTO components VALUES (?, ?, ?, ?, ?, ?)", id, keepPattern(sql, component), ...positions);
  }
  if (date !== null) sql.exec("INSERT INTO calendar VALUES (?, ?)", date, id);
}

/** Its components and its date go with it. */
export function deletePuzzle(sql: SqlStorage, id: number): void {
  sql.exec("DELETE FROM words WHERE id = ?", id);
}
