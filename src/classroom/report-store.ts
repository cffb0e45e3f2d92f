// A room's reports, in tables of their own: a row for each report, and one for each of its pupils.

import type { ReportWord } from "../modes/lesson/marking.ts";
import { type Format, format } from "../protocol/migrations.ts";
import { SHIPPED_PACKS } from "../protocol/pack.ts";
import type { Mark, ReportKind } from "../protocol/reports.ts";
import { type Text, text } from "../protocol/text.ts";
import type { Room } from "../room/state.ts";
import type { Practice } from "./practice.ts";

export interface StoredReport {
  id: string;
  kind: ReportKind;
  /** The list's name, or a shipped pack's. */
  name: string | Text;
  listId?: string;
  language: string;
  startedAt: number;
  words: ReportWord[];
  /** Of a game: the words that it has asked. A pupil with no mark for one was absent. */
  asked?: string[];
  /** Of homework that is open: the secret in its link. It is not hashed, since the teacher copies the link again. */
  link?: string;
}

export interface StoredPupil {
  id: string;
  name: string;
  /** The pupil's marks in a game. In homework they are part of `practice`. */
  marks?: { word: string; mark: Mark }[];
  practice?: Practice;
}

export interface ReportRow {
  report: StoredReport;
  updatedAt: number;
}

/** Version 1 named a shipped pack in English. */
function toVersion2(report: StoredReport & { name: string }): StoredReport {
  const pack = report.listId ? undefined : SHIPPED_PACKS.find((name) => name === report.name.toLowerCase());
  return pack ? { ...report, name: text(`report.pack.${pack}`) } : report;
}

const REPORT_FORMAT = format<StoredReport>("report", [toVersion2]);
const PUPIL_FORMAT = format<StoredPupil>("pupil’s results");

const TABLES = `
  CREATE TABLE IF NOT EXISTS reports (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, started_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
    list_id TEXT, link TEXT, version INTEGER NOT NULL, json TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS report_pupils (
    report_id TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (report_id, id)
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS reports_by_link ON reports (link) WHERE link IS NOT NULL`;

type Row = { version: number; json: string; updated_at: number };

function read<Value>({ read }: Format<Value>, { version, json }: Row): Value {
  return read({ version, value: JSON.parse(json) });
}

