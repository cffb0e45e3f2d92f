import { theme } from "../../../themes/registry.ts";
import type { Team } from "../../../themes/theme.ts";
import { t } from "../../../ui/text.ts";

const TEAM_COLORS = ["#ffa8b4", "#a9e2ff", "#ffe699", "#b4e8ae", "#dcc2ff", "#ffc48f"];

/** Gives a team's name and emblem in the present theme, and its colour. Teams are numbered from 1. */
export function teamOf(number: number): Team & { color: string } {
  const team = theme.value.teams[number - 1] ?? { name: t("teams.numbered", { number }), emblem: "🚩" };
  return { ...team, color: TEAM_COLORS[number - 1] ?? "#fbf3df" };
}

/** Rounds a team's score, which is a mean, to one decimal. */
export function teamScore(score: number): number {
  return Math.round(score * 10) / 10;
}
