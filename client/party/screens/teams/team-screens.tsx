import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TeamStanding } from "../../../../src/protocol/game-result.ts";
import { Button } from "../../../ui/button.tsx";
import { ordinal } from "../../../ui/format.ts";
import { Picture } from "../../../ui/picture.tsx";
import { t } from "../../../ui/text.ts";
import type { Person } from "../../session/room-state.ts";
import type { ScreenProps } from "../../session/session.ts";
import { RoomDialog } from "../alerts.tsx";
import { Avatar, Name, PlayerChips } from "../players.tsx";
import styles from "./teams.module.css";
import { teamOf, teamScore } from "./teams.ts";

export function Emblem({ team }: { team: number }): JSX.Element {
  const { emblem, color } = teamOf(team);
  return (
    <span class={styles.emblem} style={{ "--team": color }} aria-hidden="true">
      <Picture emoji={emblem} />
    </span>
  );
}

export function OwnTeam({ team }: { team: number | undefined }): JSX.Element | null {
  if (!team) return null;
  return (
    <p class={styles.ownTeam} style={{ "--team": teamOf(team).color }}>
      <Emblem team={team} /> {t("teams.youAreWith", { team: teamOf(team).name })}
    </p>
  );
}

/** Lets a host put players in teams. It has only buttons, so that it works by remote. */
function MovePlayers({ onClose, ...props }: ScreenProps & { onClose(): void }): JSX.Element {
  const { session, room } = props;
  const numbers = Array.from({ length: room.settings.teams ?? 0 }, (_, index) => index + 1);
  return (
    <RoomDialog {...props} title={t("teams.movePlayers")} onClose={onClose}>
      <p class="muted">{t("teams.moveDetail")}</p>
      <ul class={`plain-list ${styles.moves}`} data-rapid>
        {room.players.map((player) => (
          <li key={player.id}>
            <Avatar player={player} />
            <Name player={player} />
            <span class={styles.picks}>
              {numbers.map((team) => (
                <Button
                  key={team}
                  label={teamOf(team).emblem}
                  class="small quiet"
                  style={{ "--team": teamOf(team).color }}
                  aria-label={`${player.name}: ${teamOf(team).name}`}
                  aria-pressed={player.team === team}
                  onClick={() => session.send({ type: "set-team", playerId: player.id, team })}
                />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </RoomDialog>
  );
}

export function MovePlayersButton(props: ScreenProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!props.session.isHost.value || !props.room.teams || props.room.players.length === 0) return null;
  return (
    <>
      <Button label={t("teams.movePlayers")} class="small" onClick={() => setOpen(true)} />
      {isOpen && <MovePlayers {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A lobby's players, team by team, with a player's own team first. */
export function TeamLobby({ session, room }: ScreenProps): JSX.Element {
  const me = session.me.value;
  // Players who share a device may be in different teams.
  const ownTeam = me?.sharesDevice ? undefined : me?.team;
  const teams = (room.teams ?? [])
    .map(({ team }) => team)
    .sort((a, b) => Number(b === ownTeam) - Number(a === ownTeam) || a - b);
  const loose = room.players.filter(({ team }) => !team);
  return (
    <>
      <OwnTeam team={ownTeam} />
      <div class={styles.teams} data-count={teams.length}>
        {teams.map((team) => (
          <section key={team} style={{ "--team": teamOf(team).color }}>
            <h2>
              <Emblem team={team} /> {teamOf(team).name}
            </h2>
            <PlayerChips players={room.players.filter((player) => player.team === team)} />
          </section>
        ))}
      </div>
      {loose.length > 0 && <PlayerChips players={loose} />}
    </>
  );
}

interface TeamStandingsProps {
  teams: readonly TeamStanding[];
  players: readonly Person[];
  /** Those who scored in the round light up. */
  points: Record<string, number>;
  ownId?: string;
}

export function TeamStandings({ teams, players, points, ownId = "" }: TeamStandingsProps): JSX.Element {
  return (
    <ol class={`plain-list ${styles.standings}`} aria-label={t("teams.standings")}>
      {teams
        .filter(({ playerIds }) => playerIds.length > 0)
        .map(({ team, score, rank, playerIds }) => (
          <li key={team} style={{ "--team": teamOf(team).color }} data-own={playerIds.includes(ownId) || undefined}>
            <Emblem team={team} />
            <span class={styles.about}>
              <b>
                {teamOf(team).name}
                {playerIds.includes(ownId) && <small> · {t("teams.yours")}</small>}
              </b>
              <span class={styles.members} aria-hidden="true">
                {players
                  .filter(({ id }) => playerIds.includes(id))
                  .map((player) => (
                    <span key={player.id} data-scored={(points[player.id] ?? 0) > 0}>
                      <Avatar player={player} />
                    </span>
                  ))}
              </span>
            </span>
            <span class={styles.rank}>{score > 0 && ordinal(rank)}</span>
            <b class={styles.score}>{teamScore(score)}</b>
          </li>
        ))}
    </ol>
  );
}