export class ReportStore {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec(TABLES);
  }

  /** Every report, newest first. */
  all(): ReportRow[] {
    return this.#reports("ORDER BY started_at DESC, id DESC");
  }

  find(id: string): ReportRow | undefined {
    return this.#reports("WHERE id = ?", id)[0];
  }

  homeworkOfList(listId: string): ReportRow | undefined {
    return this.#reports("WHERE kind = 'homework' AND list_id = ?", listId)[0];
  }

  homeworkOfLink(link: string): ReportRow | undefined {
    return this.#reports("WHERE link = ?", link)[0];
  }

  /** What the room keeps of these tables: how many tests and homeworks there are, and when the stalest report changed. */
  summary(): Room["reports"] {
    const query = "SELECT total(kind != 'scramble') AS count, min(updated_at) AS oldestAt FROM reports HAVING count(*)";
    return this.#query<{ count: number; oldestAt: number }>(query)[0];
  }

  save(report: StoredReport, now: number): void {
    const { id, kind, startedAt, listId = null, link = null } = report;
    const values = [id, kind, startedAt, now, listId, link, REPORT_FORMAT.version, JSON.stringify(report)];
    this.#sql.exec("INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...values);
  }

  pupils(reportId: string): StoredPupil[] {
    const rows = this.#query<Row>("SELECT version, json FROM report_pupils WHERE report_id = ?", reportId);
    return rows.map((row) => read(PUPIL_FORMAT, row));
  }

  pupil(reportId: string, id: string): StoredPupil | undefined {
    const [row] = this.#query<Row>("SELECT * FROM report_pupils WHERE report_id = ? AND id = ?", reportId, id);
    return row && read(PUPIL_FORMAT, row);
  }

  pupilCount(reportId: string): number {
    const query = "SELECT count(*) AS count FROM report_pupils WHERE report_id = ?";
    return this.#query<{ count: number }>(query, reportId)[0]?.count ?? 0;
  }

  /** How many names a device has begun homework under: in one report, or in all. */
  nameCountOf(tokenHash: string, reportId: string | null = null): number {
    const query = `SELECT count(*) AS count FROM report_pupils
      WHERE report_id BETWEEN coalesce(?2, 'homework-') AND coalesce(?2, 'homework.') AND instr(json, ?1)`;
    return this.#query<{ count: number }>(query, `"tokenHash":"${tokenHash}"`, reportId)[0]?.count ?? 0;
  }

  savePupil(reportId: string, pupil: StoredPupil): void {
    const values = [reportId, pupil.id, PUPIL_FORMAT.version, JSON.stringify(pupil)];
    this.#sql.exec("INSERT OR REPLACE INTO report_pupils VALUES (?, ?, ?, ?)", ...values);
  }

  /** Adds a mark to a pupil's row inside the database, so that a word costs the same however many came before it. */
  addMark(reportId: string, { id, name }: StoredPupil, mark: { word: string; mark: Mark }): void {
    const query = `INSERT INTO report_pupils VALUES (?1, ?2, ?3, ?4)
      ON CONFLICT DO UPDATE SET json = json_insert(json, '$.marks[#]', ?4 -> '$.marks[0]') WHERE version = ?3`;
    this.#sql.exec(query, reportId, id, PUPIL_FORMAT.version, JSON.stringify({ id, name, marks: [mark] }));
  }

  pupilIds(reportId: string): string[] {
    return this.#query<{ id: string }>("SELECT id FROM report_pupils WHERE report_id = ?", reportId).map(
      ({ id }) => id,
    );
  }

  /** Each pupil that any report has, under the latest name that they had in one. */
  everyPupil(): { id: string; name: string }[] {
    return this.#query("SELECT id, json ->> 'name' AS name FROM report_pupils GROUP BY id ORDER BY name");
  }

  /** Files one pupil's rows under another id, which must have no row in the same reports. */
  joinPupil(earlierId: string, id: string): void {
    this.#query("UPDATE report_pupils SET id = ?2, json = json_set(json, '$.id', ?2) WHERE id = ?1", earlierId, id);
  }

  // Erasing reads nothing, so that even a report that is damaged, or of a newer version, can go.

  /** Erases a report, and says whether there was one. */
  erase(id: string): boolean {
    return this.#eraseWhere("id = ?", id) > 0;
  }

  eraseUntouchedSince(at: number): void {
    this.#eraseWhere("updated_at <= ?", at);
  }

  keepLatestScrambles(count: number): void {
    const spare = "SELECT id FROM reports WHERE kind = 'scramble' ORDER BY started_at DESC LIMIT -1 OFFSET ?";
    this.#eraseWhere(`id IN (${spare})`, count);
  }

  /** Erases pupils from one report or from all, and says whether any was found. */
  erasePupils(ids: readonly string[], reportId: string | null): boolean {
    const query = `DELETE FROM report_pupils
      WHERE id IN (SELECT value FROM json_each(?1)) AND (?2 IS NULL OR report_id = ?2) RETURNING id`;
    return this.#query(query, JSON.stringify(ids), reportId).length > 0;
  }

  #eraseWhere(condition: string, value: string | number): number {
    this.#query(`DELETE FROM report_pupils WHERE report_id IN (SELECT id FROM reports WHERE ${condition})`, value);
    return this.#query(`DELETE FROM reports WHERE ${condition} RETURNING id`, value).length;
  }

  #reports(clause: string, ...values: string[]): ReportRow[] {
    const rows = this.#query<Row>(`SELECT * FROM reports ${clause}`, ...values);
    return rows.map((row) => ({ report: read(REPORT_FORMAT, row), updatedAt: row.updated_at }));
  }

  #query<Result extends Record<string, SqlStorageValue>>(query: string, ...values: SqlStorageValue[]): Result[] {
    return this.#sql.exec<Result>(query, ...values).toArray();
  }
}
