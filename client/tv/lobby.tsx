import type { JSX } from "preact";
import { GamePicker } from "../party/host/game-picker.tsx";
import { modeOf } from "../party/modes/registry.ts";
import { FamilyHistory } from "../party/screens/history.tsx";
import { LeagueWeek } from "../party/screens/league-week.tsx";
import { PlayerChips } from "../party/screens/players.tsx";
import { Keepsake } from "../party/screens/scenery.tsx";
import { TeamLobby } from "../party/screens/teams/team-screens.tsx";
import { reachOf } from "../party/session/address.ts";
import { joinUrl } from "../party/session/my-rooms.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { StorageNote } from "../ui/notices.tsx";
import { Qr } from "../ui/qr.tsx";
import { rich, t } from "../ui/text.ts";
import { Word } from "../ui/tile.tsx";
import { useAfter } from "../ui/timing.ts";
import styles from "./lobby.module.css";
import { CROWD, Stage } from "./stage.tsx";

const OFFER_HELP_AFTER_MS = 45_000;
const REACH = { "this-computer": t("tvLobby.onlyThisComputer"), "this-wifi": t("tvLobby.onlyThisWifi"), anyone: "" };

function NobodyYet(): JSX.Element {
  const needsHelp = useAfter(OFFER_HELP_AFTER_MS);
  const reach = reachOf(joinUrl.value);
  if (reach === "this-computer") {
    return <p class="notice">{rich("tvLobby.unreachable", { flag: <b>--host</b> })}</p>;
  }
  if (!needsHelp) return <p class={`muted ${styles.prompt}`}>{t("tvLobby.pointCamera")}</p>;
  return (
    <div class="notice">
      <b>{t("tvLobby.cantGetIn")}</b> {t("tvLobby.typeAddress")} {reach === "this-wifi" && t("tvLobby.checkWifi")}
    </div>
  );
}

export function Lobby({ session, room }: ScreenProps): JSX.Element {
  const { players } = room;
  const { summary, Plan } = modeOf(room);
  const limit = room.locked ? t("tvLobby.locked") : REACH[reachOf(joinUrl.value)];
  const runner = players.find(({ host, online }) => host && online);
  const whoStarts = runner ? t("tvLobby.playerStarts", { name: runner.name }) : t("tvLobby.hostStarts");
  return (
    <>
      <section class={`card ${styles.invite}`} aria-label={t("tvLobby.howToJoin")}>
        <Qr text={joinUrl.value} label={t("invite.qrCode")} />
        <p>{rich("tvLobby.orGoTo", { address: <b>{new URL(joinUrl.value).host}</b> })}</p>
        <Word text={session.code} tumble />
        {limit && <p class="muted">{limit}</p>}
      </section>
      <div class={styles.gathering} data-crowd={players.length >= CROWD / 2 || undefined}>
        <h1>
          {players.length === 0 ? t("tvLobby.whoIsPlaying") : t("tvLobby.playersHere", { count: players.length })}
        </h1>
        <Stage>
          {players.length === 0 ? (
            <NobodyYet />
          ) : room.teams ? (
            <TeamLobby session={session} room={room} />
          ) : (
            <PlayerChips players={players} />
          )}
          {players.length < (room.teams ? CROWD / 2 : CROWD) && (
            <FamilyHistory session={session} most={2}>
              <Keepsake {...room.tree} />
            </FamilyHistory>
          )}
          {room.hasLeague && !room.needsCard && (
            <LeagueWeek code={session.code} most={4} freshAs={players.filter(({ online }) => online).length} />
          )}
          <StorageNote />
        </Stage>
        {session.isHost.value && <GamePicker session={session} room={room} />}
        <p class="muted">
          {summary(room)}. {!session.isHost.value && whoStarts}
        </p>
        {Plan && players.length < CROWD && <Plan room={room} />}
      </div>
    </>
  );
}
