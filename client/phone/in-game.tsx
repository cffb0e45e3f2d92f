import type { JSX } from "preact";
import type { ResultsMessage } from "../../src/protocol/messages.ts";
import { gameOf, isShowing, screensOf } from "../party/games/registry.ts";
import { OwnPictureAnswer, PictureWordPlay } from "../party/games/shared/picture-word.tsx";
import { GameTools } from "../party/games/tools.tsx";
import { NextButton, PauseAndSkip, PauseButton, StartButton } from "../party/host/controls.tsx";
import { SetUpButtons } from "../party/host/set-up-buttons.tsx";
import { modeOf } from "../party/modes/registry.ts";
import { modeScreensOf } from "../party/modes/screens.ts";
import { BonusWordsFound } from "../party/screens/bonus-words.tsx";
import { TurnNews } from "../party/screens/turn-news.tsx";
import type { ScreenProps, Session } from "../party/session/session.ts";
import { Loaded } from "../party/session/updates.tsx";
import { useIdle } from "../party/session/use-idle.ts";
import { ordinal } from "../ui/format.ts";
import { t } from "../ui/text.ts";
import { Finished } from "./finished.tsx";
import styles from "./phone.module.css";
import { isUnready, ReadyButtons } from "./ready.tsx";
import { Reactions, RoundTools } from "./round-tools.tsx";

export function PausedCard({ session, room }: ScreenProps): JSX.Element {
  const heldUp = modeOf(room).heldUp?.(room);
  return (
    <section class={`card stack centered ${styles.paused}`}>
      <h2>{t("round.paused")}</h2>
      {heldUp ? (
        <p class="muted">{heldUp.phone}</p>
      ) : session.canRun.value ? (
        <PauseButton session={session} room={room} />
      ) : (
        <p class="muted">{t("round.clockStopped")}</p>
      )}
    </section>
  );
}

function Round({ session, room }: ScreenProps): JSX.Element | null {
  const challenge = session.state.playerChallenge.value;
  const progress = session.state.progress.value;
  if (!challenge) return null;
  const game = gameOf(challenge.gameType);
  const tally = `${progress?.answered}/${progress?.total}`;
  const hasStages = game.hasStages && !challenge.pictureWord;
  return (
    <>
      <h1 class="visually-hidden">{game.name}</h1>
      {challenge.timeUp || (challenge.finished && !hasStages) ? (
        <Finished key={challenge.roundId} session={session} room={room} challenge={challenge} />
      ) : (
        // Hidden, not removed, so that a pause loses nothing that was typed.
        <div key={challenge.roundId} class={styles.play} hidden={room.paused}>
          {!hasStages && <RoundTools session={session} room={room} challenge={challenge} />}
          {challenge.pictureWord ? (
            <PictureWordPlay session={session} challenge={challenge} />
          ) : (
            <Loaded part={game.screens}>{({ Play }) => <Play session={session} challenge={challenge} />}</Loaded>
          )}
        </div>
      )}
      {challenge.finished && !challenge.turn && <TurnNews session={session} room={room} />}
      {(challenge.finished || isShowing(challenge)) && <Reactions session={session} room={room} />}
      <GameTools session={session} room={room} />
      {progress && !hasStages && !modeOf(room).isCalm && (
        <p class={`muted centered ${styles.progress} ${challenge.finished ? "" : styles.whilePlaying}`}>
          {game.hasManyWords ? t("round.playersFinished", { tally }) : t("round.playersAnswered", { tally })}
        </p>
      )}
      {challenge.finished && !game.hasStages && session.canRun.value && !room.paused && (
        <PauseAndSkip session={session} room={room} />
      )}
    </>
  );
}

/** The heading of a player's results. A helped solve is listed after the others, but is given no place. */
function usualHeading({ placements, points: all }: ResultsMessage, ownId: string): string {
  const placed = placements.find(({ playerId }) => playerId === ownId);
  const points = all[ownId] ?? 0;
  if (placed)
    return placed.helped
      ? t("results.helped", { points })
      : t("results.placeAndPoints", { place: ordinal(placed.place), points });
  return points > 0 ? t("results.soClose", { points }) : t("results.theAnswer");
}

