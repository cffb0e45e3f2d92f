import { spelled } from "../../../ui/announce.ts";
import { t } from "../../../ui/text.ts";
import { choiceOf } from "../../games/registry.ts";
import type { Mode } from "../mode.ts";
import { single } from "../single/mode.ts";
import { ClassroomLink, ReportsLink } from "./classroom-link.tsx";

/** A spelling list played as a game, for points, which also leaves a report. */
export const practice: Mode = {
  ...single,
  caption: (me) => (me.teacher ? t("lesson.teacher") : single.caption(me)),
  heldUp: ({ awaitsTeacher }) =>
    awaitsTeacher ? { phone: t("lesson.awaitsTeacher"), tv: t("lesson.awaitsTeacherOnTv") } : undefined,
  HostLinks: ReportsLink,
};

/** A spelling test. It ranks nobody and earns no stars, and its rounds are called words. */
export const test: Mode = {
  ...practice,
  summary(room) {
    const { settings, totalQuestions: count, list } = room;
    if (count === 0) return single.summary(room);
    const source = (settings.pack === "custom" && list?.name) || t(`pack.${settings.pack}.inSentence`);
    return t("lesson.summary", { game: choiceOf(settings.gameType).name, count, list: source });
  },
  roundName: ({ questionNumber: number, totalQuestions: total }) => t("lesson.wordOf", { number, total }),
  caption: (me) => (me.teacher ? practice.caption(me) : t("lesson.pupil")),
  labels: { round: t("lesson.word"), next: t("lesson.nextWord"), last: t("lesson.finish"), again: t("lesson.newTest") },
  resultsNews: ({ answers }) =>
    answers.map(({ answer }) => t("lesson.isSpelt", { word: answer, letters: spelled(answer) })).join(""),
  endNews: () => t("lesson.over"),
  offers(setting, { pack }) {
    // A class's own list is asked whole, and of everyone.
    if (setting === "totalQuestions" || setting === "tier") return pack !== "custom";
    return !["teams", "help", "reactions"].includes(setting);
  },
  isCalm: true,
  HostLinks: ({ session, room }) => (room.phase === "lobby" ? <ClassroomLink session={session} /> : null),
};
