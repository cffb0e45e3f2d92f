import type { JSX } from "preact";
import type { ResultsMessage } from "../../src/protocol/messages.ts";
import { gameOf, isShowing, screensOf } from "../party/games/registry.ts";
import { PictureWordPlay } from "../party/games/shared/picture-word.tsx";
import { NextButton, PauseAndSkip, PauseButton, SetUpButtons, StartButton } from "../party/host/controls.tsx";
import { BonusWordsFound } from "../party/screens/bonus-words.tsx";
import { LeadIn } from "../party/screens/how-to.tsx";
import { GameOver } from "../party/screens/podium/podium.tsx";
import { Standings, StarNews } from "../party/screens/scores.tsx";
import { ordinal } from "../party/screens/wording.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { Loaded } from "../party/session/updates.tsx";
import { Finished } from "./finished.tsx";
import styles from "./phone.module.css";
import { Reactions, RoundTools } from "./round-tools.tsx";

function PausedCard({ session, room }: ScreenProps): JSX.Element {
  return (
    <section class={`card stack centered ${styles.paused}`}>
      <h2>Paused</h2>
      {room.awaitsTeacher ? (
        <p class="muted">The test goes on when the teacher’s device is back.</p>
      ) : session.canRun.value ? (
        <PauseButton session={session} room={room} />
      ) : (
        <p class="muted">The clock is stopped until a host resumes.</p>
      )}
    </section>
  );
}

/** For a teacher, who has no puzzle. */
function Hosting({ session, room }: ScreenProps): JSX.Element | null {
  const {
    challenge: { value: challenge },
    progress: { value: progress },
    dictation,
  } = session.state;
  if (!challenge || progress?.roundId !== challenge.roundId) return null;
  const game = gameOf(challenge.gameType);
  const props = {
    room,
    challenge,
    progress: progress.players ?? [],
    dictation: dictation.value?.roundId === challenge.roundId ? dictation.value : undefined,
  };
  return (
    <>
      <h1 class="visually-hidden">{game.name}</h1>
      <Loaded part={game.screens}>
        {({ Hosting }) =>
          Hosting ? (
            <Hosting key={challenge.roundId} {...props} />
          ) : (
            <p class="card centered">You’re running this game.</p>
          )
        }
      </Loaded>
      <p class="muted centered">
        Players answered: {progress.answered}/{progress.total}
      </p>
      {!room.paused && (
        <div class={styles.action}>
          <PauseAndSkip session={session} room={room} />
        </div>
      )}
    </>
  );
}

function Round({ session, room }: ScreenProps): JSX.Element | null {
  const challenge = session.state.playerChallenge.value;
  const progress = session.state.progress.value;
  if (!challenge) return null;
  const game = gameOf(challenge.gameType);
  const hasStages = game.hasStages && !challenge.pictureWord;
  return (
    <>
      <h1 class="visually-hidden">{game.name}</h1>
      {challenge.finished && !hasStages ? (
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
      {(challenge.finished || isShowing(challenge)) && <Reactions session={session} room={room} />}
      {progress && !hasStages && !game.isTest && (
        <p class={`muted centered ${styles.progress} ${challenge.finished ? "" : styles.whilePlaying}`}>
          Players {game.hasManyWords ? "finished" : "answered"}: {progress.answered}/{progress.total}
        </p>
      )}
      {challenge.finished && !game.hasStages && session.canRun.value && !room.paused && (
        <PauseAndSkip session={session} room={room} />
      )}
    </>
  );
}

/** A helped solve is listed after the others, but is not said to have won a place. */
function usualHeading({ placements, points: all }: ResultsMessage, ownId: string): string {
  const placed = placements.find(({ playerId }) => playerId === ownId);
  const points = all[ownId] ?? 0;
  if (placed) return `${placed.helped ? "Solved, with a little help" : `${ordinal(placed.place)} place`}! +${points}`;
  return points > 0 ? `So close! +${points}` : "Here’s the answer";
}

function Results({ session, room }: ScreenProps): JSX.Element | null {
  const results = session.state.results.value;
  const ownId = session.me.value?.id ?? "";
  if (!results) return null;
  return (
    <>
      <h1 class="centered">
        {screensOf(results.gameType)?.resultsHeading?.(results, ownId) ?? usualHeading(results, ownId)}
      </h1>
      <Loaded part={gameOf(results.gameType).screens}>
        {({ Reveal }) => <Reveal key={results.roundId} room={room} results={results} playerId={ownId} />}
      </Loaded>
      <StarNews results={results} withStar />
      <BonusWordsFound room={room} results={results} />
      <Reactions session={session} room={room} />
      {!results.warmUp && !gameOf(results.gameType).isTest && <Standings room={room} results={results} ownId={ownId} />}
      {session.canRun.value && (
        <div class={styles.action}>
          <NextButton session={session} room={room} />
        </div>
      )}
    </>
  );
}

function Ending({ session, room }: ScreenProps): JSX.Element | null {
  const gameOver = session.state.gameOver.value;
  if (!gameOver) return null;
  return (
    <>
      <div class={styles.podium}>
        <GameOver session={session} room={room} result={gameOver} />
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
        <p class="muted centered">Stay here for the next game.</p>
      )}
    </>
  );
}

/** Every phase but the lobby. */
export function InGame(props: ScreenProps): JSX.Element {
  const { phase, paused, leadIn } = props.room;
  return (
    <>
      {paused && <PausedCard {...props} />}
      {leadIn && <LeadIn leadIn={leadIn} />}
      {phase === "round" && (props.session.me.value?.teacher ? <Hosting {...props} /> : <Round {...props} />)}
      {phase === "results" && <Results {...props} />}
      {phase === "podium" && <Ending {...props} />}
    </>
  );
}
