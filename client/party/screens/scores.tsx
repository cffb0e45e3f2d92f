import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ResultsMessage } from "../../../src/protocol/messages.ts";
import { ordinal } from "../../ui/format.ts";
import { t } from "../../ui/text.ts";
import { prefersStillness, useAfter } from "../../ui/timing.ts";
import type { StandingsProps } from "../modes/mode.ts";
import { everyoneIn } from "../session/room-state.ts";
import { Avatar, Name } from "./players.tsx";
import { LARGEST_SMALL_ROOM, TOP } from "./podium/places.ts";
import styles from "./scores.module.css";
import { TeamStandings } from "./teams/team-screens.tsx";
import { starNews } from "./wording.ts";

export function StarNews({ results, withStar }: { results: ResultsMessage; withStar?: boolean }): JSX.Element {
  return (
    <p class={`${styles.starNews} ${results.teamStar ? styles.won : ""}`}>
      {withStar && results.teamStar && "★ "}
      {starNews(results)}
    </p>
  );
}

const REORDER_AFTER_MS = 1500;

/** Opens on the totals before the round, then the rows slide to their new places. A large room shows its top five. */
function PlayerStandings({ room, results, ownId }: StandingsProps): JSX.Element {
  const isLarge = Object.keys(results.points).length > LARGEST_SMALL_ROOM;
  const isCounted = useAfter(REORDER_AFTER_MS) || isLarge;
  const list = useRef<HTMLOListElement>(null);
  const startedAt = useRef(new Map<Element, [number, number]>()).current;

  useLayoutEffect(() => {
    for (const row of list.current?.querySelectorAll("li") ?? []) {
      const [left, top] = startedAt.get(row) ?? [row.offsetLeft, row.offsetTop];
      startedAt.set(row, [row.offsetLeft, row.offsetTop]);
      if (!isCounted || prefersStillness() || (left === row.offsetLeft && top === row.offsetTop)) continue;
      const transform = [`translate(${left - row.offsetLeft}px, ${top - row.offsetTop}px)`, "none"];
      row.animate({ transform }, { duration: 600, easing: "ease-in-out" });
    }
  });

  const rows = everyoneIn(room)
    .filter(({ id }) => id in results.points)
    .map((player) => {
      const points = results.points[player.id] ?? 0;
      const place = results.placements.find(({ playerId, helped }) => playerId === player.id && !helped)?.place;
      return { player, points, place, total: isCounted ? player.score : player.score - points };
    })
    .sort((a, b) => b.total - a.total);

  const top = rows.filter(({ total }, index) => !isLarge || (index < TOP && total > 0));
  const shown = rows.filter((row) => top.includes(row) || row.player.id === ownId);
  const rankOf = (total: number): number => 1 + rows.filter((other) => other.total > total).length;
  const lowest = top[top.length - 1]?.total ?? 0;
  const tiedCount = rows.filter((row) => lowest > 0 && row.total === lowest && !shown.includes(row)).length;

  return (
    <>
      <ol ref={list} class={`plain-list ${styles.standings}`} aria-label={t("results.standings")}>
        {shown.map(({ player, points, place, total }) => (
          <li key={player.id} class={player.id === ownId ? styles.own : ""}>
            {isLarge && <span class={styles.rank}>{total > 0 && ordinal(rankOf(total))}</span>}
            <Avatar player={player} />
            <Name player={player} />
            <span class={`${styles.gain} ${points > 0 ? "" : "muted"}`}>
              {place && !isLarge && <span class={styles.place}>{ordinal(place)} </span>}+{points}
            </span>
            <span class={styles.total}>{total}</span>
          </li>
        ))}
      </ol>
      {tiedCount > 0 && (
        <p class={`muted ${styles.note}`}>{t("results.moreTied", { players: tiedCount, points: lowest })}</p>
      )}
    </>
  );
}

/** How the game stands after a round. */
export function Standings(props: StandingsProps): JSX.Element {
  const { room, results, ownId } = props;
  return room.teams ? (
    <TeamStandings teams={room.teams} players={everyoneIn(room)} points={results.points} ownId={ownId} />
  ) : (
    <PlayerStandings {...props} />
  );
}
