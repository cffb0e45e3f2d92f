import type { JSX } from "preact";
import { ENGLISH } from "../../../../src/protocol/languages.ts";
import type {
  PlayerChallengeMessage,
  ResultsMessage,
  RevealedAnswer,
  RoomMessage,
} from "../../../../src/protocol/messages.ts";
import { spelled } from "../../../ui/announce.ts";
import { Button } from "../../../ui/button.tsx";
import { ordinal } from "../../../ui/format.ts";
import { Picture } from "../../../ui/picture.tsx";
import { SaveWord } from "../../../ui/save-word.tsx";
import { rich, t } from "../../../ui/text.ts";
import { everyoneIn } from "../../session/room-state.ts";
import type { GameScreens, PlayProps } from "../game.ts";
import { Clue, Hint, useSpoken } from "../shared/parts.tsx";
import { TileAnswer } from "../shared/tile-answer.tsx";
import styles from "./race.module.css";
import { Stretch } from "./track.tsx";
import { TvReveal, TvRound } from "./tv.tsx";

type Race = "sleigh-race";

/** A leader within this share of the whole way is "just ahead". */
const NEAR = 0.25;

/** The player's own racer, their run, and who is just ahead. Swap has its place from the start, so nothing moves. */
function OwnLane({ session, challenge, onTv }: PlayProps<Race>): JSX.Element | null {
  const { roundId, wordNumber, distance, solvedCount, runLength, canSwap } = challenge;
  const player = session.me.value;
  const ahead = session.state.progress.value?.ahead;
  const room = session.state.room.value;
  const leader = room ? everyoneIn(room).find(({ id }) => id === ahead?.playerId) : undefined;
  if (!player) return null;
  const run = runLength === null ? t("race.warmUpLap") : t("race.solvedOf", { solved: solvedCount, count: runLength });
  const isNear = ahead && ahead.distance < 1 && ahead.distance - distance < NEAR;
  const isLeading = session.state.progress.value?.roundId === roundId && !ahead && distance > 0;
  const chase = leader
    ? isNear
      ? t("race.justAhead", { name: leader.name })
      : t("race.ahead", { name: leader.name })
    : isLeading && t("race.nobodyAhead");
  return (
    <div class={styles.ownLane}>
      {!onTv && (
        <Stretch lane={{ player, distance }} ahead={leader && ahead && { player: leader, distance: ahead.distance }} />
      )}
      <p>
        <b>{run}</b> {!onTv && <span class="muted">{runLength === null ? t("race.noPointsYet") : chase}</span>}
      </p>
      <span class={styles.swap}>
        {canSwap && (
          <Button
            label={t("race.swap")}
            class="small"
            aria-label={t("race.swapWord")}
            onClick={() => session.send({ type: "swap-word", roundId, wordNumber })}
          />
        )}
      </span>
    </div>
  );
}

function Play(props: PlayProps<Race>): JSX.Element {
  const { session, challenge, onTv } = props;
  const { roundId, wordNumber, tiles, fixedCount, guide, hint, picture, language, hintLanguage } = challenge;
  useSpoken(session, onTv ? hint : null, hintLanguage ?? ENGLISH);
  const movable = onTv || guide !== undefined || session.state.room.value?.settings.tiles === true;
  return (
    <>
      {onTv ? (
        <div class={styles.tvClue}>
          <OwnLane {...props} />
          <Hint hint={hint} picture={picture} language={hintLanguage} />
        </div>
      ) : (
        <>
          <OwnLane {...props} />
          <Clue session={session} hint={hint} picture={picture} language={hintLanguage} />
        </>
      )}
      <TileAnswer
        wordNumber={wordNumber}
        guide={guide}
        session={session}
        roundId={roundId}
        letters={tiles}
        fixedCount={fixedCount}
        language={language}
        movable={movable}
        onTv={onTv}
      />
    </>
  );
}

function Finished({
  challenge: { warmUp, place, points = 0, solvedCount },
}: {
  challenge: PlayerChallengeMessage<Race>;
}): JSX.Element {
  return (
    <section class={`stack centered ${styles.home}`} role="status">
      <Picture emoji="🏁" />
      <h2>{warmUp ? t("race.lapDone") : t("race.acrossTheLine")}</h2>
      <p>
        <b>
          {place && !warmUp
            ? t("round.placeAndPoints", { place: ordinal(place), points })
            : t("amount.words", { count: solvedCount })}
        </b>
      </p>
    </section>
  );
}

const ownRun = ({ answers }: ResultsMessage<Race>, playerId: string): RevealedAnswer<Race> | undefined =>
  answers.find(({ playerIds }) => playerIds.includes(playerId));

function Reveal({
  room,
  results,
  playerId,
}: {
  room: RoomMessage;
  results: ResultsMessage<Race>;
  playerId: string;
}): JSX.Element | null {
  const run = ownRun(results, playerId);
  const player = room.players.find(({ id }) => id === playerId);
  if (!run || !player) return null;
  const { distance, solvedCount, finishMs, missed, answer, hint, language, personalBest, quickest } = run;
  return (
    <section class={`card stack centered ${styles.ownRun}`}>
      <Stretch lane={{ player, distance }} />
      {solvedCount > 0 && (
        <p>
          {finishMs === undefined
            ? t("amount.words", { count: solvedCount })
            : t("race.wordsInSeconds", { count: solvedCount, seconds: Math.round(finishMs / 1000) })}
        </p>
      )}
      {results.warmUp && <p>{t("race.learnsPace")}</p>}
      {personalBest && <b>{t("race.personalBest")}</b>}
      {quickest && <b>{t("race.quickest")}</b>}
      {missed && (
        <>
          <p>{rich("race.lastWord", { word: <b translate={false}>{answer}</b> })}</p>
          <SaveWord word={answer} hint={hint} language={language} />
        </>
      )}
    </section>
  );
}

function resultsHeading(results: ResultsMessage<Race>, playerId: string): string {
  if (results.warmUp) return t("race.warmedUp");
  const placed = results.placements.find((each) => each.playerId === playerId);
  if (placed) return t("results.placeAndPoints", { place: ordinal(placed.place), points: placed.points });
  return (ownRun(results, playerId)?.distance ?? 0) > 0.7 ? t("race.soClose") : t("race.over");
}

export const screens: GameScreens<Race> = {
  describe: ({ tiles, hint }) => `${spelled(tiles)}. ${hint ?? ""}`,
  stepsIn: (progress) => progress.reduce((sum, { solvedCount }) => sum + solvedCount, 0),
  Play,
  Finished,
  resultsHeading,
  Reveal,
  TvRound,
  TvReveal,
};
