import type { JSX } from "preact";
import type { RoomMessage } from "../../src/protocol/messages.ts";
import { choiceOf, screensOf } from "../party/games/registry.ts";
import { ConfirmButton } from "../party/host/confirm-button.tsx";
import { PauseAndSkip } from "../party/host/controls.tsx";
import { showDialog } from "../party/host/dialogs.tsx";
import { RoomDialog } from "../party/screens/alerts.tsx";
import { HowTo } from "../party/screens/how-to.tsx";
import { LevelPicker } from "../party/screens/players.tsx";
import { joinUrl } from "../party/session/my-rooms.ts";
import { isBetweenGames } from "../party/session/room-state.ts";
import type { ScreenProps, Session } from "../party/session/session.ts";
import { Loaded, lazy } from "../party/session/updates.tsx";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";
import { Fold } from "./fold.tsx";
import { companions } from "./seat.ts";
import { PlayersHere } from "./sharing/entry.tsx";
import { SpeakerSwitch } from "./speaker.tsx";

export const cardJoin = lazy(() => import("./card-join.tsx"));
const invite = lazy(() => import("../party/screens/invite.tsx"));
const aids = lazy(() => import("../party/screens/aids.tsx"));
const languages = lazy(() => import("../party/screens/languages.tsx"));

export function InviteFold({ room }: { room: RoomMessage }): JSX.Element {
  if (room.locked) return <p class="muted centered">{t("menu.locked")}</p>;
  return (
    <Fold title={t("menu.invite")}>
      <Loaded part={invite}>{({ Invite }) => <Invite joinUrl={joinUrl.value} />}</Loaded>
    </Fold>
  );
}

export function OtherPupils({ room }: { room: RoomMessage }): JSX.Element | null {
  return room.needsCard ? <Loaded part={cardJoin}>{({ SwitchPupil }) => <SwitchPupil />}</Loaded> : null;
}

export function AidsFold({ session }: { session: Session }): JSX.Element {
  const me = session.me.value;
  return (
    <Fold title={t("menu.aids")}>
      <Loaded part={aids}>{({ PlayerAids }) => (me ? <PlayerAids session={session} player={me} /> : null)}</Loaded>
    </Fold>
  );
}

export function LanguageFold({ session }: { session: Session }): JSX.Element {
  return (
    <Fold title={`🌐 ${t("common.language")}`}>
      <Loaded part={languages}>{({ OwnLanguages }) => <OwnLanguages session={session} />}</Loaded>
    </Fold>
  );
}

export function OwnLevelPicker({ session }: { session: Session }): JSX.Element {
  return <LevelPicker chosen={session.me.value?.tier} onChoose={(tier) => session.send({ type: "set-tier", tier })} />;
}

export function Menu({ session, room, onClose }: ScreenProps & { onClose(): void }): JSX.Element {
  const gameType = session.state.playerChallenge.value?.gameType;
  const isAlone = companions.value.length === 0;

  function openTools(): void {
    onClose();
    showDialog("room");
  }

  return (
    <RoomDialog session={session} room={room} title={t("status.room", { code: session.code })} onClose={onClose}>
      {session.canRun.value && !isBetweenGames(room) && <PauseAndSkip session={session} room={room} />}
      {session.isHost.value && <Button label={t("host.playersAndRoom")} onClick={openTools} />}
      {room.phase === "podium" && isAlone && <OwnLevelPicker session={session} />}
      {gameType && <HowTo gameType={gameType} />}
      {choiceOf(room.settings.gameType).games.map((game) => {
        const Preferences = screensOf(game)?.Preferences;
        return Preferences && <Preferences key={game} />;
      })}
      {room.phase === "podium" && <OtherPupils room={room} />}
      <SpeakerSwitch session={session} />
      <PlayersHere room={room} onAdd={onClose} />
      {isAlone && <AidsFold session={session} />}
      <LanguageFold session={session} />
      <InviteFold room={room} />
      {isAlone && (
        <ConfirmButton
          label={t("menu.leave")}
          verb={t("menu.confirmLeave")}
          onConfirm={() => session.send({ type: "leave" })}
        >
          {t("menu.leaveDetail")}
        </ConfirmButton>
      )}
    </RoomDialog>
  );
}
