import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { gameOf, useGameScreens } from "../party/games/registry.ts";
import { GameTools } from "../party/games/tools.tsx";
import { NextButton, PauseButton, SkipButton, StartButton } from "../party/host/controls.tsx";
import { DialogButton, HostDialog } from "../party/host/dialogs.tsx";
import { SetUpButtons } from "../party/host/set-up-buttons.tsx";
import { modeOf } from "../party/modes/registry.ts";
import { modeScreensOf } from "../party/modes/screens.ts";
import { Alerts } from "../party/screens/alerts.tsx";
import { useAnnouncements } from "../party/screens/announcements.ts";
import { BackGuard } from "../party/screens/back-guard.tsx";
import { LastGameButton } from "../party/screens/history.tsx";
import { SkipRulesButton } from "../party/screens/lead-in.tsx";
import { podiumBeat } from "../party/screens/podium/beats.ts";
import { Scenery } from "../party/screens/scenery.tsx";
import { Connecting, HowToReturn, Refused } from "../party/screens/status.tsx";
import { MovePlayersButton } from "../party/screens/teams/team-screens.tsx";
import { useStage } from "../party/screens/use-stage.ts";
import { withoutScheme } from "../party/session/address.ts";
import { forgetRoom, joinUrl, rememberRoom } from "../party/session/my-rooms.ts";
import { isBetweenGames } from "../party/session/room-state.ts";
import type { ScreenProps, Session } from "../party/session/session.ts";
import { useUpdates } from "../party/session/updates.tsx";
import { Soundtrack } from "../party/sound/soundtrack.tsx";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Picture } from "../ui/picture.tsx";
import { t } from "../ui/text.ts";
import { Results, Round } from "./in-game.tsx";
import { FloatingReactions } from "./kindness.tsx";
import { LanguageButton } from "./language-button.tsx";
import { Lobby } from "./lobby.tsx";
import { focusMainControl, useAutofocus, useIdle } from "./remote.ts";
import { SeatButton } from "./seat.tsx";
import { SoundButtons } from "./sounds.tsx";
import { Stage } from "./stage.tsx";
import styles from "./tv.module.css";

function Screen({ session, room }: ScreenProps): JSX.Element | null {
  const gameOver = session.state.gameOver.value;
  const { LeadIn, Ending } = modeScreensOf(room);
  if (room.phase === "lobby") return <Lobby session={session} room={room} />;
  if (room.phase === "round") return <Round session={session} room={room} />;
  if (room.phase === "results") return <Results session={session} room={room} />;
  return (
    <Stage>
      {room.leadIn ? (
        <LeadIn room={room} leadIn={room.leadIn} />
      ) : (
        gameOver && <Ending session={session} room={room} result={gameOver} />
      )}
    </Stage>
  );
}

function Controls(props: ScreenProps): JSX.Element {
  const { session, room } = props;
  const betweenGames = isBetweenGames(room);
  return (
    <nav class={styles.controls} aria-label={t("tv.controls")}>
      <SoundButtons {...props} />
      {room.phase === "lobby" && <LanguageButton {...props} />}
      <SeatButton {...props} />
      <GameTools {...props} />
      {session.isHost.value && (
        <div class={styles.hostButtons}>
          <DialogButton name="room" label={t("players.title")} />
          {betweenGames ? <SetUpButtons {...props} /> : <SkipButton {...props} />}
          {betweenGames ? <StartButton {...props} /> : <PauseButton {...props} />}
          <SkipRulesButton {...props} look="primary" />
          <NextButton {...props} />
        </div>
      )}
    </nav>
  );
}

function Watching({ session, room }: ScreenProps): JSX.Element {
  const round = session.state.challenge.value ?? session.state.results.value;
  const mode = modeOf(room);
  useAnnouncements(session.state);
  const set = useStage({ session, room });
  const isOnStage = set !== undefined || podiumBeat.value !== undefined;
  const isIdle = useIdle();
  useGameScreens(room);
  useAutofocus();
  useEffect(focusMainControl, [room.phase, round?.type, podiumBeat.value === undefined]);
  useEffect(() => rememberRoom(session.code), []);
  return (
    <main
      class={styles.tv}
      aria-label={t("tv.screen")}
      data-tucked={(isOnStage && isIdle && !room.paused) || undefined}
    >
      <Scenery set={set} />
      <header class={styles.header}>
        {round && set ? <Picture emoji={set.picture} class={styles.badge} /> : <Logo still />}
        {round && (
          <h1>
            {gameOf(round.gameType).name} <span class="muted">· {mode.roundName(round)}</span>
          </h1>
        )}
        {room.paused && (
          <p class={styles.paused}>
            {mode.heldUp?.(room)?.tv ??
              (room.players.some(({ online }) => online) ? t("round.paused") : t("tv.everyoneAway"))}
          </p>
        )}
      </header>
      <div class={styles.main}>
        <Screen session={session} room={room} />
      </div>
      <footer class={styles.footer}>
        <div class={room.phase === "lobby" ? undefined : `muted ${styles.joinAt}`}>
          {room.phase === "lobby" && (
            <>
              <LastGameButton session={session} room={room} /> <MovePlayersButton session={session} room={room} />
            </>
          )}
          {room.phase !== "lobby" &&
            (room.locked ? t("tvLobby.locked") : t("tv.joinAt", { address: withoutScheme(joinUrl.value) }))}
        </div>
        <Controls session={session} room={room} />
      </footer>
      <FloatingReactions session={session} room={room} />
      <HostDialog session={session} room={room} />
      <BackGuard room={room} home="/tv" />
      <Alerts session={session} room={room} />
      <Soundtrack session={session} room={room} />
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
          label={isGone ? t("tv.anotherCode") : error.code === "replaced" ? t("tv.watchHere") : t("joining.tryAgain")}
          class="primary"
          data-autofocus
          onClick={() => (isGone ? location.assign("/tv") : location.reload())}
        />
      </Refused>
    );
  }
  return room ? <Watching session={session} room={room} /> : <Connecting session={session} text={t("tv.connecting")} />;
}
