import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { gameOf, useGameScreens } from "../party/games/registry.ts";
import { NextButton, PauseButton, SetUpButtons, SkipButton, StartButton } from "../party/host/controls.tsx";
import { DialogButton, HostDialog } from "../party/host/dialogs.tsx";
import { Alerts } from "../party/screens/alerts.tsx";
import { BackGuard } from "../party/screens/back-guard.tsx";
import { LastGameButton } from "../party/screens/history.tsx";
import { LeadIn } from "../party/screens/how-to.tsx";
import { GameOver } from "../party/screens/podium/podium.tsx";
import { Connecting, HowToReturn, Refused } from "../party/screens/status.tsx";
import { MovePlayersButton } from "../party/screens/teams/team-screens.tsx";
import { roundName, useAnnouncements } from "../party/screens/wording.ts";
import { withoutScheme } from "../party/session/address.ts";
import { forgetRoom, joinUrl, rememberRoom } from "../party/session/my-rooms.ts";
import { isBetweenGames } from "../party/session/room-state.ts";
import type { ScreenProps, Session } from "../party/session/session.ts";
import { useUpdates } from "../party/session/updates.tsx";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Results, Round } from "./in-game.tsx";
import { FloatingReactions } from "./kindness.tsx";
import { Lobby } from "./lobby.tsx";
import { focusMainControl, useAutofocus } from "./remote.ts";
import { SeatButton } from "./seat.tsx";
import { muted, Soundtrack } from "./sounds.ts";
import { Stage } from "./stage.tsx";
import styles from "./tv.module.css";

function Screen({ session, room }: ScreenProps): JSX.Element | null {
  const gameOver = session.state.gameOver.value;
  if (room.phase === "lobby") return <Lobby session={session} room={room} />;
  if (room.phase === "round") return <Round session={session} room={room} />;
  if (room.phase === "results") return <Results session={session} room={room} />;
  return (
    <Stage>
      {room.leadIn ? (
        <LeadIn leadIn={room.leadIn} />
      ) : (
        gameOver && <GameOver session={session} room={room} result={gameOver} />
      )}
    </Stage>
  );
}

function Controls(props: ScreenProps): JSX.Element {
  const { session, room } = props;
  const betweenGames = isBetweenGames(room);
  return (
    <nav class={styles.controls} aria-label="Controls">
      <Button
        label={muted.value ? "🔇" : "🔊"}
        class="small quiet"
        aria-label="Sound"
        aria-pressed={!muted.value}
        onClick={() => (muted.value = !muted.value)}
      />
      <SeatButton {...props} />
      {session.isHost.value && (
        <>
          <DialogButton name="room" label="Players" />
          {betweenGames ? <SetUpButtons {...props} /> : <SkipButton {...props} />}
          {betweenGames ? <StartButton {...props} /> : <PauseButton {...props} />}
          <NextButton {...props} />
        </>
      )}
    </nav>
  );
}

function Watching({ session, room }: ScreenProps): JSX.Element {
  const round = session.state.challenge.value ?? session.state.results.value;
  useAnnouncements(session.state);
  useGameScreens(room);
  useAutofocus();
  useEffect(focusMainControl, [room.phase, round?.type]);
  useEffect(() => rememberRoom(session.code), []);
  return (
    <main class={styles.tv} aria-label="TV">
      <header class={styles.header}>
        <Logo />
        {round && (
          <h1>
            {gameOf(round.gameType).name} <span class="muted">· {roundName(round)}</span>
          </h1>
        )}
        {room.paused && (
          <p class={styles.paused}>
            {room.awaitsTeacher
              ? "Paused until the teacher is back"
              : room.players.some(({ online }) => online)
                ? "Paused"
                : "Paused: everyone is away"}
          </p>
        )}
      </header>
      <div class={styles.main}>
        <Screen session={session} room={room} />
      </div>
      <footer class={styles.footer}>
        <div class="muted">
          {room.phase === "lobby" && (
            <>
              <LastGameButton session={session} room={room} /> <MovePlayersButton session={session} room={room} />
            </>
          )}
          {room.phase !== "lobby" &&
            (room.locked ? "🔒 The room is locked" : `Join at ${withoutScheme(joinUrl.value)}`)}
        </div>
        <Controls session={session} room={room} />
      </footer>
      <FloatingReactions session={session} room={room} />
      <HostDialog session={session} room={room} />
      <BackGuard room={room} home="/tv" />
      <Alerts session={session} room={room} />
      <Soundtrack state={session.state} />
    </main>
  );
}

export function Tv({ session }: { session: Session }): JSX.Element {
  const room = session.state.room.value;
  const error = session.refusal.value;
  useUpdates(session);
  useAutofocus();
  useEffect(() => {
    if (error?.code === "room-not-found") forgetRoom(session.code);
  }, [error]);
  if (error) {
    const isGone = error.code === "room-not-found";
    return (
      <Refused error={error}>
        {error.code === "removed" && <HowToReturn session={session} />}
        <Button
          label={isGone ? "Enter another code" : error.code === "replaced" ? "Watch here" : "Try again"}
          class="primary"
          data-autofocus
          onClick={() => (isGone ? location.assign("/tv") : location.reload())}
        />
      </Refused>
    );
  }
  return room ? <Watching session={session} room={room} /> : <Connecting session={session} text="Connecting…" />;
}
