import type { JSX } from "preact";
import { MAX_GUESSES } from "../../../src/protocol/ghotidle.ts";
import type { GhotidleStats } from "../../../src/protocol/profile.ts";
import { counted } from "../../ui/format.ts";
import { Loading } from "../../ui/notices.tsx";
import { fetchStats } from "../fetch-stats.ts";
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
      <figcaption class="muted">Wins by number of guesses</figcaption>
      {distribution.map((wins, index) => (
        <div key={index} role="img" aria-label={`${counted(wins, "win")} in ${index + 1}`}>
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

/** `latestWin` is the number of guesses whose bar stands out. */
export function StatsPanel({ latestWin }: { latestWin?: number }): JSX.Element {
  const { value: stats, problem: error, retry: reload } = useLoaded(fetchOwn, today.value);
  if (!stats) return <Loading error={error} onRetry={reload} />;
  const figures = { Played: stats.played, Won: stats.won, Streak: stats.streak, "Best streak": stats.bestStreak };
  return (
    <>
      <Figures figures={figures} />
      {stats.played > 0 ? (
        <Chart distribution={stats.distribution} latestWin={latestWin} />
      ) : (
        <p class="muted centered">Finish a daily puzzle on its day to start a streak. Practice doesn’t count here.</p>
      )}
      <div class="choices">
        <a class="button" href="/leagues">
          Family league
        </a>
        <a class="button quiet" href="/leaderboards">
          Today’s leaderboard
        </a>
      </div>
    </>
  );
}
