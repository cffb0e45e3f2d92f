import type { JSX } from "preact";
import { t } from "../../../ui/text.ts";
import { Avatar } from "../../screens/players.tsx";
import type { Person } from "../../session/room-state.ts";
import styles from "./race.module.css";

export interface Lane {
  player: Person;
  /** From 0, or from a head start, to 1. */
  distance: number;
  /** Beside the finish line: a place, a time, or how much of the run is done. */
  note?: string;
  isResting?: boolean;
}

function Sleigh({ player }: { player: Person }): JSX.Element {
  return (
    <span class={styles.sleigh} aria-hidden="true">
      <Avatar player={player} />
      <svg viewBox="0 0 40 24" aria-hidden="true">
        <path d="M3 5q5-1 6 5t8 5h8q5 0 7-6 1-3 4-2-1 12-10 12H11Q4 19 3 5z" fill="#d23a55" stroke="#f5c451" />
        <path
          d="M12 19v3M26 19v3M3 22.5h28q7 0 7.5-6"
          fill="none"
          stroke="#f5c451"
          stroke-width="1.8"
          stroke-linecap="round"
        />
      </svg>
    </span>
  );
}

/** A stretch of snow with a finish line. The sleighs glide whenever their distance changes. */
export function Snow({ lane, ahead }: { lane: Lane; ahead?: Lane }): JSX.Element {
  const glider = ({ player, distance }: Lane, isAhead?: boolean): JSX.Element => (
    <span
      key={player.id}
      class={styles.glider}
      data-home={distance >= 1 || undefined}
      data-ahead={isAhead}
      style={{ "--distance": distance }}
    >
      <Sleigh player={player} />
    </span>
  );
  return (
    <span
      class={styles.snow}
      role="img"
      aria-label={t("race.percentOfWay", { percent: Math.round(lane.distance * 100) })}
    >
      {ahead && glider(ahead, true)}
      {glider(lane)}
    </span>
  );
}

const MOST_ROWS = [12, 16, 17];
/** The height is shared among at least this many rows. With fewer, lanes would be taller than they need to be. */
const FEWEST_ROWS = 6;

/** Lanes keep their places, so that each player knows where to look. A crowd's stand in two or three columns. */
export function Track({ lanes, isReplay }: { lanes: Lane[]; isReplay?: boolean }): JSX.Element {
  const columns = MOST_ROWS.findIndex((rows, index) => lanes.length <= rows * (index + 1)) + 1 || MOST_ROWS.length;
  const rows = Math.ceil(lanes.length / columns);
  const style = {
    "--columns": columns,
    "--rows": Math.max(rows, FEWEST_ROWS),
    gridTemplateRows: `repeat(${rows}, 1em)`,
  };
  const size = columns > 1 ? "crowd" : rows > FEWEST_ROWS ? "many" : "few";
  return (
    <ol
      class={`plain-list ${styles.track}`}
      aria-label={t("race.lanes")}
      data-size={size}
      data-replay={isReplay}
      style={style}
    >
      {lanes.map((lane) => (
        <li key={lane.player.id} data-home={lane.distance >= 1 || undefined} data-resting={lane.isResting || undefined}>
          <span class={styles.name} dir="auto" translate={false}>
            {lane.player.name}
          </span>
          <Snow lane={lane} />
          <span class={styles.note}>{lane.note}</span>
        </li>
      ))}
    </ol>
  );
}