type ResultsProps = ScreenProps & { results: ResultsMessage };

function ownWordIn({
  session,
  results,
}: ResultsProps): NonNullable<ResultsMessage["pictureAnswers"]>[number] | undefined {
  return results.pictureAnswers?.find(({ playerIds }) => playerIds.includes(session.me.value?.id ?? ""));
}

export function OwnAnswer(props: ResultsProps): JSX.Element {
  const { session, room, results } = props;
  const ownWord = ownWordIn(props);
  if (ownWord) return <OwnPictureAnswer key={results.roundId} revealed={ownWord} />;
  return (
    <Loaded part={gameOf(results.gameType).screens}>
      {({ Reveal }) => (
        <Reveal key={results.roundId} room={room} results={results} playerId={session.me.value?.id ?? ""} />
      )}
    </Loaded>
  );
}

/** What follows the answers: the stars, the standings, and the way on. */
export function RoundNews({ session, room, results, ownId }: ResultsProps & { ownId?: string }): JSX.Element {
  const { StarNews, Standings } = modeScreensOf(room);
  return (
    <>
      <GameTools session={session} room={room} />
      {StarNews && <StarNews results={results} withStar />}
      <BonusWordsFound room={room} results={results} />
      <Reactions session={session} room={room} />
      {!results.warmUp && !results.finale && Standings && <Standings room={room} results={results} ownId={ownId} />}
      {session.canRun.value && (
        <div class={styles.action}>
          <NextButton session={session} room={room} />
        </div>
      )}
    </>
  );
}

function Results({ session, room }: ScreenProps): JSX.Element | null {
  const results = session.state.results.value;
  const ownId = session.me.value?.id ?? "";
  if (!results) return null;
  const props = { session, room, results };
  const gamesHeading = screensOf(results.gameType)?.resultsHeading?.(results, ownId);
  return (
    <>
      <h1 class="centered">
        {ownWordIn(props) && !results.points[ownId]
          ? t("results.theAnswer")
          : (gamesHeading ?? usualHeading(results, ownId))}
      </h1>
      <OwnAnswer {...props} />
      <RoundNews {...props} ownId={ownId} />
    </>
  );
}

function GameOver({ session, room }: ScreenProps): JSX.Element | null {
  const gameOver = session.state.gameOver.value;
  const { Ending } = modeScreensOf(room);
  if (!gameOver) return null;
  return (
    <>
      <div class={styles.podium}>
        <Ending session={session} room={room} result={gameOver} />
      </div>
      <Reactions session={session} room={room} />
      {session.canRun.value ? (
        <>
          <div class="row centered">
            <SetUpButtons session={session} room={room} />
          </div>
          <div class={styles.action}>
            <StartButton session={session} room={room} />
          </div>
        </>
      ) : (
        <p class="muted centered">{t("results.stay")}</p>
      )}
    </>
  );
}

/** Every phase but the lobby. On a shared screen, `lead` is the seat that may be able to end a pause. */
export function InGame({ lead, ...props }: ScreenProps & { lead?: Session }): JSX.Element {
  const { phase, paused, leadIn } = props.room;
  const { LeadIn, roundFor } = modeScreensOf(props.room);
  const Running = roundFor?.(props.session.me.value);
  const own = props.session.state.playerChallenge.value;
  useIdle(props.session, !paused && (own ? !own.finished && !isShowing(own) : isUnready(props)));
  return (
    <>
      {paused && <PausedCard session={lead ?? props.session} room={props.room} />}
      {leadIn && <LeadIn room={props.room} leadIn={leadIn} />}
      {leadIn?.readyIds && !paused && <ReadyButtons {...props} />}
      {phase === "round" && (Running ? <Running {...props} /> : <Round {...props} />)}
      {phase === "round" && Running && !paused && (
        <div class={styles.action}>
          <PauseAndSkip {...props} />
        </div>
      )}
      {phase === "results" && <Results {...props} />}
      {phase === "podium" && <GameOver {...props} />}
    </>
  );
}
