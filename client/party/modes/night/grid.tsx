// A night's standings, drawn as the finale's starting grid.
import type { JSX } from "preact";
import { Racer } from "../../../themes/racer.tsx";
import { t } from "../../../ui/text.ts";
import { useAfter } from "../../../ui/timing.ts";
import { Name } from "../../screens/players.tsx";
import { teamOf, teamScore } from "../../screens/teams/teams.ts";
import { everyoneIn, type Person } from "../../session/room-state.ts";
import type { StandingsProps } from "../mode.ts";
import styles from "./grid.module.css";

const MOVE_AFTER_MS = 900;
const MOST_LANES = 8;
const MOST_RIDERS = 3;
/** The lanes show this much of the course at least, so that a first round's points move a racer far enough to see. */
const SHORTEST_VIEW = 0.25;

/** A player, or a team. */
interface Lane {
  name: string;
  riders: Person[];
  score: number;
  /** A player's points in this round. A team's lane shows none, since its score is a mean. */
  gain?: number;
  /** The share of `score` that was there before this round. */
  shareBefore: number;
}

function lanesOf({ room, results: { points } }: StandingsProps): Lane[] {
  const players = everyoneIn(room);
  const shareBefore = (riders: Person[]): number => {
    const total = riders.reduce((sum, { score }) => sum + score, 0);
    return total && 1 - riders.reduce((sum, { id }) => sum + (points[id] ?? 0), 0) / total;
  };
  const teams = room.teams?.map(({ team, score, playerIds }): Lane => {
    const riders = players.filter(({ id }) => playerIds.includes(id));
    return { name: teamOf(team).name, riders, score: teamScore(score), shareBefore: shareBefore(riders) };
  });
  const alone = (player: Person): Lane => {
    const { name, score, id } = player;
    return { name, riders: [player], score, gain: points[id], shareBefore: shareBefore([player]) };
  };
  const lanes = teams ?? players.filter(({ id }) => id in (room.grid ?? {})).map(alone);
  return lanes.filter(({ riders }) => riders.length > 0).sort((a, b) => b.score - a.score);
}

/** Each racer rolls forward to the head start that its points have bought. A crowd sees its leaders, and each phone its own. */
export function StartingGrid(props: StandingsProps): JSX.Element {
  const { room, ownId } = props;
  const hasMoved = useAfter(MOVE_AFTER_MS);
  const lanes = lanesOf(props);
  const isOwn = ({ riders }: Lane): boolean => riders.some(({ id }) => id === ownId);
  const startOf = ({ riders }: Lane): number => room.grid?.[riders[0]?.id ?? ""] ?? 0;
  const view = Math.max(SHORTEST_VIEW, ...lanes.map(startOf));
  const shown = lanes.filter((lane, index) => index < MOST_LANES || isOwn(lane));
  return (
    <section class={styles.grid}>
      <h2>{t("night.grid")}</h2>
      <ol class="plain-list" aria-label={t("results.standings")}>
        {shown.map((lane) => (
          <li key={lane.name} data-own={isOwn(lane) || undefined}>
            <Name player={lane} />
            <span class={styles.lane} aria-hidden="true">
              <span style={{ width: `${(100 * startOf(lane) * (hasMoved ? 1 : lane.shareBefore)) / view}%` }} />
              {lane.riders.slice(0, MOST_RIDERS).map((player) => (
                <Racer key={player.id} player={player} />
              ))}
            </span>
            <span class={styles.gain}>{lane.gain ? `+${lane.gain}` : ""}</span>
            <b>{lane.score}</b>
          </li>
        ))}
      </ol>
      <p class="muted">
        {shown.length < lanes.length && `${t("night.moreRacers", { count: lanes.length - shown.length })} `}
        {t("night.gridDetail")}
      </p>
    </section>
  );
}
