// All that the key's holder can do in the classroom: keep lists and a class list, set homework, and read and erase reports.
import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { say } from "../messages/say.ts";
import type { ClassList, PupilPage } from "../protocol/class.ts";
import type { Level } from "../protocol/levels.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type ListLabel, type ListSummary, listName, type WordList } from "../protocol/pack.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { Report, ReportSummary } from "../protocol/reports.ts";
import type { NewPupils } from "../protocol/schemas/homework.ts";
import { text } from "../protocol/text.ts";
import type { Worksheet } from "../protocol/worksheet.ts";
import { configure, withList } from "../room/rules/setup.ts";
import { type Pupil, type Room, runningGame } from "../room/state.ts";
import { checkName } from "../words/names.ts";
import { addPupils, asListed, changePupil, replaceCard, replaceKey } from "./class-list.ts";
import { readClassNames } from "./class-names.ts";
import type { Visit } from "./classroom.ts";
import { eraseClass, eraseFromReport, erasePupils, eraseReport, PUPIL_NOT_FOUND, REPORT_NOT_FOUND } from "./erasing.ts";
import { closeHomework, openHomework } from "./homework.ts";
import type { ListStore } from "./list-store.ts";
import { marksOf, reportOf, summaryOf, withClass } from "./report.ts";
import type { ReportRow, ReportStore } from "./report-store.ts";
import { historyOf, pageOf, termOf } from "./term.ts";
import { worksheetOf } from "./worksheet.ts";

const LIST_NOT_FOUND = refusal(404, "list-not-found", text("refusal.listNotFound"));
const TOO_MANY_LISTS = refusal(409, "too-many-lists", text("refusal.tooManyLists", { most: LIMITS.listsPerRoom }));

/** One request's methods. A refusal writes nothing. */
export class Teacher {
  readonly #visit: Visit;
  readonly #lists: ListStore;
  readonly #reports: ReportStore;

  constructor(visit: Visit) {
    this.#visit = visit;
    this.#lists = visit.classroom.lists;
    this.#reports = visit.classroom.reports;
  }

