import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ResultsMessage, RoomMessage } from "../../../../src/protocol/messages.ts";
import { Confetti } from "../../../ui/confetti.tsx";
import { listOf, ordinal } from "../../../ui/format.ts";
import { LANGUAGE, rich, t } from "../../../ui/text.ts";
import type { Person } from "../../session/room-state.ts";
import { everyoneIn } from "../../session/room-state.ts";
import type { TvRoundProps } from "../game.ts";
import styles from "./race.module.css";
import type { Lane } from "./track.tsx";
import { Track } from "./track.tsx";

type Race = "sleigh-race";

const PHOTO_FINISH_MS = 1000;
const PICTURED = 4;
const MOST_NAMED = 4;

/** Where everyone was as the winner crossed the line, if this TV saw it happen. */
let photo: { roundId: string; lanes: Lane[] } | undefined;

const digitsFor = (ms: number): number => (ms < 100 ? 2 : 1);
const inSeconds = (ms: number): string =>
  t("unit.seconds", {
    seconds: (ms / 1000).toLocaleString(LANGUAGE, {
      minimumFractionDigits: digitsFor(ms),
      maximumFractionDigits: digitsFor(ms),
    }),
  });

function named(players: readonly Person[]): string {
  return players.length > MOST_NAMED
    ? t("amount.players", { count: players.length })
    : listOf(players.map(({ name }) => name));
}

function commentary(lanes: readonly Lane[], winner: Person | undefined, hasMoved: boolean): string {
  if (winner) return t("race.firstAcross", { name: winner.name });
  const furthest = Math.max(0, ...lanes.map(({ distance }) => distance));
  const [leader, ...level] = lanes.filter(({ distance }) => distance === furthest);
  if (!leader || furthest === 0) return t("race.off");
  if (!hasMoved) {
    const names = named([leader, ...level].map(({ player }) => player));
    return t("race.headStart", { names, count: level.length + 1 });
  }
  if (level.length > 0) return t("race.neckAndNeck");
  return furthest > 0.75
    ? t("race.nearlyThere", { name: leader.player.name })
    : t("race.inTheLead", { name: leader.player.name });
}

export function TvRound({ room, challenge, progress, hasTurns }: TvRoundProps<Race>): JSX.Element {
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
  const hadWinner = useRef(winnerId !== undefined);
  if (winnerId && !hadWinner.current) photo = { roundId: challenge.roundId, lanes };
  hadWinner.current = winnerId !== undefined;
  const isWon = winnerId !== undefined && !challenge.warmUp;
  const line = challenge.warmUp
    ? t("race.justPractice")
    : hasTurns
      ? t("sharing.raceInTurns")
      : commentary(
          lanes,
          everyoneIn(room).find(({ id }) => id === winnerId),
          progress.some(({ solvedCount }) => solvedCount > 0),
        );
  return (
    <>
      <h2 key={line} class={styles.commentary} data-won={isWon || undefined}>
        {line}
      </h2>
      <Track lanes={lanes} view={room.paused ? "stopped" : "racing"} />
      {isWon && <Confetti />}
    </>
  );
}

/** A picture of where the leaders really were, and who did well for themselves. Nobody's slowness is shown. */
export function TvReveal({ room, results }: { room: RoomMessage; results: ResultsMessage<Race> }): JSX.Element {
  const runs = results.answers.flatMap((run) =>
    everyoneIn(room)
      .filter(({ id }) => run.playerIds.includes(id))
      .map((player) => ({ ...run, player })),
  );
  const finishers = runs.flatMap(({ player, finishMs }) => (finishMs === undefined ? [] : [{ player, finishMs }]));
  const [first, second] = finishers.sort((a, b) => a.finishMs - b.finishMs);
  const gapMs = first && second ? second.finishMs - first.finishMs : Number.POSITIVE_INFINITY;
  const seen = photo?.roundId === results.roundId ? photo.lanes : undefined;
  const timeOf = ({ player }: Lane): number | undefined =>
    finishers.find((each) => each.player.id === player.id)?.finishMs;
  const lanes = [...(seen ?? runs)]
    .sort((a, b) => b.distance - a.distance || (timeOf(a) ?? 0) - (timeOf(b) ?? 0))
    .slice(0, PICTURED)
    .map((lane): Lane => {
      const ms = lane.distance >= 1 ? timeOf(lane) : undefined;
      return { player: lane.player, distance: lane.distance, note: ms === undefined ? undefined : inSeconds(ms) };
    });
  const honour = (title: string, players: Person[]): JSX.Element | false =>
    players.length > 0 && (
      <p>
        {title}: <b>{named(players)}</b>
      </p>
    );

  if (results.warmUp) {
    return (
      <section class={`card stack centered ${styles.finish}`}>
        <h2>{t("race.warmedUp")}</h2>
        <p>{t("race.runFollowsPace")}</p>
        <p>
          <b>{t("race.beatYourUsual")}</b>
        </p>
      </section>
    );
  }
  const isClose = gapMs < PHOTO_FINISH_MS;
  return (
    <section class={`stack centered ${styles.finish}`}>
      <h2>
        {isClose
          ? t("race.photoFinish")
          : first
            ? t("race.takesIt", { name: first.player.name })
            : t("race.nobodyFinished")}
      </h2>
      {isClose && (
        <p>
          {rich("race.wonBy", {
            name: <b>{first?.player.name}</b>,
            margin: gapMs < 10 ? t("race.whisker") : inSeconds(gapMs),
          })}
        </p>
      )}
      {first && (
        <figure>
          <Track lanes={lanes} view="photo" />
          <figcaption class="muted">{seen ? t("race.asWinnerCrossed") : t("race.atTheEnd")}</figcaption>
        </figure>
      )}
      {honour(
        t("race.quickestTitle"),
        runs.flatMap(({ quickest, player }) => (quickest ? player : [])),
      )}
      {honour(
        t("race.personalBestTitle"),
        runs.flatMap(({ personalBest, player }) => (personalBest ? player : [])),
      )}
    </section>
  );
}
