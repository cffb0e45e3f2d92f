import { t } from "../../../ui/text.ts";

interface Team {
  /** Plural, so that "the Bells win" reads well. */
  name: string;
  emblem: string;
  color: string;
}

const TEAMS: Team[] = [
  { name: t("teams.stockings"), emblem: "🧦", color: "#ffa8b4" },
  { name: t("teams.snowflakes"), emblem: "❄️", color: "#a9e2ff" },
  { name: t("teams.bells"), emblem: "🔔", color: "#ffe699" },
  { name: t("teams.pines"), emblem: "🌲", color: "#b4e8ae" },
  { name: t("teams.parcels"), emblem: "🎁", color: "#dcc2ff" },
  { name: t("teams.clementines"), emblem: "🍊", color: "#ffc48f" },
];

/** Gives a team's name, emblem and colour. Teams are numbered from 1. */
export function teamOf(number: number): Team {
  return TEAMS[number - 1] ?? { name: t("teams.numbered", { number }), emblem: "🚩", color: "#fbf3df" };
}

/** Rounds a team's score, which is a mean, to one decimal. */
export function teamScore(score: number): number {
  return Math.round(score * 10) / 10;
}