  lists(): ListSummary[] {
    return this.#lists
      .labels()
      .map((list) => ({ ...this.#named(list), inPlay: list.id === this.#visit.room.list?.id }));
  }

  list(id: string): WordList | Refusal {
    const list = this.#lists.find(id);
    return list ? this.#named(list) : LIST_NOT_FOUND;
  }

  worksheet(id: string, part: number): Worksheet | Refusal {
    const list = this.list(id);
    return isRefusal(list) ? list : worksheetOf(list, part, this.#visit.random);
  }

  /** Unless the caller says, the list goes into play if no game is running. One that is sent again is kept once. */
  addList(list: Omit<WordList, "id">, putsInPlay = !runningGame(this.#visit.room)): WordList | Refusal {
    const labels = this.#lists.labels();
    const same = labels
      .filter(({ name, language }) => name === list.name && language === list.language)
      .find(({ id }) => isDeepStrictEqual(this.#lists.find(id)?.words, list.words));
    if (!same && labels.length >= LIMITS.listsPerRoom) return TOO_MANY_LISTS;
    // Ids are random, so that a deleted list's never comes to mean another.
    return this.#saveList({ id: same?.id ?? randomBytes(6).toString("hex"), ...list }, putsInPlay);
  }

  changeList(id: string, changes: Partial<WordList>, putsInPlay: boolean): WordList | Refusal {
    const list = this.#lists.find(id);
    return list ? this.#saveList({ ...list, ...changes }, putsInPlay) : LIST_NOT_FOUND;
  }

  /** If the list was in play, the newest other one takes its place. */
  deleteList(id: string): Refusal | undefined {
    const { room } = this.#visit;
    const list = this.#lists.find(id);
    if (!list) return LIST_NOT_FOUND;
    const newest = this.#lists.labels().find((other) => other.id !== id);
    const next = room.list?.id === id ? withList(room, newest && this.#lists.find(newest.id)) : room;
    if (isRefusal(next)) return next;
    closeHomework(this.#reports, list);
    this.#lists.delete(id);
    return this.#save(next);
  }

  openHomework(listId: string): ReportSummary | Refusal {
    const { room, now } = this.#visit;
    const list = this.#lists.find(listId);
    const row = list ? openHomework(this.#reports, list, now) : LIST_NOT_FOUND;
    if (isRefusal(row)) return row;
    this.#save({ ...room, lastUsedAt: now });
    return this.#summaryOf(row);
  }

  closeHomework(listId: string): Refusal | undefined {
    const list = this.#lists.find(listId);
    if (!list) return LIST_NOT_FOUND;
    closeHomework(this.#reports, list);
  }

  /** Lets the next device that gives this pupil's name carry on with their homework. */
  freePupil(reportId: string, pupilId: string): Refusal | undefined {
    const pupil = this.#reports.pupil(reportId, pupilId);
    if (!pupil?.practice) return PUPIL_NOT_FOUND;
    this.#reports.savePupil(reportId, { ...pupil, practice: { ...pupil.practice, isFreed: true } });
  }

  summaries(): { reports: ReportSummary[] } {
    return { reports: this.#reports.all().map((row) => this.#summaryOf(row)) };
  }

  report(id: string): Report | Refusal {
    const row = this.#reports.find(id);
    return row ? this.#reportOf(row) : REPORT_NOT_FOUND;
  }

  /** As many reports as one reply should hold, since the room does nothing else meanwhile. `next` is the first left out. */
  reports(fromId?: string): { reports: Report[]; next?: string } | Refusal {
    const rows = this.#reports.all();
    const from = fromId === undefined ? 0 : rows.findIndex(({ report }) => report.id === fromId);
    if (from === -1) return REPORT_NOT_FOUND;
    const reports: Report[] = [];
    let markCount = 0;
    for (const row of rows.slice(from)) {
      if (markCount >= LIMITS.marksPerReply) return { reports, next: row.report.id };
      const report = this.#reportOf(row);
      reports.push(report);
      markCount += report.wordCount * report.pupilCount;
    }
    return { reports };
  }

  eraseReport(id: string): Refusal | undefined {
    return this.#save(eraseReport(this.#visit.room, this.#reports, id));
  }

  eraseFromReport(pupilIds: string[], reportId: string): Refusal | undefined {
    return this.#save(eraseFromReport(this.#visit.room, this.#reports, pupilIds, reportId));
  }

  erasePupils(pupilIds: string[]): Refusal | undefined {
    return this.#save(erasePupils(this.#visit.room, this.#reports, pupilIds));
  }

  classList(): ClassList {
    return this.#classListOf(this.#visit.room);
  }

  nameClass(typed: string): ClassList | Refusal {
    const checked = checkName(typed, LIMITS.listNameLength);
    return this.#saveClass(
      isRefusal(checked) ? checked : { ...this.#visit.room, className: checked.name, hasBeenUsed: true },
    );
  }

  /** Adds pupils to the class list, or in a dry run shows the list that they would make. */
  addPupils(request: NewPupils): ClassList | Refusal {
    const names = readClassNames(request.names);
    const next = isRefusal(names) ? names : addPupils(this.#visit.room, names, request, this.#visit);
    return request.dryRun && !isRefusal(next) ? this.#classListOf(next) : this.#saveClass(next);
  }

  /** `earlierId` names results from before the class list, which become this pupil's. */
  changePupil(
    id: string,
    { earlierId, ...changes }: { name?: string; tier?: Level; earlierId?: string },
  ): ClassList | Refusal {
    const pupil = this.#pupil(id);
    const next = pupil ? changePupil(this.#visit.room, pupil, changes) : PUPIL_NOT_FOUND;
    if (isRefusal(next) || earlierId === undefined) return this.#saveClass(next);
    const earlier = this.#pupil(earlierId) ? [] : historyOf(this.#visit, earlierId);
    if (earlier.length === 0) return PUPIL_NOT_FOUND;
    // Homework that was begun under a name and again by card has two rows. The one with more marks is kept.
    for (const { report, pupil: typed } of earlier) {
      const own = this.#reports.pupil(report.id, id);
      if (own) this.#reports.erasePupils([marksOf(own).size > marksOf(typed).size ? earlierId : id], report.id);
    }
    this.#reports.joinPupil(earlierId, id);
    return this.#saveClass(next);
  }

  replaceCard(id: string): ClassList | Refusal {
    const pupil = this.#pupil(id);
    return this.#saveClass(pupil ? replaceCard(this.#visit.room, pupil, this.#visit.random) : PUPIL_NOT_FOUND);
  }

  replaceKey(hostKeyHash: string): Refusal | undefined {
    return this.#save(replaceKey(this.#visit.room, hostKeyHash, this.#visit.now));
  }

  async termJson(): Promise<string> {
    return JSON.stringify(await termOf(this.#visit));
  }

  pupilPage(id: string): PupilPage | Refusal {
    const history = historyOf(this.#visit, id);
    const name = this.#pupil(id)?.name ?? history.at(-1)?.pupil.name;
    return name === undefined ? PUPIL_NOT_FOUND : pageOf(this.#visit, name, history);
  }

  /** Ends the year: every pupil and every report goes, and the lists stay. */
  eraseClass(): Refusal | undefined {
    return this.#save(eraseClass(this.#visit.room, this.#reports));
  }

  #named<List extends ListLabel>(list: List): List {
    return { ...list, name: say(listName(list), this.#visit.language) };
  }

  #summaryOf(row: ReportRow): ReportSummary {
    const { classroom, language } = this.#visit;
    return summaryOf(row, this.#reports.pupilCount(row.report.id), classroom.listOf(row.report), language);
  }

  #reportOf(row: ReportRow): Report {
    const { room, classroom, language } = this.#visit;
    return reportOf(
      row,
      withClass(this.#reports.pupils(row.report.id), row, room.pupils),
      classroom.listOf(row.report),
      language,
    );
  }

  #pupil(id: string): Pupil | undefined {
    return this.#visit.room.pupils?.find((pupil) => pupil.id === id);
  }

  #classListOf({ className, pupils = [] }: Room): ClassList {
    const ids = new Set(pupils.map(({ id }) => id));
    return {
      name: className,
      pupils: pupils.map(asListed),
      earlier: this.#reports.everyPupil().filter(({ id }) => !ids.has(id)),
    };
  }

  #saveClass(room: Room | Refusal): ClassList | Refusal {
    return isRefusal(room) ? room : (this.#save(room) ?? this.#classListOf(room));
  }

  #saveList(list: WordList, putsInPlay: boolean): WordList | Refusal {
    const { room, now } = this.#visit;
    const listed = putsInPlay || room.list?.id === list.id ? withList(room, list) : room;
    const next = putsInPlay && !isRefusal(listed) ? configure(listed, { pack: "custom" }) : listed;
    if (isRefusal(next)) return next;
    this.#lists.save(list);
    this.#save({ ...next, hasBeenUsed: true, lastUsedAt: now });
    return this.#named(list);
  }

  #save(room: Room | Refusal): Refusal | undefined {
    if (isRefusal(room)) return room;
    this.#visit.save({ ...room, reports: this.#reports.summary() });
  }
}
