/** Entry n takes the tables from version n to n + 1. Add to the end: a released entry never changes. */
const MIGRATIONS = [
  `CREATE TABLE catalog (version INTEGER NOT NULL, next_word_id INTEGER NOT NULL);
   INSERT INTO catalog VALUES (0, 1000000);
   CREATE TABLE patterns (
     id INTEGER PRIMARY KEY AUTOINCREMENT, letters TEXT NOT NULL, sound TEXT NOT NULL, example TEXT NOT NULL,
     UNIQUE (letters, sound, example)
   );
   CREATE TABLE words (id INTEGER PRIMARY KEY, answer TEXT NOT NULL, phonetic TEXT NOT NULL, grade TEXT NOT NULL);
   CREATE TABLE components (
     word_id INTEGER NOT NULL REFERENCES words ON DELETE CASCADE,
     pattern_id INTEGER NOT NULL REFERENCES patterns,
     phonetic_start INTEGER NOT NULL, phonetic_end INTEGER NOT NULL,
     answer_start INTEGER NOT NULL, answer_end INTEGER NOT NULL,
     PRIMARY KEY (word_id, phonetic_start)
   ) WITHOUT ROWID;
   CREATE TABLE calendar (
     date TEXT PRIMARY KEY, word_id INTEGER NOT NULL UNIQUE REFERENCES words ON DELETE CASCADE
   ) WITHOUT ROWID;
   CREATE TABLE rotas (from_day INTEGER PRIMARY KEY, puzzle_ids TEXT NOT NULL);`,
];

/** Writes only on first use, and on the first use after a release that changes the tables. */
export function migrate(storage: DurableObjectStorage): void {
  const { sql } = storage;
  const exists = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'catalog'").toArray().length > 0;
  const version = exists ? sql.exec<{ version: number }>("SELECT version FROM catalog").one().version : 0;
  if (version > MIGRATIONS.length) throw new RangeError("The catalog was written by a newer release");
  if (version === MIGRATIONS.length) return;
  storage.transactionSync(() => {
    for (const migration of MIGRATIONS.slice(version)) sql.exec(migration);
    sql.exec("UPDATE catalog SET version = ?", MIGRATIONS.length);
  });
}
