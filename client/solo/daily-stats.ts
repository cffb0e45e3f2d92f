import type { Stats } from "../../src/protocol/profile.ts";
import { callApi } from "../net/api.ts";
import { localDate } from "../ui/format.ts";
import { t } from "../ui/text.ts";
import type { NamedFigures } from "./game-panel.tsx";

/** A profile's stats as of this device's date and hour, which decide whether its streak still stands. */
export function fetchStats(token: string, now = new Date()): Promise<Stats> {
  return callApi("GET", `/api/user/stats?today=${localDate(now)}&hour=${now.getHours()}`, { token });
}

export function dailyFigures({ played, won, streak, bestStreak }: Stats["ghotidle"]): NamedFigures {
  return [
    [t("ghotidle.gamesPlayed"), played],
    [t("ghotidle.gamesWon"), won],
    [t("ghotidle.streakLabel"), streak],
    [t("ghotidle.bestStreak"), bestStreak],
  ];
}
