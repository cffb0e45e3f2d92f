// A list's homework: its link, and what a pupil who has the link can do. None of it touches a seat, a socket or a game.
import { say } from "../messages/say.ts";
import { lessonOf } from "../modes/lesson/marking.ts";
import { TOO_MANY_REPORTS } from "../modes/lesson/test.ts";
import type { Homework } from "../protocol/homework.ts";
import { LIMITS } from "../protocol/limits.ts";
import { listName, type WordList } from "../protocol/pack.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { HomeworkRequest } from "../protocol/schemas/homework.ts";
import { text } from "../protocol/text.ts";
import { DURATIONS_MS } from "../room/rules/clock.ts";
import { expiresAt } from "../room/rules/setup.ts";
import { type Room, runningGame } from "../room/state.ts";
import { hashSecret, newSecret } from "../secrets.ts";
import { checkName } from "../words/names.ts";
import type { Visit } from "./classroom.ts";
import { again, type Practice, progressOf, withAnswer, withTask } from "./practice.ts";
import { followingList, pupilIdOf } from "./report.ts";
import type { ReportRow, ReportStore } from "./report-store.ts";

export const HOMEWORK_CLOSED = refusal(404, "homework-closed", text("refusal.homeworkClosed"));
const NAME_TAKEN = refusal(409, "name-taken", text("refusal.homeworkNameTaken"));
const CLASS_FULL = refusal(409, "homework-full", text("refusal.homeworkFull", { most: LIMITS.homeworkPupils }));
const TOO_MANY_NAMES = refusal(409, "too-many-names", text("refusal.homeworkNames", { most: LIMITS.namesPerDevice }));
const TEST_IS_ON = refusal(409, "test-running", text("refusal.testIsOn"));

/** True while a test asks any of a list's words, which its homework would give away. */
function isBeingTested(room: Room, { words }: WordList): boolean {
  if (lessonOf(runningGame(room)).report?.kind !== "test" || room.settings.pack !== "custom") return false;
  const tested = new Set(room.customPack.map(({ word }) => word));
  return words.some(({ word }) => tested.has(word));
}

/** Homework that is open already keeps its link. One that was closed gets a new link, and keeps its results. */
export function openHomework(store: ReportStore, list: WordList, now: number): ReportRow | Refusal {
  const before = store.homeworkOfList(list.id)?.report;
  if (!before && (store.summary()?.count ?? 0) >= LIMITS.reportsPerRoom) return TOO_MANY_REPORTS;
  const fresh = { ...list, id: `homework-${list.id}`, kind: "homework", listId: list.id, startedAt: now } as const;
  const report = followingList({ ...fresh, words: [], ...before, link: before?.link ?? newSecret() }, list);
  store.save(report, now);
  return { report, updatedAt: now };
}

/** The report keeps the list's words as they are now, in case the list then goes. */
export function closeHomework(store: ReportStore, list: WordList): void {
  const row = store.homeworkOfList(list.id);
  if (row) store.save(followingList({ ...row.report, link: undefined }, list), row.updatedAt);
}

/** The work that this device has under a name, or may begin. A name alone is no way into another pupil's work. */
function practiceFor(
  request: HomeworkRequest,
  held: Practice | undefined,
  whyNoSpace: (tokenHash: string) => Refusal | undefined,
): Practice | Refusal | undefined {
  const tokenHash = hashSecret(request.pupil?.token ?? "");
  if (held?.tokenHash === tokenHash) return held;
  if (request.type !== "begin") return undefined;
  if (held) return held.isFreed ? { ...held, tokenHash, isFreed: undefined } : NAME_TAKEN;
  return whyNoSpace(tokenHash) ?? { tokenHash, step: 1, words: [] };
}

/** Applies a request. One for an earlier step, sent again or from another tab, changes nothing. */
function applied(request: HomeworkRequest, practice: Practice, list: WordList): Practice {
  if (!("step" in request) || request.step !== practice.step) return practice;
  return request.type === "answer" ? withAnswer(practice, list, request) : again(practice);
}

export function doHomework(
  { room, classroom, now, random, language, save }: Visit,
  link: string,
  request: HomeworkRequest,
): Homework | Refusal {
  const store = classroom.reports;
  const row = store.homeworkOfLink(link);
  const list = row && classroom.lists.find(row.report.listId ?? "");
  if (!row || !list) return HOMEWORK_CLOSED;
  if (isBeingTested(room, list)) return TEST_IS_ON;
  const homework = { name: say(listName(list), language), language: list.language, wordCount: list.words.length };
  if (!request.pupil) return homework;
  const checked = checkName(request.pupil.name);
  if (isRefusal(checked)) return checked;

  const reportId = row.report.id;
  const id = pupilIdOf(checked.key);
  const { name = checked.name, practice: held } = store.pupil(reportId, id) ?? {};
  const own = practiceFor(request, held, (tokenHash) => {
    if (store.nameCountOf(tokenHash, reportId) >= LIMITS.namesPerDevice) return TOO_MANY_NAMES;
    return store.pupilCount(reportId) >= LIMITS.homeworkPupils ? CLASS_FULL : undefined;
  });
  if (!own || isRefusal(own)) return own ?? homework;
  const practice = withTask(applied(request, own, list), list, random);
  if (practice !== held) {
    store.savePupil(reportId, { id, name, practice });
    // The report and the room are touched only now and then, so that most answers write one row.
    if (now - row.updatedAt >= DURATIONS_MS.freshness) store.save(row.report, now);
    if (!room.preview && expiresAt(room) <= now + DURATIONS_MS.report) save({ ...room, lastUsedAt: now });
  }
  return { ...homework, pupil: progressOf(name, practice, list) };
}
