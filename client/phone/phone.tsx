import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useGameScreens } from "../party/games/registry.ts";
import { HostDialog } from "../party/host/dialogs.tsx";
import { Alerts } from "../party/screens/alerts.tsx";
import { useAnnouncements } from "../party/screens/announcements.ts";
import { BackGuard } from "../party/screens/back-guard.tsx";
import { useStage } from "../party/screens/use-stage.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { Loaded, lazy } from "../party/session/updates.tsx";
import { t } from "../ui/text.ts";
import { Header } from "./header.tsx";
import { Lobby } from "./lobby.tsx";
import { Menu } from "./menu.tsx";
import styles from "./phone.module.css";
import { companions, sharedDevice } from "./seat.ts";
import { isAdding, sharing } from "./sharing/entry.tsx";
import { PhoneSpeaker } from "./speaker.tsx";

/** The game's screens load just after the lobby, so that a player is seated sooner. */
const inGame = lazy(() => import("./in-game.tsx"));

export function Phone(first: ScreenProps): JSX.Element {
  // On a shared screen, the menu and the host's buttons are those of whoever can run the game.
  const session = [first.session, ...companions.value].find(({ canRun }) => canRun.value) ?? first.session;
  const room = session.state.room.value ?? first.room;
  const [inMenu, setInMenu] = useState(false);
  useAnnouncements(session.state);
  useStage({ session, room });
  useGameScreens(room);
  useEffect(inGame.preload, []);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    setInMenu(false);
  }, [room.phase]);
  const onMenu = (): void => setInMenu(true);
  const body =
    room.phase === "lobby" ? (
      <Lobby session={session} room={room} />
    ) : (
      <Loaded part={inGame}>{({ InGame }) => <InGame session={session} room={room} />}</Loaded>
    );
  const alone = (
    <>
      <Header session={session} room={room} onMenu={onMenu} />
      <div class={styles.main}>{body}</div>
    </>
  );

  return (
    <main
      class={styles.phone}
      data-phase={room.phase}
      data-large-print={(companions.value.length === 0 && session.me.value?.aids?.includes("largePrint")) || undefined}
      aria-label={t("players.phoneScreen")}
    >
      {sharedDevice.value ? (
        <Loaded part={sharing}>
          {({ SharedScreen }) => (
            <SharedScreen session={session} room={room} onMenu={onMenu} body={body} alone={alone} />
          )}
        </Loaded>
      ) : (
        alone
      )}
      <PhoneSpeaker session={session} room={room} />
      {isAdding.value && (
        <Loaded key="adding" part={sharing}>
          {({ AddPlayer }) => <AddPlayer session={session} room={room} onClose={() => (isAdding.value = false)} />}
        </Loaded>
      )}
      {inMenu && <Menu session={session} room={room} onClose={() => setInMenu(false)} />}
      <HostDialog session={session} room={room} />
      <BackGuard room={room} home="/" />
      <Alerts session={session} room={room} />
    </main>
  );
}
