import type { ComponentChildren, JSX } from "preact";
import type { Board } from "../../src/protocol/leaderboard.ts";
import { LANGUAGE, t } from "../ui/text.ts";
import styles from "./ranking.module.css";

const MEDALS = 3;

interface RankingProps<Entry> {
  board: Board<Entry>;
  /** The last column's heading. */
  measure: string;
  resultOf(entry: Entry): number;
  /** What to show under a name. */
  detailOf?(entry: Entry): JSX.Element;
  /** Shown in place of a board with nobody on it. */
  children: ComponentChildren;
}

export function Ranking<Entry extends { rank: number; name: string }>(props: RankingProps<Entry>): JSX.Element {
  const { board, measure, resultOf, detailOf, children } = props;
  if (board.entries.length === 0) return <p class="empty">{children}</p>;

  const isFarDown = board.you !== null && !board.entries.some((entry) => entry.you);
  const entries = board.you && isFarDown ? [...board.entries, { ...board.you, you: true }] : board.entries;
  return (
    <table class={styles.ranking}>
      <thead>
        <tr>
          <th scope="col">{t("leaderboards.rank")}</th>
          <th scope="col">{t("leaderboards.name")}</th>
          <th scope="col">{measure}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => (
          <tr key={index} class={entry.you ? styles.you : undefined}>
            <td>
              <span
                class={entry.rank <= MEDALS ? `${styles.rank} ${styles.medal}` : styles.rank}
                data-rank={entry.rank}
              >
                {entry.rank}
              </span>
            </td>
            <th scope="row">
              <bdi>{entry.name}</bdi> {entry.you && <small>{t("leaderboards.you")}</small>}
              {detailOf?.(entry)}
            </th>
            <td>{resultOf(entry).toLocaleString(LANGUAGE)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
