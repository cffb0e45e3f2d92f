// The SQLite files that workerd keeps under v1/: finding those that are damaged, and clearing away those that are empty.
import { copyFileSync, existsSync, globSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { codeOf, UserError } from "./errors.js";

/** A larger file is not worth opening to see whether it is empty. */
const LARGEST_EMPTY_BYTES = 32_768;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

/** Files that held something, with when each had last changed, so that they are not read again and again. */
const foundInUse = new Map<string, number>();

/** Reads a copy, since workerd may have the file open. */
function readCopy<T>(file: string, read: (database: DatabaseSync) => T): T | "damaged" {
  const folder = mkdtempSync(join(tmpdir(), "tinsel-"));
  const copy = join(folder, "copy");
  let database: DatabaseSync | undefined;
  try {
    for (const ending of ["", "-wal"]) if (existsSync(file + ending)) copyFileSync(file + ending, copy + ending);
    database = new DatabaseSync(copy);
    return read(database);
  } catch (error) {
    if ([SQLITE_CORRUPT, SQLITE_NOTADB].includes(((error as { errcode?: number }).errcode ?? 0) & 0xff))
      return "damaged";
    throw error;
  } finally {
    database?.close();
    rmSync(folder, { recursive: true });
  }
}

function isDamaged(file: string): boolean {
  const isSound = (database: DatabaseSync): boolean =>
    statSync(file).size % Number(database.prepare("PRAGMA page_size").get()?.page_size) === 0 &&
    database.prepare("PRAGMA quick_check(1)").get()?.quick_check === "ok";
  return readCopy(file, isSound) !== true;
}

function isEmpty(file: string): boolean {
  const holdsNothing = (database: DatabaseSync): boolean =>
    database
      .prepare(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name != '_cf_METADATA' AND name NOT GLOB '__miniflare*'",
      )
      .all()
      .every(({ name }) => name === "_cf_KV" && !database.prepare("SELECT 1 FROM _cf_KV").get());
  const { size, mtimeMs } = statSync(file);
  if (size > LARGEST_EMPTY_BYTES || foundInUse.get(file) === mtimeMs) return false;
  if (readCopy(file, holdsNothing) === true) return true;
  foundInUse.set(file, mtimeMs);
  return false;
}

function remove(file: string): void {
  for (const ending of ["", "-wal", "-shm"]) rmSync(file + ending, { force: true });
}

function filesIn(dataFolder: string, pattern: string): string[] {
  return globSync(`v1/${pattern}.sqlite`, { cwd: dataFolder }).map((file) => join(dataFolder, file));
}

/** Looks at the files without which workerd would crash as it starts. */
export function checkSharedFiles(dataFolder: string): void {
  for (const file of filesIn(dataFolder, "ratelimit/*/*").filter(isDamaged)) {
    console.error(`${file} was damaged. It held only the rate limiter's counts, so it has been deleted.`);
    remove(file);
  }
  const [file] = filesIn(dataFolder, "*/*/metadata").filter(isDamaged);
  if (file)
    throw new UserError(
      `${file} is damaged. Restore it from a backup, or delete it: it holds only wake-up times, and no game is lost.`,
    );
}

/**
 * workerd makes a file for any object that is called, even for a mistyped code, and leaves one that is erased.
 * While it runs, call this only between requests. A file with a log beside it is then open, and a profile's alarm could
 * open a leaderboard's, so those are left.
 */
export function clearEmptyFiles(dataFolder: string, runtime: "running" | "stopped"): void {
  const classes = runtime === "running" ? "{GameRoom,Profile}" : "*";
  for (const file of filesIn(dataFolder, `do/tinsel-${classes}/!(metadata)`)) {
    try {
      if ((runtime === "stopped" || !existsSync(`${file}-wal`)) && isEmpty(file)) remove(file);
    } catch {
      // With the disk full, say. Tidying can wait, and must not stop the games.
    }
  }
}

/**
 * Rewrites each file that has changed since the last time, because SQLite leaves what was deleted, such as an erased
 * name, in a file's free space. Call it only while workerd is stopped.
 */
export function wipeFreeSpace(dataFolder: string): void {
  const stamp = join(dataFolder, "wiped.stamp");
  const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const wipedAt = changedAt(stamp);
  const changed = filesIn(dataFolder, "{do,ratelimit}/*/!(metadata)").filter(
    (file) => Math.max(changedAt(file), changedAt(`${file}-wal`)) > wipedAt,
  );
  try {
    for (const file of changed.filter((each) => !isDamaged(each))) {
      const database = new DatabaseSync(file);
      try {
        database.exec("VACUUM");
      } finally {
        database.close();
      }
    }
    writeFileSync(stamp, "Files older than this one hold nothing that was deleted.\n");
  } catch (error) {
    console.error(`Deleted data could not be wiped from ${dataFolder} (${codeOf(error)}). It will be tried again.`);
  }
}
