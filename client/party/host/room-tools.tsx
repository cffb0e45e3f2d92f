import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../../src/protocol/levels.ts";
import type { PlayerView } from "../../../src/protocol/messages.ts";
import { api } from "../../net/api.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { counted } from "../../ui/format.ts";
import { PlayerAids } from "../screens/aids.tsx";
import { RoomDialog } from "../screens/alerts.tsx";
import { Avatar, LevelPicker, Name } from "../screens/players.tsx";
import { joinUrl, SAVE_THE_HOST_LINK } from "../session/my-rooms.ts";
import { isBetweenGames } from "../session/room-state.ts";
import type { ScreenProps, Session } from "../session/session.ts";
import { ClassroomLink, ConfirmButton } from "./controls.tsx";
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
      {member.host && <span class="muted">{member.owner ? "Has the key" : "Host"}</span>}
      {!member.host && !member.onTv && change("make-host", "Make host")}
      {member.host && !member.owner && isOwner && change("unmake-host", "Undo host")}
      {!isMe && (!member.owner || isOwner) && (
        <ConfirmButton
          label="Remove"
          name={`Remove ${name}`}
          verb="Yes, remove"
          onConfirm={() => session.send(isPlayer ? { type: "kick", ...target } : { type: "remove-tv", ...target })}
        >
          {isPlayer && "They will lose their seat, and their place in any game under way. "}A host can let them back in
          from this list.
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
      <Button label="Needs" class="small quiet" aria-label={`Needs: ${player.name}`} onClick={() => setOpen(true)} />
      {isOpen && (
        <RoomDialog {...props} title={`${player.name}’s level and aids`} onClose={() => setOpen(false)}>
          {isBetweenGames(room) ? (
            <LevelPicker chosen={player.tier} onChoose={setLevel} />
          ) : (
            <p class="muted">The level can be changed between games.</p>
          )}
          <PlayerAids session={session} player={player} />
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
            <span>Left</span>
            <ConfirmButton
              label="Remove"
              name={`Remove ${player.name}`}
              verb="Yes, remove"
              onConfirm={() => session.send({ type: "kick", playerId: player.id })}
            >
              They will lose their place in this game.
            </ConfirmButton>
          </li>
        ))}
      {room.tvs.map((tv, index) => (
        <li key={tv.id} class="row">
          <Name player={{ name: `📺 TV ${index + 1}` }} />
          <MemberTools session={session} name={`TV ${index + 1}`} member={tv} target={{ tvId: tv.id }} />
        </li>
      ))}
      {session.state.hostInfo.value?.removed.map(({ id, name }) => (
        <li key={id} class="row muted">
          <Name player={{ name }} />
          <span>Removed</span>
          <Button
            label="Let back in"
            class="small quiet"
            aria-label={`Let back in: ${name}`}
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
        label="Lock the room"
        detail="Nobody new can join"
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
            label="Clear all who are away"
            verb="Yes, clear their seats"
            onConfirm={() => session.send({ type: "clear-away" })}
          >
            {counted(awayCount, "player")} will lose their seat. They can join again.
          </ConfirmButton>
        )}
        {!isBetweenGames(room) && (
          <ConfirmButton label="End the game" verb="Yes, end it now" onConfirm={() => session.send({ type: "end" })}>
            The rounds that are left won’t be played.
          </ConfirmButton>
        )}
        {hostKey && <ClassroomLink session={session} />}
        {hostKey && (
          <CopyButton class="small quiet" label="Copy the host link" text={`${joinUrl.value}#host=${hostKey}`} />
        )}
        {hostKey && (
          <ConfirmButton
            label="Erase the room"
            verb="Yes, erase it and its history"
            onConfirm={() => api("DELETE", `/api/rooms/${code}`, { token: hostKey })}
          >
            Its players, words, reports and past games will go for good.
          </ConfirmButton>
        )}
      </div>
      {hostKey && <p class="muted">{SAVE_THE_HOST_LINK}</p>}
    </>
  );
}
