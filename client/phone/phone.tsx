import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Alerts } from "../party/alerts.tsx";
import { Avatar, Name } from "../party/chip.tsx";
import { SetUpButtons, StartButton } from "../party/host/controls.tsx";
import { SheetSlot } from "../party/host/sheet-slot.tsx";
import { LeadIn } from "../party/how-to.tsx";
import { Podium } from "../party/podium.tsx";
import type { ScreenProps } from "../party/session.ts";
import { useAnnouncements } from "../party/use-announcements.ts";
import { useJoinUrl } from "../party/use-join-url.ts";
import { TimerRing } from "../ui/timer-ring.tsx";
import { Lobby } from "./lobby.tsx";
import { Menu } from "./menu.tsx";
import { Results } from "./results.tsx";
import { PausedCard, Round } from "./round.tsx";
import "./phone.css";

function Header({ session, room, onMenu }: ScreenProps & { onMenu(): void }): JSX.Element {
  const me = session.me.value;
  const timed = session.state.own.value ?? session.state.results.value;
  return (
    <header class="phone-header">
      {me && (
        <p class="phone-me">
          <Avatar look={me.look} />
          <span>
            <Name player={me} />
            <small>{room.phase === "lobby" ? `Room ${session.code}` : `${me.score} points`}</small>
          </span>
        </p>
      )}
      {timed && (
        <p class="phone-round">
          <small>Round</small> {timed.questionNumber}/{timed.totalQuestions}
        </p>
      )}
      {timed?.durationMs && (
        <TimerRing
          endsAt={timed.endsAt}
          totalMs={timed.durationMs}
          frozenMs={timed.remainingMs}
          calm={room.phase !== "round"}
        />
      )}
      <button type="button" class="button quiet small" aria-label="Menu" onClick={onMenu}>
        ☰
      </button>
    </header>
  );
}

function Ending({ session, room }: ScreenProps): JSX.Element | null {
  const gameOver = session.state.gameOver.value;
  if (!gameOver) return null;
  return (
    <>
      <Podium gameOver={gameOver} />
      {session.canRun.value ? (
        <>
          <div class="row centered">
            <SetUpButtons session={session} room={room} />
          </div>
          <div class="phone-action">
            <StartButton session={session} room={room} />
          </div>
        </>
      ) : (
        <p class="muted centered">Stay here for the next game.</p>
      )}
    </>
  );
}

function Screen({ joinUrl, ...props }: ScreenProps & { joinUrl: string }): JSX.Element | null {
  const { phase, leadIn } = props.room;
  if (leadIn) return <LeadIn leadIn={leadIn} />;
  if (phase === "round") return <Round {...props} />;
  if (phase === "results") return <Results {...props} />;
  return phase === "podium" ? <Ending {...props} /> : <Lobby {...props} joinUrl={joinUrl} />;
}

export function Phone({ session, room }: ScreenProps): JSX.Element {
  const [inMenu, setInMenu] = useState(false);
  const joinUrl = useJoinUrl(session.code);
  useAnnouncements(session.state);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    setInMenu(false);
  }, [room.phase]);

  return (
    <main class={`phone phase-${room.phase}`} aria-label="Player">
      <Header session={session} room={room} onMenu={() => setInMenu(true)} />
      <div class="phone-main">
        {room.paused && <PausedCard session={session} room={room} />}
        <Screen session={session} room={room} joinUrl={joinUrl} />
      </div>
      {inMenu && <Menu session={session} room={room} joinUrl={joinUrl} onClose={() => setInMenu(false)} />}
      <SheetSlot session={session} room={room} joinUrl={joinUrl} />
      <Alerts session={session} />
    </main>
  );
}
