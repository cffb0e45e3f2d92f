import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isShowing, useGameScreens } from "../party/games/registry.ts";
import { HostDialog } from "../party/host/dialogs.tsx";
import { modeOf } from "../party/modes/registry.ts";
import { Alerts } from "../party/screens/alerts.tsx";
import { useAnnouncements } from "../party/screens/announcements.ts";
import { BackGuard } from "../party/screens/back-guard.tsx";
import { Avatar, Name } from "../party/screens/players.tsx";
import { Clock } from "../party/screens/status.tsx";
import { teamOf } from "../party/screens/teams/teams.ts";
import { useStage } from "../party/screens/use-stage.ts";
import { isBetweenGames } from "../party/session/room-state.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { Loaded, lazy } from "../party/session/updates.tsx";
import { Button } from "../ui/button.tsx";
import { Picture } from "../ui/picture.tsx";
import { t } from "../ui/text.ts";
import { Lobby } from "./lobby.tsx";
import { Menu } from "./menu.tsx";
import styles from "./phone.module.css";
import { PhoneSpeaker } from "./speaker.tsx";

/** The game's screens load just after the lobby, so that a player is seated sooner. */
const inGame = lazy(() => import("./in-game.tsx"));

function Header({ session, room, onMenu }: ScreenProps & { onMenu(): void }): JSX.Element {
  const me = session.me.value;
  const team = me?.team ? teamOf(me.team) : undefined;
  const timed = session.state.playerChallenge.value ?? session.state.challenge.value ?? session.state.results.value;
  const mode = modeOf(room);
  return (
    <header class={styles.header}>
      {me && (
        <p class={styles.me}>
          <Avatar player={me} />
          <span>
            <Name player={me} />
            <small class="muted">
              {isBetweenGames(room) ? t("status.room", { code: session.code }) : mode.caption(me)}
            </small>
            {team && (
              <small class={styles.team} style={{ color: team.color }}>
                <Picture emoji={team.emblem} /> {team.name}
              </small>
            )}
          </span>
        </p>
      )}
      {timed && (
        <p class={styles.round}>
          <small class="muted">{timed.warmUp ? t("round.warmUpTopLine") : mode.labels.round}</small>{" "}
          {timed.warmUp ? t("round.warmUpBottomLine") : `${timed.questionNumber}/${timed.totalQuestions}`}
        </p>
      )}
      {timed && <Clock timing={timed} calm={room.phase !== "round" || isShowing(timed)} />}
      <Button label="☰" class="quiet small" aria-label={t("menu.title")} onClick={onMenu} />
    </header>
  );
}

export function Phone({ session, room }: ScreenProps): JSX.Element {
  const [inMenu, setInMenu] = useState(false);
  useAnnouncements(session.state);
  useStage({ session, room });
  useGameScreens(room);
  useEffect(inGame.preload, []);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    setInMenu(false);
  }, [room.phase]);

  return (
    <main
      class={styles.phone}
      data-phase={room.phase}
      data-large-print={session.me.value?.aids?.includes("largePrint") || undefined}
      aria-label={t("players.phoneScreen")}
    >
      <Header session={session} room={room} onMenu={() => setInMenu(true)} />
      <PhoneSpeaker session={session} room={room} />
      <div class={styles.main}>
        {room.phase === "lobby" ? (
          <Lobby session={session} room={room} />
        ) : (
          <Loaded part={inGame}>{({ InGame }) => <InGame session={session} room={room} />}</Loaded>
        )}
      </div>
      {inMenu && <Menu session={session} room={room} onClose={() => setInMenu(false)} />}
      <HostDialog session={session} room={room} />
      <BackGuard room={room} home="/" />
      <Alerts session={session} room={room} />
    </main>
  );
}
