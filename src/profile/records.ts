import type { RunState } from "../games/nag-a-ram/run-state.ts";
import type { BoardId } from "../protocol/leaderboard.ts";
import type { RecordedGame } from "../protocol/profile.ts";
import type { History } from "./history.ts";
import type { WordCard } from "./word-card.ts";

const FORMAT_VERSION = 1;

export interface Player {
  createdAt: number;
  name: string | null;
  recoveryOffered: boolean;
}

/** Every row that a profile stores, by its key. */
interface Rows {
  /** Present exactly when the profile exists. */
  player: Player;
  run: RunState;
  history: History;
  [daily: `game:daily:${string}`]: RecordedGame;
  [practice: `game:practice:${number}`]: RecordedGame;
  vocabulary: { count: number; removed: WordCard[] };
  [word: `word:${string}`]: WordCard;
  outbox: { boards: BoardId[]; since: number };
}

interface Versioned<Value> {
  version: number;
  value: Value;
}

/** Failing is safer than guessing: a rolled-back release must not overwrite what a newer one wrote. */
function opened<Value>({ version, value }: Versioned<Value>): Value {
  if (version !== FORMAT_VERSION) throw new RangeError(`Unknown profile format ${version}`);
  return value;
}

/** Typed, versioned rows on the object's synchronous storage. */
export class Records {
  readonly #kv: SyncKvStorage;

  constructor(kv: SyncKvStorage) {
    this.#kv = kv;
  }

  get<Key extends keyof Rows>(key: Key): Rows[Key] | undefined {
    const row = this.#kv.get<Versioned<Rows[Key]>>(key);
    return row && opened(row);
  }

  put<Key extends keyof Rows>(key: Key, value: Rows[Key]): void {
    this.#kv.put(key, { version: FORMAT_VERSION, value });
  }

  delete(key: keyof Rows): void {
    this.#kv.delete(key);
  }

  games(): RecordedGame[] {
    return this.#list("game:");
  }

  /** In the order of their keys: all of them, or one page. */
  words(page?: { afterKey: string; limit: number }): WordCard[] {
    return this.#list("word:", page && { startAfter: `word:${page.afterKey}`, limit: page.limit });
  }

  /** Row by row, since `deleteAll()` would take the outbox and its alarm too. */
  deleteAllButOutbox(): void {
    for (const [key] of [...this.#kv.list()]) if (key !== "outbox") this.#kv.delete(key);
  }

  #list<Value>(prefix: string, range?: SyncKvListOptions): Value[] {
    return Array.from(this.#kv.list<Versioned<Value>>({ prefix, ...range }), ([, row]) => opened(row));
  }
}
