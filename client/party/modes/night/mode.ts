import { t } from "../../../ui/text.ts";
import { gameOf } from "../../games/registry.ts";
import { ReportsLink } from "../lesson/classroom-link.tsx";
import type { Mode } from "../mode.ts";
import { single } from "../single/mode.ts";
import { NightPlan } from "./plan.tsx";

/** Several games in turn, and then a finale that decides the night. */
export const night: Mode = {
  ...single,
  summary: (room) =>
    room.minutes && room.totalQuestions > 0
      ? t("night.summary", { game: t("night.name"), count: room.minutes })
      : single.summary(room),
  roundName: (round) => (round.finale && !round.warmUp ? t("night.finale") : single.roundName(round)),
  leadInNews: (leadIn) =>
    leadIn.finale ? t("night.getReadyForFinale", { game: gameOf(leadIn.gameType).name }) : single.leadInNews(leadIn),
  offers: (setting) => setting !== "totalQuestions",
  Plan: NightPlan,
  HostLinks: (props) => (props.room.settings.spellingList ? ReportsLink(props) : null),
};
