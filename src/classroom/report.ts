// A stored report as its teacher reads it.

import { say } from "../messages/say.ts";
import { reportWordOf } from "../modes/lesson/marking.ts";
import { asTyped, listName, type WordList } from "../protocol/pack.ts";
import { type Mark, type PupilResults, type Report, type ReportSummary, wasAsked } from "../protocol/reports.ts";
import type { Pupil } from "../room/state.ts";
import { hashSecret } from "../secrets.ts";
import { countsOf, withReview } from "./practice.ts";
import type { ReportRow, StoredPupil, StoredReport } from "./report-store.ts";

const HARDEST_SHOWN = 5;

/** A pupil's id. It is the class list's, or else comes from their name, since seats and devices come and go over a year. */
export function pupilIdOf(nameKey: string): string {
  return nameKey.split(" ")[1] ?? hashSecret(`pupil ${nameKey}`).slice(0, 16);
}

/** Homework follows its list for as long as there is one, so a correction reaches the pupils and the report. */
export function followingList(report: StoredReport, list: WordList | undefined): StoredReport {
  if (!list) return report;
  return { ...report, name: listName(list), language: list.language, words: list.words.map(reportWordOf) };
}

/** `homeworkUrl` is only a link's secret here: the route knows the site's address. */
export function summaryOf(
  { report, updatedAt }: ReportRow,
  pupilCount: number,
  list: WordList | undefined,
  screenLanguage: string,
): ReportSummary {
  const { id, kind, listId, language, startedAt, words, link, ...rest } = followingList(report, list);
  const name = say(rest.name, screenLanguage);
  const counts = { wordCount: words.length, pupilCount };
  const homeworkUrl = list && link;
  return { id, kind, practice: kind !== "test", name, listId, language, startedAt, updatedAt, ...counts, homeworkUrl };
}

function hardestOf(words: readonly string[], pupils: readonly PupilResults[]): Report["hardest"] {
  const counts = words.map((word, index) => {
    const marks = pupils.flatMap(({ marks }) => marks[index] ?? []).filter(wasAsked);
    return { word, missed: marks.filter(({ outcome }) => outcome !== "right-first-time").length, asked: marks.length };
  });
  return counts
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.asked - b.asked)
    .slice(0, HARDEST_SHOWN);
}

export function marksOf({ marks, practice }: StoredPupil): Map<string, Mark> {
  const byWord = new Map<string, Mark>();
  for (const { word, mark } of marks ?? practice?.words ?? []) if (mark) byWord.set(word, mark);
  return byWord;
}

/** A pupil's marks for the earlier weeks' words that came back in their homework. */
export function reviewOf(pupil: StoredPupil): PupilResults["review"] {
  if (!pupil.practice?.review?.length) return undefined;
  const marks = marksOf(pupil);
  return pupil.practice.review.flatMap((entry) => {
    const mark = marks.get(entry.word);
    return mark ? { ...mark, word: asTyped(entry) } : [];
  });
}

/** A report's rows, with their names as the class list has them now, and an empty row for each pupil who has none. */
export function withClass(
  stored: readonly StoredPupil[],
  { report, updatedAt }: ReportRow,
  pupils: readonly Pupil[] = [],
): StoredPupil[] {
  const rows = new Map(stored.map((row) => [row.id, row]));
  for (const { id, name, addedAt } of pupils) {
    const row = rows.get(id);
    // Pupils who share a name then keep the class list's order.
    rows.delete(id);
    if (row || report.link || addedAt <= updatedAt) rows.set(id, { ...row, id, name });
  }
  return [...rows.values()];
}

export function reportOf(
  row: ReportRow,
  stored: readonly StoredPupil[],
  list: WordList | undefined,
  screenLanguage: string,
): Report {
  const marked = stored.map((pupil) => ({ pupil, marks: marksOf(pupil) }));
  const columns = new Map(followingList(row.report, list).words.map(({ word, shown }) => [word, shown]));

  const { compare } = new Intl.Collator(screenLanguage, { numeric: true });
  const asked = new Set(row.report.asked);
  const pupils = marked
    .map(({ pupil, marks }): PupilResults => {
      const { id, name, practice } = pupil;
      const markOf = (word: string): Mark => marks.get(word) ?? { outcome: asked.has(word) ? "absent" : "not-asked" };
      const progress = practice &&
        list && { ...countsOf(practice, withReview(list, practice)), isFreed: practice.isFreed };
      return { id, name, marks: [...columns.keys()].map(markOf), review: reviewOf(pupil), progress };
    })
    .sort((a, b) => compare(a.name, b.name));
  const words = [...columns.values()];
  const summary = summaryOf(row, pupils.length, list, screenLanguage);
  return { ...summary, wordCount: words.length, words, pupils, hardest: hardestOf(words, pupils) };
}
