import { isDeepStrictEqual } from "node:util";
import { ROOM_FORMAT, readRoom } from "./migrations.ts";
import { expiresAt } from "./rules/setup.ts";
import { NO_HISTORY, type Room } from "./state.ts";

const DAY_MS = 86_400_000;

/** Who may erase the room, and the day by which it erases itself. Every version keeps this row as it is. */
interface Lease {
  hostKeyHash: string;
  expiresAt: number;
}

/** A row each, so that an answer rewrites only its round. */
function documentsOf(whole: Room): Record<string, unknown> {
  const { history, customPack, game, ...room } = whole;
  return {
    lease: { hostKeyHash: room.hostKeyHash, expiresAt: Math.ceil(expiresAt(whole) / DAY_MS) * DAY_MS } satisfies Lease,
    room: { ...room, game: game && { ...game, rounds: game.rounds.slice(0, -1) } },
    round: game?.rounds.at(-1) ?? null,
    history,
    pack: customPack,
  };
}

const UNWRITTEN = { round: null, history: NO_HISTORY, pack: [] };
const UPSERT = "INSERT INTO documents VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET version = ?2, json = ?3";

export class RoomStore {
  readonly #storage: DurableObjectStorage;
  readonly #sql: SqlStorage;
  /** What each row is known to hold. A row that was read in an older version is not, so the next save writes it. */
  #saved: Record<string, unknown> = UNWRITTEN;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#sql = storage.sql;
  }

  /** Creates nothing, so that a mistyped code leaves no database behind. Throws if the room is damaged or newer. */
  load(): Room | null {
    const rows = this.#rows();
    if (rows.length === 0) return null;
    const parsed = Object.fromEntries(rows.map(({ name, json }) => [name, JSON.parse(json)]));
    const { room, round, history = NO_HISTORY, pack = [] } = parsed;
    if (round) room.game.rounds.push(round);
    const version = Math.max(...rows.map((row) => row.version));
    const read = readRoom({ version, value: { ...room, history, customPack: pack } });
    this.#saved = version === ROOM_FORMAT.version ? documentsOf(read) : {};
    return read;
  }

  exists(): boolean {
    return this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'documents'").toArray().length > 0;
  }

  /** The lease, which can be read even if the room is damaged or newer. A room that has none yet is asked itself. */
  lease(): Partial<Lease> {
    const query = `SELECT json ->> 'hostKeyHash' AS hostKeyHash, json ->> 'expiresAt' AS expiresAt FROM documents
      WHERE name IN ('lease', 'room') AND json_valid(json) ORDER BY name`;
    const [row] = this.#sql.exec<{ hostKeyHash: string | null; expiresAt: number | null }>(query).toArray();
    return { hostKeyHash: row?.hostKeyHash ?? undefined, expiresAt: row?.expiresAt ?? undefined };
  }

  /** For a room that can't be read, and whose lease names no end. */
  renewLease(expiresAt: number): void {
    this.#sql.exec(UPSERT, "lease", ROOM_FORMAT.version, JSON.stringify({ ...this.lease(), expiresAt }));
  }

  save(room: Room): void {
    if (this.#saved === UNWRITTEN) {
      // Without a rowid there is no second index, which would count as a second row written.
      this.#sql.exec(
        "CREATE TABLE IF NOT EXISTS documents (name TEXT PRIMARY KEY, version INTEGER NOT NULL, json TEXT NOT NULL) WITHOUT ROWID",
      );
    }
    const documents = documentsOf(room);
    const changed = Object.entries(documents).filter(([name, value]) => !isDeepStrictEqual(value, this.#saved[name]));
    const write = (): void => {
      for (const [name, value] of changed) this.#sql.exec(UPSERT, name, ROOM_FORMAT.version, JSON.stringify(value));
    };
    // A write that is refused halfway, as when a quota runs out, must not leave rows that disagree.
    if (changed.length > 1) this.#storage.transactionSync(write);
    else write();
    this.#saved = documents;
  }

  erase(): Promise<void> {
    this.#saved = UNWRITTEN;
    return this.#storage.deleteAll();
  }

  #rows(): { name: string; version: number; json: string }[] {
    if (!this.exists()) return [];
    return this.#sql.exec<{ name: string; version: number; json: string }>("SELECT * FROM documents").toArray();
  }
}
