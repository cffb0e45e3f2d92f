import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../../src/protocol/levels.ts";
import type { PlayerView } from "../../../src/protocol/messages.ts";
import { callApi } from "../../net/api.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { t } from "../../ui/text.ts";
import { ClassroomLink } from "../modes/lesson/classroom-link.tsx";
import { PlayerAids } from "../screens/aids.tsx";
import { RoomDialog } from "../screens/alerts.tsx";
import { WordsLanguage } from "../screens/languages.tsx";
import { Avatar, LevelPicker, Name } from "../screens/players.tsx";
import { joinUrl } from "../session/my-rooms.ts";
import { isBetweenGames } from "../session/room-state.ts";
import type { ScreenProps, Session } from "../session/session.ts";
import { ConfirmButton } from "./confirm-button.tsx";
import styles from "./host.module.css";
import { REACTIONS_OPTION } from "./options.tsx";
import { Switch } from "./switch.tsx";

interface MemberProps {
  session: Session;
  name: string;
  member: { host: boolean; owner?: true; standIn?: true; onTv?: true };
  target: { playerId: string } | { tvId: string };
}

/** What a host can do to a player or a TV. */
function MemberTools({ session, name, member, target }: MemberProps): JSX.Element {
  const { playerId, tvId } = session.state.joined.value ?? {};
  const isPlayer = "playerId" in target;
  const isMe = isPlayer ? target.playerId === playerId : target.tvId === tvId;
  const isOwner = session.isOwner.value;
  const change = (type: "make-host" | "unmake-host", label: string): JSX.Element => (
    <Button
      key={type}
      label={label}
      class="small quiet"
      aria-label={`${label}: ${name}`}
      onClick={() => session.send({ type, ...target })}
    />
  );
  return (
    <span class="row">
      {member.host && <span class="muted">{member.owner ? t("roster.hasKey") : t("roster.host")}</span>}
      {!member.host && !member.onTv && change("make-host", t("roster.makeHost"))}
      {member.host && !member.owner && isOwner && change("unmake-host", t("roster.undoHost"))}
      {!isMe && (!member.owner || isOwner) && (
        <ConfirmButton
          label={t("roster.remove")}
          name={t("roster.removeName", { name })}
          verb={t("roster.confirmRemove")}
          onConfirm={() => session.send(isPlayer ? { type: "kick", ...target } : { type: "remove-tv", ...target })}
        >
          {isPlayer ? t("roster.removePlayerDetail") : t("roster.removeTvDetail")}
        </ConfirmButton>
      )}
    </span>
  );
}

function NeedsButton({ player, ...props }: ScreenProps & { player: PlayerView }): JSX.Element {
  const { session, room } = props;
  const [isOpen, setOpen] = useState(false);
  const setLevel = (tier: Level): void => session.send({ type: "set-tier", tier, playerId: player.id });
  return (
    <>
      <Button
        label={t("roster.needs")}
        class="small quiet"
        aria-label={t("roster.needsOf", { name: player.name })}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <RoomDialog {...props} title={t("roster.needsTitle", { name: player.name })} onClose={() => setOpen(false)}>
          {isBetweenGames(room) ? (
            <LevelPicker chosen={player.tier} onChoose={setLevel} />
          ) : (
            <p class="muted">{t("roster.levelBetweenGames")}</p>
          )}
          <PlayerAids session={session} player={player} />
          <WordsLanguage session={session} player={player} />
        </RoomDialog>
      )}
    </>
  );
}

function Roster({ session, room }: ScreenProps): JSX.Element {
  return (
    <ul class={`${styles.roster} stack plain-list`}>
      {room.players.map((player) => (
        <li key={player.id} class="row">
          <Avatar player={player} />
          <Name player={player} />
          <NeedsButton session={session} room={room} player={player} />
          <MemberTools session={session} name={player.name} member={player} target={{ playerId: player.id }} />
        </li>
      ))}
      {!isBetweenGames(room) &&
        room.left?.map((player) => (
          <li key={player.id} class="row muted">
            <Name player={player} />
            <span>{t("roster.left")}</span>
            <ConfirmButton
              label={t("roster.remove")}
              name={t("roster.removeName", { name: player.name })}
              verb={t("roster.confirmRemove")}
              onConfirm={() => session.send({ type: "kick", playerId: player.id })}
            >
              {t("roster.removeLeaverDetail")}
            </ConfirmButton>
          </li>
        ))}
      {room.tvs.map((tv, index) => (
        <li key={tv.id} class="row">
          <Name player={{ name: t("roster.tvWithIcon", { number: index + 1 }) }} />
          <MemberTools
            session={session}
            name={t("roster.tv", { number: index + 1 })}
            member={tv}
            target={{ tvId: tv.id }}
          />
        </li>
      ))}
      {session.state.hostInfo.value?.removed.map(({ id, name }) => (
        <li key={id} class="row muted">
          <Name player={{ name }} />
          <span>{t("roster.removed")}</span>
          <Button
            label={t("roster.letBackIn")}
            class="small quiet"
            aria-label={t("roster.letNameBackIn", { name })}
            onClick={() => session.send({ type: "readmit", removedId: id })}
          />
        </li>
      ))}
    </ul>
  );
}

export function RoomTools({ session, room }: ScreenProps): JSX.Element {
  const { code, hostKey } = session;
  const awayCount = room.players.filter(({ online }) => !online).length;
  return (
    <>
      <Roster session={session} room={room} />
      <Switch
        label={t("roster.lock")}
        detail={t("roster.lockDetail")}
        on={room.locked}
        onChange={(locked) => session.send({ type: "lock", locked })}
      />
      <Switch
        {...REACTIONS_OPTION}
        on={room.settings.reactions}
        onChange={(reactions) => session.send({ type: "configure", settings: { reactions } })}
      />
      <div class="row">
        {awayCount > 0 && (
          <ConfirmButton
            label={t("roster.clearAway")}
            verb={t("roster.confirmClear")}
            onConfirm={() => session.send({ type: "clear-away" })}
          >
            {t("roster.clearDetail", { count: awayCount })}
          </ConfirmButton>
        )}
        {!isBetweenGames(room) && (
          <ConfirmButton
            label={t("roster.endGame")}
            verb={t("roster.confirmEnd")}
            onConfirm={() => session.send({ type: "end" })}
          >
            {t("roster.endDetail")}
          </ConfirmButton>
        )}
        {hostKey && <ClassroomLink session={session} />}
        {hostKey && (
          <CopyButton class="small quiet" label={t("roster.copyHostLink")} text={`${joinUrl.value}#host=${hostKey}`} />
        )}
        {hostKey && (
          <ConfirmButton
            label={t("roster.erase")}
            verb={t("roster.confirmErase")}
            onConfirm={() => callApi("DELETE", `/api/rooms/${code}`, { token: hostKey })}
          >
            {t("roster.eraseDetail")}
          </ConfirmButton>
        )}
      </div>
      {hostKey && <p class="muted">{t("invite.saveHostLink")}</p>}
    </>
  );
}
