import type { ComponentChildren, JSX } from "preact";
import { Landscape } from "../../../themes/landscape.tsx";
import { Racer } from "../../../themes/racer.tsx";
import { t } from "../../../ui/text.ts";
import type { Person } from "../../session/room-state.ts";
import styles from "./track.module.css";

export interface Lane {
  player: Person;
  /** From 0, or from a head start, to 1. */
  distance: number;
  /** Beside the name: a place, a time, or how much of the run is done. */
  note?: string;
  isResting?: boolean;
}

/** A racer that surges whenever its distance changes. Its children trail behind it. */
function Glider({
  lane,
  isAhead,
  children,
}: {
  lane: Lane;
  isAhead?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const { player, distance } = lane;
  return (
    <span
      class={styles.glider}
      data-home={distance >= 1 || undefined}
      data-ahead={isAhead}
      style={{ "--distance": distance }}
    >
      {children}
      <span
        key={distance}
        class={styles.rider}
        role="img"
        aria-hidden={isAhead}
        aria-label={t("race.percentOfWay", { percent: Math.round(distance * 100) })}
      >
        <Racer player={player} />
      </span>
    </span>
  );
}

/** One player's stretch of the course, for their phone, with whoever is just ahead. */
export function Stretch({ lane, ahead }: { lane: Lane; ahead?: Lane }): JSX.Element {
  return (
    <div class={styles.stretch}>
      <Landscape />
      {ahead && <Glider key={ahead.player.id} lane={ahead} isAhead />}
      <Glider lane={lane} />
    </div>
  );
}

const MOST_ROWS = [17, 17, 17];
/** The height is shared among at least this many rows. With fewer, racers would be larger than they need to be. */
const FEWEST_ROWS = 4;
const MOST_LARGE = 6;
const MOST_MIDDLING = 12;

interface TrackProps {
  lanes: Lane[];
  /** `racing` fills the screen and scrolls, `stopped` fills it and is still, and `photo` is a small, framed picture. */
  view: "racing" | "stopped" | "photo";
}

/** Lanes keep their places, so that each player knows where to look. A crowd's stand in two or three columns. */
export function Track({ lanes, view }: TrackProps): JSX.Element {
  const columns = MOST_ROWS.findIndex((rows, index) => lanes.length <= rows * (index + 1)) + 1 || MOST_ROWS.length;
  const rows = Math.ceil(lanes.length / columns);
  const furthest = Math.max(0, ...lanes.map(({ distance }) => distance));
  const size = lanes.length > MOST_MIDDLING ? "crowd" : rows > MOST_LARGE ? "many" : "few";
  return (
    <div
      class={styles.course}
      data-view={view}
      data-size={size}
      style={{ "--columns": columns, "--rows": Math.max(rows, FEWEST_ROWS) }}
    >
      <div class={styles.country}>
        <Landscape isMoving={view === "racing"} />
      </div>
      <ol
        class={`plain-list ${styles.lanes}`}
        aria-label={t("race.lanes")}
        style={{ gridTemplateRows: `repeat(${rows}, 1fr)` }}
      >
        {lanes.map((lane) => (
          <li
            key={lane.player.id}
            data-leading={(furthest > 0 && lane.distance === furthest) || undefined}
            data-resting={lane.isResting || undefined}
          >
            <Glider lane={lane}>
              <span class={styles.tag}>
                <span class={styles.name} dir="auto" translate={false}>
                  {lane.player.name}
                </span>{" "}
                <span class={styles.note}>{lane.note}</span>
              </span>
            </Glider>
          </li>
        ))}
      </ol>
    </div>
  );
}
