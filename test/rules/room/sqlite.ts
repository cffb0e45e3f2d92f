import { DatabaseSync } from "node:sqlite";

/** A Durable Object's `sql`, `transactionSync` and `deleteAll`, on Node's own SQLite. */
export function sqliteStorage() {
  let database = new DatabaseSync(":memory:");
  const statements = new Map();

  function rowsOf(query, values) {
    if (query.includes(";")) return database.exec(query) ?? [];
    if (!statements.has(query)) statements.set(query, database.prepare(query));
    // Node takes numbered parameters as named ones.
    const numbered = Object.fromEntries(values.map((value, index) => [`?${index + 1}`, value]));
    const rows = query.includes("?1") ? statements.get(query).all(numbered) : statements.get(query).all(...values);
    return rows.map((row) => ({ ...row }));
  }

  return {
    sql: {
      exec(query, ...values) {
        const rows = rowsOf(query, values);
        return Object.assign(rows, { toArray: () => [...rows] });
      },
    },
    transactionSync(change) {
      database.exec("SAVEPOINT change");
      try {
        return change();
      } catch (error) {
        database.exec("ROLLBACK TO change");
        throw error;
      } finally {
        database.exec("RELEASE change");
      }
    },
    deleteAll() {
      database = new DatabaseSync(":memory:");
      statements.clear();
    },
  };
}
