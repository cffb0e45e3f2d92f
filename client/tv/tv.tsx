import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Alerts } from "../party/alerts.tsx";
import { Connecting } from "../party/connecting.tsx";
import { GAMES } from "../party/games/registry.ts";
import { NextButton, PauseButton, SetUpButtons, SkipButton, StartButton } from "../party/host/controls.tsx";
import { SheetButton, SheetSlot } from "../party/host/sheet-slot.tsx";
import { LeadIn } from "../party/how-to.tsx";
import { withoutScheme } from "../party/invite.tsx";
import { forgetRoom, rememberRoom } from "../party/my-rooms.ts";
import { isBetweenGames } from "../party/phase.ts";
import { Podium } from "../party/podium.tsx";
import type { ScreenProps, Session } from "../party/session.ts";
import { TurnedAway } from "../party/turned-away.tsx";
import { useAnnouncements } from "../party/use-announcements.ts";
import { useJoinUrl } from "../party/use-join-url.ts";
import { Logo } from "../ui/logo.tsx";
import { Lobby } from "./lobby.tsx";
import { useAutofocus } from "./remote.ts";
import { Results } from "./results.tsx";
import { Round } from "./round.tsx";
import { SeatButton } from "./seat.tsx";
import { muted } from "./sounds.ts";
import { Soundtrack } from "./soundtrack.ts";
import { Stage } from "./stage.tsx";

type TvProps = ScreenProps & { joinUrl: string };

function Screen({ session, room, joinUrl }: TvProps): JSX.Element | null {
  const gameOver = session.state.gameOver.value;
  if (room.phase === "lobby") return <Lobby session={session} room={room} joinUrl={joinUrl} />;
  if (room.phase === "round") return <Round session={session} room={room} />;
  if (room.phase === "results") return <Results session={session} room={room} />;
  return <Stage>{room.leadIn ? <LeadIn leadIn={room.leadIn} /> : gameOver && <Podium gameOver={gameOver} />}</Stage>;
}

function Controls(props: ScreenProps): JSX.Element {
  const { session, room } = props;
  const betweenGames = isBetweenGames(room);
  const toggleSound = (): void => {
    muted.value = !muted.value;
  };
  return (
    <nav class="tv-controls" aria-label="Controls">
      <button
        type="button"
        class="button small quiet"
        aria-label="Sound"
        aria-pressed={!muted.value}
        onClick={toggleSound}
      >
        {muted.value ? "🔇" : "🔊"}
      </button>
      {room.phase === "lobby" && <SeatButton hostKey={session.hostKey} />}
      {session.isHost.value && (
        <>
          <SheetButton name="room" label="Players" />
          {betweenGames ? <SetUpButtons {...props} /> : <SkipButton {...props} />}
          {betweenGames ? <StartButton {...props} /> : <PauseButton {...props} />}
          <NextButton {...props} />
        </>
      )}
    </nav>
  );
}

function Watching({ session, room }: ScreenProps): JSX.Element {
  const joinUrl = useJoinUrl(session.code);
  const round = session.state.challenge.value ?? session.state.results.value;
  useAnnouncements(session.state);
  useAutofocus();
  useEffect(() => rememberRoom(session.code), []);
  return (
    <main class="tv" aria-label="TV">
      <header class="tv-header">
        <Logo />
        {round && (
          <h1>
            {GAMES[round.gameType].name}{" "}
            <span class="muted">
              · Round {round.questionNumber} of {round.totalQuestions}
            </span>
          </h1>
        )}
        {room.paused && (
          <p class="tv-paused">{room.players.some(({ online }) => online) ? "Paused" : "Paused: everyone is away"}</p>
        )}
      </header>
      <div class="tv-main">
        <Screen session={session} room={room} joinUrl={joinUrl} />
      </div>
      <footer class="tv-footer">
        <p class="muted">{room.phase !== "lobby" && !room.locked && `Join at ${withoutScheme(joinUrl)}`}</p>
        <Controls session={session} room={room} />
      </footer>
      <SheetSlot session={session} room={room} joinUrl={joinUrl} />
      <Alerts session={session} />
      <Soundtrack state={session.state} />
    </main>
  );
}

export function Tv({ session }: { session: Session }): JSX.Element {
  const room = session.state.room.value;
  const error = session.turnedAway.value;
  useAutofocus();
  useEffect(() => {
    if (error?.code === "room-not-found") forgetRoom(session.code);
  }, [error]);
  if (error) {
    const isGone = error.code === "room-not-found";
    return (
      <TurnedAway error={error} wasIn={Boolean(room)}>
        <button
          type="button"
          class="button primary"
          data-autofocus
          onClick={() => (isGone ? location.assign("/tv") : location.reload())}
        >
          {isGone ? "Enter another code" : "Watch here"}
        </button>
      </TurnedAway>
    );
  }
  return room ? <Watching session={session} room={room} /> : <Connecting code={session.code} text="Connecting…" />;
}
