import type { JSX } from "preact";
import type { ResultsMessage, RoomMessage } from "../../../../src/protocol/messages.ts";
import { ordinal } from "../../screens/wording.ts";
import type { Person } from "../../session/room-state.ts";
import { everyoneIn } from "../../session/room-state.ts";
import type { TvRoundProps } from "../game.ts";
import styles from "./race.module.css";
import type { Lane } from "./track.tsx";
import { Track } from "./track.tsx";

type Race = "sleigh-race";

const PHOTO_FINISH_MS = 1000;
/** In the picture of the finish, a sleigh this far behind the winner is back at the start. */
const PICTURE_MS = 8000;
const PICTURED = 3;
const MOST_NAMED = 4;

const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 100 ? 2 : 1)} s`;

function named(players: readonly Person[]): string {
  return players.length > MOST_NAMED ? `${players.length} players` : players.map(({ name }) => name).join(", ");
}

function commentary(lanes: readonly Lane[], winner: Person | undefined, hasMoved: boolean): string {
  if (winner) return `${winner.name} is first across the line!`;
  const furthest = Math.max(0, ...lanes.map(({ distance }) => distance));
  const [leader, ...level] = lanes.filter(({ distance }) => distance === furthest);
  if (!leader || furthest === 0) return "And they’re off!";
  if (!hasMoved) {
    const names = named([leader, ...level].map(({ player }) => player));
    return `${names} ${level.length > 0 ? "have" : "has"} the longest head start`;
  }
  if (level.length > 0) return "Neck and neck!";
  return `${leader.player.name} ${furthest > 0.75 ? "is nearly there!" : "is in the lead"}`;
}

export function TvRound({ room, challenge, progress }: TvRoundProps<Race>): JSX.Element {
  const lanes = everyoneIn(room).flatMap((player): Lane[] => {
    const run = challenge.words.find(({ playerIds }) => playerIds.includes(player.id));
    if (!run) return [];
    const {
      distance = run.headStart ?? 0,
      solvedCount = 0,
      place,
      passed,
    } = progress.find(({ playerId }) => playerId === player.id) ?? {};
    const soFar = run.runLength ? `${solvedCount}/${run.runLength}` : undefined;
    const note = distance < 1 ? soFar : place && !challenge.warmUp ? ordinal(place) : "✓";
    return [{ player, distance, note, isResting: distance < 1 && (passed || !player.online) }];
  });
  const winnerId = progress.find(({ place }) => place === 1)?.playerId;
  const line = challenge.warmUp
    ? "Just practice! Each word you unjumble moves your sleigh."
    : commentary(
        lanes,
        everyoneIn(room).find(({ id }) => id === winnerId),
        progress.some(({ solvedCount }) => solvedCount > 0),
      );
  return (
    <>
      <h2 key={line} class={styles.commentary}>
        {line}
      </h2>
      <Track lanes={lanes} />
    </>
  );
}

/** The finish as it stood when the winner crossed, and who did well for themselves. Nobody's slowness is shown. */
export function TvReveal({ room, results }: { room: RoomMessage; results: ResultsMessage<Race> }): JSX.Element {
  const runs = results.answers.flatMap((run) =>
    everyoneIn(room)
      .filter(({ id }) => run.playerIds.includes(id))
      .map((player) => ({ ...run, player })),
  );
  const finishers = runs.flatMap(({ player, finishMs }) => (finishMs === undefined ? [] : [{ player, finishMs }]));
  const [first, second] = finishers.sort((a, b) => a.finishMs - b.finishMs);
  const gapMs = first && second ? second.finishMs - first.finishMs : Number.POSITIVE_INFINITY;
  const lanes = finishers.slice(0, PICTURED).map(({ player, finishMs }, place) => ({
    player,
    distance: place === 0 ? 1 : Math.max(0.05, 0.99 - (finishMs - (first?.finishMs ?? 0)) / PICTURE_MS),
    note: inSeconds(finishMs),
  }));
  const honour = (title: string, players: Person[]): JSX.Element | false =>
    players.length > 0 && (
      <p>
        {title}: <b>{named(players)}</b>
      </p>
    );

  if (results.warmUp) {
    return (
      <section class={`card stack centered ${styles.finish}`}>
        <h2>Warmed up!</h2>
        <p>Each run follows its player’s pace, as the room learns it: a few short words, or many long ones.</p>
        <p>
          <b>Beat your own usual, and you can win.</b>
        </p>
      </section>
    );
  }
  const isClose = gapMs < PHOTO_FINISH_MS;
  return (
    <section class={`card stack centered ${styles.finish}`}>
      <h2>{isClose ? "📸 Photo finish!" : first ? `${first.player.name} takes it!` : "No sleigh reached the line"}</h2>
      {isClose && (
        <p>
          <b>{first?.player.name}</b>, by {gapMs < 10 ? "a whisker" : inSeconds(gapMs)}
        </p>
      )}
      {first && <Track lanes={lanes} isReplay />}
      {honour(
        "⚡ Quickest pace",
        runs.flatMap(({ quickest, player }) => (quickest ? player : [])),
      )}
      {honour(
        "🌟 Personal best",
        runs.flatMap(({ personalBest, player }) => (personalBest ? player : [])),
      )}
    </section>
  );
}
