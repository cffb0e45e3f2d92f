import { dailyBank, shippedPuzzle } from "../games/ghotidle/bank.ts";
import { dayNumber, latestBegunDate } from "../games/ghotidle/calendar.ts";
import { type Outlook, outlookOn } from "./outlook.ts";
import { readWords, type WordRow } from "./puzzle-rows.ts";
import { nextRota, type Rota, type Schedule } from "./schedule.ts";
import { migrate } from "./tables.ts";

/** The catalog at one moment: all that its rules decide from. */
export interface Contents {
  owned: readonly WordRow[];
  schedule: Schedule;
  outlook: Outlook;
}

function readRotas(sql: SqlStorage): Rota[] {
  return sql
    .exec<{ from_day: number; puzzle_ids: string }>("SELECT * FROM rotas ORDER BY from_day")
    .toArray()
    .map((row) => ({ fromDay: row.from_day, puzzleIds: JSON.parse(row.puzzle_ids) }));
}

/**
 * Brings the storage up to this release. A read may cause this write, once a release: the bank must be on record
 * before any date is served from it, or the next release could not tell what that date's puzzle had been.
 */
export function adoptRelease(storage: DurableObjectStorage, now: number): void {
  migrate(storage);
  const bankIds = dailyBank().map(({ id }) => id);
  const rota = nextRota(readRotas(storage.sql), bankIds, dayNumber(latestBegunDate(now)));
  if (rota) storage.sql.exec("REPLACE INTO rotas VALUES (?, ?)", rota.fromDay, JSON.stringify(rota.puzzleIds));
}

export function readContents(sql: SqlStorage, now: number): Contents {
  const owned = readWords(sql);
  const booked = new Map(owned.flatMap(({ id, date }) => (date === null ? [] : [[dayNumber(date), id] as const])));
  const schedule = { rotas: readRotas(sql), booked };
  const stock = { owned, dailyBank: dailyBank(), shippedAnswer: (id: number) => shippedPuzzle(id)?.answer };
  return { owned, schedule, outlook: outlookOn(latestBegunDate(now), schedule, stock) };
}
