// A list's homework: its link, and what a pupil who has the link can do. None of it touches a seat, a socket or a game.
import type { Homework } from "../../protocol/homework.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { WordList } from "../../protocol/pack.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { ReportSummary } from "../../protocol/reports.ts";
import type { HomeworkRequest } from "../../protocol/schemas/homework.ts";
import { hashSecret, newSecret } from "../../secrets.ts";
import { checkName } from "../../words/names.ts";
import { DURATIONS_MS } from "../rules/clock.ts";
import { TOO_MANY_REPORTS } from "../rules/marking.ts";
import { type Room, runningGame } from "../state.ts";
import { again, type Practice, progressOf, withAnswer, withTask } from "./practice.ts";
import { pupilIdOf, summaryOf, withList } from "./report.ts";
import { type Classroom, PUPIL_NOT_FOUND } from "./reports.ts";
import type { ReportStore } from "./store.ts";

export const HOMEWORK_CLOSED = refusal(
  404,
  "homework-closed",
  "This homework has been closed, or its link is not whole. Ask your teacher for the link.",
);
const NAME_TAKEN = refusal(
  409,
  "name-taken",
  "Someone has begun under that name on another device. If it was you, carry on there, or ask your teacher to let you move. If not, add a letter of your last name.",
);
const CLASS_FULL = refusal(
  409,
  "homework-full",
  `This homework has ${LIMITS.homeworkPupils} pupils, which is all it takes. Ask your teacher to clear any names that don’t belong.`,
);

const TOO_MANY_NAMES = refusal(
  409,
  "too-many-names",
  `This device has begun this homework under ${LIMITS.namesPerDevice} names. Carry on under one of them, or ask your teacher.`,
);
export const TEST_IS_ON = refusal(
  409,
  "test-running",
  "There is a test on these words. The homework opens when it is over.",
);

/** True while a test asks any of a list's words, which its homework would give away. */
function isBeingTested(room: Room, { words }: WordList): boolean {
  if (runningGame(room)?.report?.kind !== "test" || room.settings.pack !== "custom") return false;
  const tested = new Set(room.customPack.map(({ word }) => word));
  return words.some(({ word }) => tested.has(word));
}

/** Homework that is open already keeps its link. One that was closed gets a new link, and keeps its results. */
export function openHomework(store: ReportStore, list: WordList, now: number): ReportSummary | Refusal {
  const before = store.homeworkOfList(list.id)?.report;
  if (!before && (store.summary()?.count ?? 0) >= LIMITS.reportsPerRoom) return TOO_MANY_REPORTS;
  const fresh = { ...list, id: `homework-${list.id}`, kind: "homework", listId: list.id, startedAt: now } as const;
  const report = withList({ ...fresh, words: [], ...before, link: before?.link ?? newSecret() }, list);
  store.save(report, now);
  return summaryOf({ report, updatedAt: now }, store.pupilCount(report.id), list);
}

/** The report keeps the list's words as they are now, in case the list then goes. */
export function closeHomework(store: ReportStore, list: WordList): void {
  const row = store.homeworkOfList(list.id);
  if (row) store.save(withList({ ...row.report, link: undefined }, list), row.updatedAt);
}

export function freePupil(store: ReportStore, reportId: string, pupilId: string): Refusal | undefined {
  const pupil = store.pupil(reportId, pupilId);
  if (!pupil?.practice) return PUPIL_NOT_FOUND;
  store.savePupil(reportId, { ...pupil, practice: { ...pupil.practice, isFreed: true } });
}

/** A name alone is no way into another pupil's work. Undefined for a device that has none here. */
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

/** One for an earlier step, sent again or from another tab, changes nothing, and is told how things stand. */
function applied(request: HomeworkRequest, practice: Practice, list: WordList): Practice {
  if (!("step" in request) || request.step !== practice.step) return practice;
  return request.type === "answer" ? withAnswer(practice, list, request) : again(practice);
}

export function doHomework(
  { room, store, findList, now, random }: Classroom,
  link: string,
  request: HomeworkRequest,
): Homework | Refusal {
  const row = store.homeworkOfLink(link);
  const list = row && findList(row.report.listId ?? "");
  if (!row || !list) return HOMEWORK_CLOSED;
  if (isBeingTested(room, list)) return TEST_IS_ON;
  const homework = { name: list.name, language: list.language, wordCount: list.words.length };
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
    // So that most answers write one row.
    if (now - row.updatedAt >= DURATIONS_MS.freshness) store.save(row.report, now);
  }
  return { ...homework, pupil: progressOf(name, practice, list) };
}
