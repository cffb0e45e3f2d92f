// A room's lists, reports and homework. They live in the room's own database, so that a mark and the room commit together.

import { UNFILED_REPORT_ID } from "../migrations/room-3.ts";
import { lessonOf, type MarkedWord, markWord, reportWordOf } from "../modes/lesson/marking.ts";
import type { Reschedule } from "../profile/schedule.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { WordList } from "../protocol/pack.ts";
import type { RuleContext } from "../room/context.ts";
import { DURATIONS_MS } from "../room/rules/clock.ts";
import { type Room, runningGame } from "../room/state.ts";
import { withoutReport } from "./erasing.ts";
import { ListStore } from "./list-store.ts";
import { pupilIdOf } from "./report.ts";
import { ReportStore, type StoredReport } from "./report-store.ts";

/** What a teacher's or a pupil's request may use of its room. */
export interface Visit extends Pick<RuleContext, "now" | "random"> {
  room: Room;
  classroom: Classroom;
  /** The language of the caller's screens. */
  language: string;
  reschedule: Reschedule;
  /** Stores the room as the request has left it, and tells its sockets. */
  save(room: Room): void;
}

export class Classroom {
  readonly lists: ListStore;
  readonly reports: ReportStore;

  /** Makes the tables, if they are not there. A room that only plays games never gets this far. */
  constructor(sql: SqlStorage) {
    this.lists = new ListStore(sql);
    this.reports = new ReportStore(sql);
  }

  /** The list that a report follows: homework's, for as long as there is one. */
  listOf({ kind, listId = "" }: StoredReport): WordList | undefined {
    return kind === "homework" ? this.lists.find(listId) : undefined;
  }

  /** Files the words that have just been marked, erases reports that are too old, and gives the room as it must then be. */
  file(room: Room, words: readonly MarkedWord[], now: number): Room {
    for (const word of words) this.#fileWord(word, now);
    const staleAt = now - DURATIONS_MS.report;
    if ((room.reports?.oldestAt ?? now) > staleAt) return { ...room, reports: this.reports.summary() };
    this.reports.eraseUntouchedSince(staleAt);
    const isKept = runningGame(room) || this.reports.find(lessonOf(room.game).report?.id ?? "");
    return { ...(isKept ? room : withoutReport(room)), reports: this.reports.summary() };
  }

  /**
   * Takes in what an earlier release kept only in the room: its one list, and the rounds of a spelling list that had no
   * lasting report. That release kept no wrong tries, so each solve counts as a first try.
   */
  adopt({ isMigrating: _, ...room }: Room, now: number): Room {
    const { list, customPack, game } = room;
    if (list && !this.lists.find(list.id)) this.lists.save({ ...list, words: customPack });
    const isUnfiled = game && lessonOf(game).report?.id === UNFILED_REPORT_ID && !this.reports.find(UNFILED_REPORT_ID);
    const words = isUnfiled ? game.rounds.flatMap((round) => (round.result && markWord(room, game, round)) || []) : [];
    return this.file(room, words, now);
  }

  #fileWord({ report, word, listWords, isWithdrawn, marks }: MarkedWord, now: number): void {
    const before = this.reports.find(report.id)?.report;
    const { words = listWords.map(reportWordOf), asked = [] } = before ?? {};
    const listed = words.some((other) => other.word === word.word) ? words : [...words, word];
    this.reports.save({ ...report, words: listed, asked: isWithdrawn ? asked : [...asked, word.word] }, now);
    if (!before) this.reports.keepLatestScrambles(LIMITS.scrambleReports);
    const knownIds = this.reports.pupilIds(report.id);
    for (const { name, nameKey, mark } of marks) {
      const pupil = { id: pupilIdOf(nameKey), name };
      // A pupil with no mark for a word was absent, or not asked, so those marks need no write.
      const isImplied = mark.outcome === (isWithdrawn ? "not-asked" : "absent");
      if (!isImplied) this.reports.addMark(report.id, pupil, { word: word.word, mark });
      else if (!knownIds.includes(pupil.id)) this.reports.savePupil(report.id, { ...pupil, marks: [] });
    }
  }
}
