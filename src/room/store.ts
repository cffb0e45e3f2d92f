// A room's state as rows of one table. Each event rewrites only the rows that it changed.
import { isDeepStrictEqual } from "node:util";
import { ROOM_FORMAT, readRoom } from "../migrations/room.ts";
import { expiresAt } from "./rules/setup.ts";
import { NO_HISTORY, type Room } from "./state.ts";

const DAY_MS = 86_400_000;
// Without a rowid there is no second index, which would count as a second row written.
const TABLE = `CREATE TABLE IF NOT EXISTS documents (name TEXT PRIMARY KEY, version INTEGER NOT NULL, json TEXT NOT NULL)
  WITHOUT ROWID`;
const UPSERT = "INSERT INTO documents VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET version = ?2, json = ?3";

/** Who may erase the room, and the day by which it erases itself. Every version keeps this row as it is. */
interface Lease {
  hostKeyHash: string;
  expiresAt: number;
}

export type Storage = Pick<DurableObjectStorage, "sql" | "transactionSync">;

/** The rows, apart from one for each round, which are named `round 0`, `round 1` and so on. */
function documentsOf(whole: Room): Record<string, unknown> {
  const { history, customPack, pupils, game, ...room } = whole;
  const lease: Lease = { hostKeyHash: room.hostKeyHash, expiresAt: Math.ceil(expiresAt(whole) / DAY_MS) * DAY_MS };
  return { lease, room: { ...room, game: game && { ...game, rounds: undefined } }, history, pack: customPack, pupils };
}

export class RoomStore {
  readonly #storage: Storage;
  readonly #sql: SqlStorage;

  constructor(storage: Storage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  exists(): boolean {
    return this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'documents'").toArray().length > 0;
  }

  /** Reads the room, and throws if it is damaged or newer. It creates nothing, so a mistyped code leaves no database. */
  load(): Room | null {
    if (!this.exists()) return null;
    const rows = this.#sql.exec<{ name: string; version: number; json: string }>("SELECT * FROM documents").toArray();
    const parsed = Object.fromEntries(rows.map(({ name, json }) => [name, JSON.parse(json)]));
    const { room, round, history = NO_HISTORY, pack = [], pupils } = parsed;
    if (room.game) {
      // Before version 3 the latest round had the row `round`, and the others were in the room's.
      const rounds = [...(room.game.rounds ?? []), ...(round ? [round] : [])];
      while (parsed[`round ${rounds.length}`]) rounds.push(parsed[`round ${rounds.length}`]);
      room.game.rounds = rounds;
    }
    const version = Math.max(...rows.filter(({ name }) => name !== "lease").map((row) => row.version));
    return readRoom({ version, value: { ...room, history, customPack: pack, pupils } });
  }

  /** Writes what differs from `saved`, the room as it is stored now. With none, it writes every row afresh. */
  save(room: Room, saved: Room | null): void {
    const before: Record<string, unknown> = saved ? documentsOf(saved) : { history: NO_HISTORY, pack: [] };
    const changed = Object.entries(documentsOf(room)).filter(
      ([name, value]) => !isDeepStrictEqual(value, before[name]),
    );
    const [rounds, savedRounds] = [room.game?.rounds ?? [], saved?.game?.rounds ?? []];
    for (let index = 0; index < Math.max(rounds.length, savedRounds.length); index++)
      if (rounds[index] !== savedRounds[index]) changed.push([`round ${index}`, rounds[index]]);
    const write = (): void => {
      if (!saved) this.#sql.exec(`${TABLE}; DELETE FROM documents`);
      for (const [name, value] of changed) {
        if (value === undefined) this.#sql.exec("DELETE FROM documents WHERE name = ?", name);
        else this.#sql.exec(UPSERT, name, ROOM_FORMAT.version, JSON.stringify(value));
      }
    };
    // A write that is refused halfway, as when a quota runs out, must not leave rows that disagree.
    if (changed.length > 1) this.#storage.transactionSync(write);
    else write();
  }

  /** The lease, which can be read even if the room is damaged or newer. A room that has none yet is asked itself. */
  lease(): Partial<Lease> {
    const query = `SELECT json ->> 'hostKeyHash' AS hostKeyHash, json ->> 'expiresAt' AS expiresAt FROM documents
      WHERE name IN ('lease', 'room') AND json_valid(json) ORDER BY name`;
    const [row] = this.#sql.exec<{ hostKeyHash: string | null; expiresAt: number | null }>(query).toArray();
    return { hostKeyHash: row?.hostKeyHash ?? undefined, expiresAt: row?.expiresAt ?? undefined };
  }

  /** Gives an end to a room that can't be read, and whose lease names none. */
  renewLease(expiresAt: number): void {
    this.#sql.exec(UPSERT, "lease", ROOM_FORMAT.version, JSON.stringify({ ...this.lease(), expiresAt }));
  }
}
