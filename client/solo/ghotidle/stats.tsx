import type { JSX } from "preact";
import { MAX_GUESSES } from "../../../src/protocol/ghotidle.ts";
import type { GhotidleStats } from "../../../src/protocol/profile.ts";
import { Loading } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { dailyFigures, fetchStats } from "../daily-stats.ts";
import { Figures } from "../game-panel.tsx";
import { useLoaded } from "../use-loaded.ts";
import styles from "./stats.module.css";
import { today } from "./today.tsx";

const UNPLAYED: GhotidleStats = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  distribution: Array.from({ length: MAX_GUESSES }, () => 0),
};

async function fetchOwn(token: string | null): Promise<GhotidleStats> {
  return token ? (await fetchStats(token)).ghotidle : UNPLAYED;
}

function Chart({ distribution, latestWin }: { distribution: number[]; latestWin?: number }): JSX.Element {
  const most = Math.max(1, ...distribution);
  return (
    <figure class={styles.chart}>
      <figcaption class="muted">{t("ghotidle.winsByNumberOfGuesses")}</figcaption>
      {distribution.map((wins, index) => (
        <div key={index} role="img" aria-label={t("ghotidle.winsInGuesses", { count: wins, guesses: index + 1 })}>
          {index + 1}
          <span
            class={index + 1 === latestWin ? `${styles.bar} ${styles.latest}` : styles.bar}
            style={{ "--share": wins / most }}
          >
            {wins}
          </span>
        </div>
      ))}
    </figure>
  );
}

/** The player's record in the dailies. `latestWin` is the number of guesses whose bar stands out. */
export function StatsPanel({ latestWin }: { latestWin?: number }): JSX.Element {
  const { value: stats, problem: error, retry: reload } = useLoaded(fetchOwn, today.value);
  if (!stats) return <Loading error={error} onRetry={reload} />;

  return (
    <>
      <Figures figures={dailyFigures(stats)} />
      {stats.played > 0 ? (
        <Chart distribution={stats.distribution} latestWin={latestWin} />
      ) : (
        <p class="muted centered">{t("ghotidle.finishDailyPuzzleDay")}</p>
      )}
      <div class="choices">
        <a class="button" href="/leagues">
          {t("ghotidle.familyLeague")}
        </a>
        <a class="button quiet" href="/leaderboards">
          {t("ghotidle.todaysLeaderboard")}
        </a>
      </div>
    </>
  );
}
