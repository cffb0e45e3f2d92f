import type { JSX } from "preact";
import type { LeagueSummary } from "../../src/protocol/league.ts";
import type { RecordedGame } from "../../src/protocol/profile.ts";
import { callApi } from "../net/api.ts";
import { fetchStats } from "../solo/daily-stats.ts";
import { today } from "../solo/ghotidle/today.tsx";
import { fetchLeagues, playedLine } from "../solo/leagues/summary.ts";
import { useLoaded } from "../solo/use-loaded.ts";
import { existingProfileToken } from "../storage/profile-token.ts";
import { t } from "../ui/text.ts";
import styles from "./home.module.css";

interface Daily {
  streak: number;
  game: RecordedGame | null;
  leagues: LeagueSummary[];
}

async function fetchDaily(token: string | null, date: string): Promise<Daily | null> {
  if (!token) return null;
  const [{ ghotidle }, { game }, leagues] = await Promise.all([
    fetchStats(token),
    callApi("GET", `/api/user/games/daily/${date}`, { token }),
    fetchLeagues(token, date),
  ]);
  return { streak: ghotidle.streak, game, leagues };
}

function progressOf(game: RecordedGame | null): string {
  if (!game) return t("ghotidle.todaysIsWaiting");
  if (game.status === "playing") return t("ghotidle.finishTodays");
  return game.status === "won" ? t("ghotidle.todaysIsSolved") : t("ghotidle.todaysIsOver");
}

/** For a returning player. Its place is held while it loads, so nothing moves under a finger. */
export function YourDaily(): JSX.Element | null {
  const { value: daily } = useLoaded((token) => fetchDaily(token, today.value), today.value);
  if (!existingProfileToken()) return null;
  const [league, ...others] = daily?.leagues ?? [];
  return (
    <nav class={styles.yourDaily} aria-label={t("ghotidle.yourDaily")}>
      <a class="card" href="/ghotidle">
        <b>{daily?.streak ? t("ghotidle.streak", { count: daily.streak }) : t("ghotidle.dailyGhotidle")}</b>{" "}
        <span>{daily && progressOf(daily.game)}</span>
      </a>
      <a class="card" href={league && others.length === 0 ? `/leagues#${league.id}` : "/leagues"}>
        <b dir="auto">{league?.name ?? t("ghotidle.familyLeague")}</b>{" "}
        <span>
          {daily && (league ? playedLine(league) : t("ghotidle.startOne"))}
          {others.length > 0 && ` · ${t("ghotidle.moreLeagues", { count: others.length })}`}
        </span>
      </a>
    </nav>
  );
}
