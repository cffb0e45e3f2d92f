// What a room does with its reports: files a game's words as they are marked, and lets the key's holder read and erase.
import { LIMITS } from "../../protocol/limits.ts";
import type { WordList } from "../../protocol/pack.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Report, ReportSummary } from "../../protocol/reports.ts";
import type { MarkedWord, Room, RuleContext } from "../state.ts";
import { pupilIdOf, reportOf, summaryOf } from "./report.ts";
import type { ReportRow, ReportStore } from "./store.ts";

export const REPORT_NOT_FOUND = refusal(404, "report-not-found", "There is no such report. It may have been erased.");
export const PUPIL_NOT_FOUND = refusal(404, "pupil-not-found", "There are no results for that pupil.");

type FindList = (id: string) => WordList | undefined;

/** All that a request about reports or homework may use of its room. */
export interface Classroom extends Pick<RuleContext, "now" | "random"> {
  room: Room;
  store: ReportStore;
  findList: FindList;
}

export function fileWord(store: ReportStore, marked: MarkedWord, now: number): void {
  const { word, listWords, isWithdrawn, marks } = marked;
  const before = store.find(marked.report.id)?.report;
  const { words = listWords, asked = [] } = before ?? {};
  store.save(
    {
      ...marked.report,
      words: words.some((listed) => listed.word === word.word) ? words : [...words, word],
      asked: isWithdrawn ? asked : [...asked, word.word],
    },
    now,
  );
  if (!before) store.keepLatestScrambles(LIMITS.scrambleReports);
  const pupils = new Map(store.pupils(marked.report.id).map((pupil) => [pupil.id, pupil]));
  for (const { name, nameKey, mark } of marks) {
    const id = pupilIdOf(nameKey);
    const earlier = pupils.get(id)?.marks;
    // The word's own state says as much, which saves a row.
    const isImplied = mark.outcome === (isWithdrawn ? "not-asked" : "absent");
    if (earlier && isImplied) continue;
    const own = [...(earlier ?? []), ...(isImplied ? [] : [{ word: word.word, mark }])];
    store.savePupil(marked.report.id, { id, name, marks: own });
  }
}

function listOf({ report: { kind, listId } }: ReportRow, findList: FindList): WordList | undefined {
  return kind === "homework" && listId ? findList(listId) : undefined;
}

export function readSummaries({ store, findList }: Classroom): ReportSummary[] {
  return store.all().map((row) => summaryOf(row, store.pupilCount(row.report.id), listOf(row, findList)));
}

export function readReport({ store, findList }: Classroom, id: string): Report | Refusal {
  const row = store.find(id);
  return row ? reportOf(row, store.pupils(id), listOf(row, findList)) : REPORT_NOT_FOUND;
}

/** As many as one reply should hold, since the room does nothing else meanwhile. `next` is the first that is left out. */
export function readReports(
  { store, findList }: Classroom,
  fromId: string | undefined,
): { reports: Report[]; next?: string } | Refusal {
  const rows = store.all();
  const from = fromId === undefined ? 0 : rows.findIndex(({ report }) => report.id === fromId);
  if (from === -1) return REPORT_NOT_FOUND;
  const reports: Report[] = [];
  let markCount = 0;
  for (const row of rows.slice(from)) {
    if (markCount >= LIMITS.marksPerReply) return { reports, next: row.report.id };
    const report = reportOf(row, store.pupils(row.report.id), listOf(row, findList));
    reports.push(report);
    markCount += report.wordCount * report.pupilCount;
  }
  return { reports };
}
