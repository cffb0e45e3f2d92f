import type { PackWord } from "../protocol/pack.ts";
import { type History, NO_HISTORY, type Room } from "./state.ts";

const FORMAT_VERSION = 1;
const PADDING_STEP = 1024;

type Core = Omit<Room, "history" | "customPack">;

/** The pack and the history change seldom, so they have rows of their own and an answer does not rewrite them. */
interface Documents {
  room: Core;
  history: History;
  pack: readonly PackWord[];
}

export class RoomStore {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  /** Creates nothing, so that a mistyped code leaves no database behind. */
  load(): Room | null {
    if (this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'documents'").toArray().length === 0) return null;
    const core = this.#read("room");
    return core
      ? { ...core, history: this.#read("history") ?? NO_HISTORY, customPack: this.#read("pack") ?? [] }
      : null;
  }

  save(room: Room, before: Room | null): void {
    const { history, customPack, ...core } = room;
    if (!before) {
      // Without a rowid there is no second index, which would count as a second row written.
      this.#sql.exec(
        "CREATE TABLE IF NOT EXISTS documents (name TEXT PRIMARY KEY, version INTEGER NOT NULL, json TEXT NOT NULL) WITHOUT ROWID",
      );
    }
    this.#write("room", core);
    if (before && history !== before.history) this.#write("history", history);
    if (before && customPack !== before.customPack) this.#write("pack", customPack);
  }

  #read<Name extends keyof Documents>(name: Name): Documents[Name] | undefined {
    const [row] = this.#sql.exec<{ version: number; json: string }>(
      "SELECT version, json FROM documents WHERE name = ?",
      name,
    );
    if (!row) return undefined;
    // After a rollback, failing is better than misreading a newer room and saving the result.
    if (row.version !== FORMAT_VERSION) throw new RangeError(`Unknown room format ${row.version}`);
    return JSON.parse(row.json);
  }

  #write<Name extends keyof Documents>(name: Name, value: Documents[Name]): void {
    const json = JSON.stringify(value);
    // While a row keeps its size, SQLite rewrites only the pages that differ.
    const padded = json.padEnd(Math.ceil(json.length / PADDING_STEP) * PADDING_STEP);
    this.#sql.exec(
      "INSERT INTO documents VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET version = ?2, json = ?3",
      name,
      FORMAT_VERSION,
      padded,
    );
  }
}
