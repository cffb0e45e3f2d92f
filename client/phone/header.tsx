import type { ComponentChildren, JSX } from "preact";
import type { RoundHeader } from "../../src/protocol/messages.ts";
import { isShowing } from "../party/games/registry.ts";
import { modeOf } from "../party/modes/registry.ts";
import { Avatar, Name } from "../party/screens/players.tsx";
import { Clock } from "../party/screens/status.tsx";
import { teamOf } from "../party/screens/teams/teams.ts";
import { isBetweenGames } from "../party/session/room-state.ts";
import type { ScreenProps } from "../party/session/session.ts";
import { Button } from "../ui/button.tsx";
import { Picture } from "../ui/picture.tsx";
import { t } from "../ui/text.ts";
import styles from "./phone.module.css";

function Me({ session, room }: ScreenProps): JSX.Element | null {
  const me = session.me.value;
  const team = me?.team ? teamOf(me.team) : undefined;
  if (!me) return null;
  return (
    <p class={styles.me}>
      <Avatar player={me} />
      <span>
        <Name player={me} />
        <small class="muted">
          {isBetweenGames(room) ? t("status.room", { code: session.code }) : modeOf(room).caption(me)}
        </small>
        {team && (
          <small class={styles.team} style={{ color: team.color }}>
            <Picture emoji={team.emblem} /> {team.name}
          </small>
        )}
      </span>
    </p>
  );
}

export function MenuButton({ onClick }: { onClick(): void }): JSX.Element {
  return <Button label="☰" class="quiet small" aria-label={t("menu.title")} onClick={onClick} />;
}

interface HeaderProps extends ScreenProps {
  onMenu?(): void;
  /** The round and the clock to show, if not the player's own. Nobody is racing such a clock. */
  watched?: RoundHeader;
  /** Stands in place of the player's name. */
  children?: ComponentChildren;
}

export function Header({ session, room, onMenu, watched, children }: HeaderProps): JSX.Element {
  const { playerChallenge, challenge, results } = session.state;
  const timed = watched ?? playerChallenge.value ?? challenge.value ?? results.value;
  return (
    <header class={styles.header}>
      {children ?? <Me session={session} room={room} />}
      {timed && (
        <p class={styles.round}>
          <small class="muted">{timed.warmUp ? t("round.warmUpTopLine") : modeOf(room).labels.round}</small>{" "}
          {timed.warmUp ? t("round.warmUpBottomLine") : `${timed.questionNumber}/${timed.totalQuestions}`}
        </p>
      )}
      {timed && <Clock timing={timed} calm={!!watched || room.phase !== "round" || isShowing(timed)} />}
      {onMenu && <MenuButton onClick={onMenu} />}
    </header>
  );
}
