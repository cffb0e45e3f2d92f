// A list's homework: its link, and what a pupil who has the link can do. None of it touches a seat, a socket or a game.
import { say } from "../messages/say.ts";
import { lessonOf } from "../modes/lesson/marking.ts";
import { TOO_MANY_REPORTS } from "../modes/lesson/test.ts";
import type { CardHolder } from "../protocol/class.ts";
import type { Homework } from "../protocol/homework.ts";
import { LIMITS } from "../protocol/limits.ts";
import { listName, type WordList } from "../protocol/pack.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import type { HomeworkRequest } from "../protocol/schemas/homework.ts";
import { text } from "../protocol/text.ts";
import { CARD_NEEDED, pupilWithCard, WRONG_CARD } from "../room/rules/cards.ts";
import { DURATIONS_MS } from "../room/rules/clock.ts";
import { expiresAt } from "../room/rules/setup.ts";
import { type Room, runningGame } from "../room/state.ts";
import { hashSecret, newSecret } from "../secrets.ts";
import { checkName } from "../words/names.ts";
import type { Visit } from "./classroom.ts";
import { again, type Practice, progressOf, withAnswer, withReview, withTask } from "./practice.ts";
import { withRace, withRaceTime } from "./race.ts";
import { followingList, pupilIdOf } from "./report.ts";
import type { ReportRow, ReportStore, StoredPupil } from "./report-store.ts";
import { historyOf, wordsDue } from "./term.ts";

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

/** What a pupil's card opens. Each `url` is only the link's secret, since the room does not know its site. */
export function cardHolderOf({ room, classroom, language }: Visit, card: string): CardHolder | Refusal {
  const pupil = pupilWithCard(room, card);
  if (!pupil) return WRONG_CARD;
  const homework = classroom.reports.all().flatMap(({ report }) => {
    const list = report.link && classroom.listOf(report);
    return list ? { name: say(listName(list), language), url: report.link ?? "" } : [];
  });
  return { name: pupil.name, className: room.className, homework };
}

type Sender = NonNullable<HomeworkRequest["pupil"]>;

/** A pupil's row in this homework, with their work if they have begun it or are beginning now. */
type Work = StoredPupil & { held?: Practice };

/** A card opens its pupil's work on any device. Their missed words and their best race come along from earlier weeks. */
function workByCard(visit: Visit, card: string, reportId: string, list: WordList): Work | Refusal {
  const pupil = pupilWithCard(visit.room, card);
  if (!pupil) return WRONG_CARD;
  const { id, name } = pupil;
  const held = visit.classroom.reports.pupil(reportId, id)?.practice;
  if (held) return { id, name, held, practice: held };
  const history = historyOf(visit, id);
  const due = wordsDue(visit, history, list.language).filter(
    ({ word }) => !list.words.some((own) => own.word === word),
  );
  const paces = history.flatMap(({ pupil: past }) => past.practice?.bestMsPerLetter ?? []);
  const earlier = {
    review: due.slice(0, LIMITS.reviewWords),
    bestMsPerLetter: paces.length > 0 ? Math.min(...paces) : undefined,
  };
  return { id, name, practice: { tokenHash: "", step: 1, words: [], startedAt: visit.now, ...earlier } };
}

/** With no class list, work belongs to the device that began it. A name alone is no way into another pupil's. */
function workByName(
  { room, classroom, now }: Visit,
  sender: Extract<Sender, { name: string }>,
  reportId: string,
  begins: boolean,
): Work | Refusal {
  if (room.pupils) return CARD_NEEDED;
  const checked = checkName(sender.name);
  if (isRefusal(checked)) return checked;
  const store = classroom.reports;
  const [id, tokenHash] = [pupilIdOf(checked.key), hashSecret(sender.token)];
  const { name = checked.name, practice: held } = store.pupil(reportId, id) ?? {};
  if (held?.tokenHash === tokenHash) return { id, name, held, practice: held };
  if (!begins) return { id, name };
  if (held) return held.isFreed ? { id, name, held, practice: { ...held, tokenHash, isFreed: undefined } } : NAME_TAKEN;
  if (store.nameCountOf(tokenHash, reportId) >= LIMITS.namesPerDevice) return TOO_MANY_NAMES;
  if (store.pupilCount(reportId) >= LIMITS.homeworkPupils) return CLASS_FULL;
  return { id, name, practice: { tokenHash, step: 1, words: [], startedAt: now } };
}

/** Applies a request. One for an earlier step, sent again or from another tab, changes nothing. */
function applied(request: HomeworkRequest, practice: Practice, list: WordList): Practice {
  if (!("step" in request) || request.step !== practice.step) return practice;
  if (request.type === "raced") return withRaceTime(practice, request.ms);
  return request.type === "answer" ? withAnswer(practice, list, request) : again(practice);
}

/** The room with what a pupil's work has just earned. It is the same room unless that, or its expiry, needs a write. */
function withStars(room: Room, before: Practice | undefined, { star }: Practice, now: number): Room {
  if (star === before?.star)
    return room.preview || expiresAt(room) > now + DURATIONS_MS.report ? room : { ...room, lastUsedAt: now };
  const { stars, goldStars } = room.history;
  const earned = { stars: stars + Number(!before?.star), goldStars: goldStars + Number(star === "gold") };
  return { ...room, lastUsedAt: now, history: { ...room.history, ...earned } };
}

export function doHomework(visit: Visit, link: string, request: HomeworkRequest): Homework | Refusal {
  const { room, classroom, now, random, language } = visit;
  const store = classroom.reports;
  const row = store.homeworkOfLink(link);
  const list = row && classroom.listOf(row.report);
  if (!row || !list) return HOMEWORK_CLOSED;
  if (isBeingTested(room, list)) return TEST_IS_ON;
  const homeworkOf = ({ history: { stars, goldStars } }: Room): Homework => {
    const about = { name: say(listName(list), language), language: list.language, wordCount: list.words.length };
    return { ...about, needsCard: room.pupils && true, stars, goldStars };
  };
  const { pupil: sender } = request;
  if (!sender) return homeworkOf(room);
  const reportId = row.report.id;
  const work =
    "card" in sender
      ? workByCard(visit, sender.card, reportId, list)
      : workByName(visit, sender, reportId, request.type === "begin");
  if (isRefusal(work)) return work;
  const { id, name, held } = work;
  if (!work.practice) return homeworkOf(room);
  const own = withReview(list, work.practice);
  if (own !== list && isBeingTested(room, own)) return TEST_IS_ON;

  const practice = withRace(withTask(applied(request, work.practice, own), own, random), list, random);
  const next = practice === held ? room : withStars(room, held, practice, now);
  if (practice !== held) {
    store.savePupil(reportId, { id, name, practice });
    // The report is touched only now and then, so that most answers write one row.
    if (now - row.updatedAt >= DURATIONS_MS.freshness) store.save(row.report, now);
  }
  if (next !== room) visit.save(next);
  return { ...homeworkOf(next), pupil: progressOf(name, practice, own) };
}
