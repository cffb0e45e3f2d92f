// A term's results: every pupil by every report, one pupil's page, and the words that they still have to learn.
import { say } from "../messages/say.ts";
import type { Reschedule, Schedule } from "../profile/schedule.ts";
import type { PupilPage, Tally, Term, TermReport } from "../protocol/class.ts";
import { baseLanguage } from "../protocol/languages.ts";
import type { PackWord } from "../protocol/pack.ts";
import { type Mark, wasAsked } from "../protocol/reports.ts";
import type { Visit } from "./classroom.ts";
import { followingList, marksOf, reviewOf } from "./report.ts";
import type { StoredPupil, StoredReport } from "./report-store.ts";

const HARDEST_SHOWN = 10;
/** More than a class of 30 has in a year. */
const ROWS_BETWEEN_PAUSES = 3000;
/** More than one homework takes, since some may be in its own list. */
const MOST_LOOKED_UP = 30;
const DAY_MS = 86_400_000;
/** A missed word is learnt once the schedule would leave it this long before asking again. */
const LEARNT_MS = 10 * DAY_MS;

type Asked = Mark & { word: string };

/** Every report, oldest first, with the words that its homework's list has now. */
function reportsOf({ classroom }: Visit): StoredReport[] {
  return classroom.reports
    .all()
    .reverse()
    .map(({ report }) => followingList(report, classroom.listOf(report)));
}

function headingOf({ id, kind, name, listId, startedAt }: StoredReport, language: string): TermReport {
  return { id, kind, name: say(name, language), listId, startedAt };
}

/** A pupil's marks for a report's own words, leaving out those that they were not asked. */
function askedOf({ words }: StoredReport, pupil: StoredPupil): Asked[] {
  const marks = marksOf(pupil);
  const asked: Asked[] = [];
  // A year has a quarter of a million marks, for which `flatMap` takes longer than reading them does.
  for (const { word, shown } of words) {
    const mark = marks.get(word);
    if (mark && wasAsked(mark)) asked.push({ word: shown, ...mark });
  }
  return asked;
}

function isRight({ outcome }: Mark): boolean {
  return outcome === "right-first-time";
}

function tallyOf(marks: readonly Asked[]): Tally {
  return { right: marks.filter(isRight).length, asked: marks.length };
}

/**
 * With no class list, its rows are the names that the reports have. A whole school's year is read with pauses, since
 * objects can share a thread, and a game's answer must not wait for it.
 */
export async function termOf(visit: Visit): Promise<Term> {
  const { room, classroom, language } = visit;
  const reports = reportsOf(visit);
  const blank = (): (Tally | null)[] => reports.map(() => null);
  const rows = new Map(room.pupils?.map(({ id, name }) => [id, { id, name, results: blank() }]));
  const words = new Map<string, Term["hardest"][number]>();
  let readSincePause = 0;
  for (const [index, report] of reports.entries()) {
    if (readSincePause >= ROWS_BETWEEN_PAUSES) {
      await scheduler.wait(1);
      readSincePause = 0;
    }
    for (const pupil of classroom.reports.pupils(report.id)) {
      readSincePause++;
      const row = rows.get(pupil.id) ?? { id: pupil.id, name: pupil.name, results: blank() };
      const marks = askedOf(report, pupil);
      if (marks.length > 0) row.results[index] = tallyOf(marks);
      rows.set(pupil.id, row);
      for (const asked of marks) {
        const count = words.get(asked.word) ?? { word: asked.word, missed: 0, asked: 0 };
        count.missed += Number(!isRight(asked));
        count.asked++;
        words.set(asked.word, count);
      }
    }
  }
  const { compare } = new Intl.Collator(language, { numeric: true });
  const hardest = [...words.values()]
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.asked - b.asked);
  return {
    reports: reports.map((report) => headingOf(report, language)),
    pupils: [...rows.values()].sort((a, b) => compare(a.name, b.name)),
    hardest: hardest.slice(0, HARDEST_SHOWN),
  };
}

/** One pupil's row in each report that has one, oldest first. */
export function historyOf(visit: Visit, pupilId: string): { report: StoredReport; pupil: StoredPupil }[] {
  return reportsOf(visit).flatMap((report) => {
    const pupil = visit.classroom.reports.pupil(report.id, pupilId);
    return pupil ? { report, pupil } : [];
  });
}

type History = ReturnType<typeof historyOf>;

export interface WordToLearn {
  word: string;
  /** With no region, since one class's lists may have `en` and `en-GB`. */
  language: string;
  /** The list in which it was missed. */
  listId?: string;
  dueAt: number;
}

/** The words that a pupil has missed and not yet learnt, soonest due first. Each mark is a review in My words' schedule. */
export function wordsToLearn(history: History, reschedule: Reschedule): WordToLearn[] {
  const cards = new Map<string, Omit<WordToLearn, "dueAt"> & { schedule: Schedule }>();
  // Homework can be done long after it was set, and the schedule needs its reviews in the order in which they happened.
  const dated = history.map((row) => ({ ...row, at: row.pupil.practice?.startedAt ?? row.report.startedAt }));
  for (const { report, pupil, at } of dated.sort((a, b) => a.at - b.at)) {
    const language = baseLanguage(report.language);
    for (const mark of [...askedOf(report, pupil), ...(reviewOf(pupil) ?? [])]) {
      const key = `${language} ${mark.word.toLowerCase()}`;
      const before = cards.get(key);
      if (!before && isRight(mark)) continue;
      const schedule = reschedule(before?.schedule ?? null, isRight(mark) ? "good" : "again", at);
      if (schedule.dueAt - at >= LEARNT_MS) cards.delete(key);
      else cards.set(key, { word: mark.word, language, listId: report.listId, ...before, schedule });
    }
  }
  return [...cards.values()]
    .map(({ schedule, ...word }) => ({ ...word, dueAt: schedule.dueAt }))
    .sort((a, b) => a.dueAt - b.dueAt);
}

/** The missed words that are due by tomorrow, with their sentences where their lists are still there. */
export function wordsDue({ classroom, now, reschedule }: Visit, history: History, language: string): PackWord[] {
  const due = wordsToLearn(history, reschedule).filter(
    (word) => word.language === baseLanguage(language) && word.dueAt <= now + DAY_MS,
  );
  return due.slice(0, MOST_LOOKED_UP).map(({ word: typed, listId = "" }) => {
    const word = typed.toLowerCase();
    return (
      classroom.lists.find(listId)?.words.find((entry) => entry.word === word) ?? {
        word,
        typed,
        hint: "",
        tier: "middle",
      }
    );
  });
}

export function pageOf(visit: Visit, name: string, history: History): PupilPage {
  const reports = history.map(({ report, pupil }) => {
    const words = askedOf(report, pupil);
    return { ...headingOf(report, visit.language), ...tallyOf(words), words, review: reviewOf(pupil) };
  });
  return { name, reports, toLearn: wordsToLearn(history, visit.reschedule).map(({ word }) => word) };
}
