// A room's named lists, a row each. The room itself holds a copy of the one in play.
import { format } from "../protocol/migrations.ts";
import type { ListLabel, PackWord, WordList } from "../protocol/pack.ts";

const WORDS_FORMAT = format<PackWord[]>("word list");
const TABLE = `CREATE TABLE IF NOT EXISTS lists (id TEXT PRIMARY KEY, name TEXT NOT NULL, language TEXT NOT NULL,
  wordCount INTEGER NOT NULL, version INTEGER NOT NULL, json TEXT NOT NULL)`;
const UPSERT = `INSERT INTO lists VALUES (?1, ?2, ?3, ?4, ?5, ?6)
  ON CONFLICT DO UPDATE SET name = ?2, language = ?3, wordCount = ?4, version = ?5, json = ?6`;

type Label = Pick<ListLabel, keyof ListLabel>;

export class ListStore {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec(TABLE);
  }

  /** Every list without its words, newest first. */
  labels(): (Label & { wordCount: number })[] {
    const query = "SELECT id, name, language, wordCount FROM lists ORDER BY rowid DESC";
    return this.#sql.exec<Label & { wordCount: number }>(query).toArray();
  }

  find(id: string): WordList | undefined {
    const [row] = this.#sql.exec<Label & { version: number; json: string }>("SELECT * FROM lists WHERE id = ?", id);
    if (!row) return undefined;
    const words = WORDS_FORMAT.read({ version: row.version, value: JSON.parse(row.json) });
    return { id, name: row.name, language: row.language, words };
  }

  save({ id, name, language, words }: WordList): void {
    this.#sql.exec(UPSERT, id, name, language, words.length, WORDS_FORMAT.version, JSON.stringify(words));
  }

  delete(id: string): void {
    this.#sql.exec("DELETE FROM lists WHERE id = ?", id);
  }
}
