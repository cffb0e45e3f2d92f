import type { ComponentChildren, JSX } from "preact";
import type { Level } from "../../../src/protocol/levels.ts";
import { LEVELS } from "../../../src/protocol/levels.ts";
import type { PlayerView } from "../../../src/protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Picture } from "../../ui/picture.tsx";
import { t } from "../../ui/text.ts";
import { ANIMALS, COLORS, lookOf } from "./looks.ts";
import styles from "./players.module.css";

export function Avatar({ player }: { player: { look: number } }): JSX.Element {
  const { animal, color } = lookOf(player.look);
  return (
    <span class={styles.avatar} style={{ background: COLORS[color] }} aria-hidden="true">
      <Picture emoji={ANIMALS[animal]} />
    </span>
  );
}

/** A player's name. It is isolated, so that a right-to-left name can't rearrange the text around it. */
export function Name({ player }: { player: { name: string } }): JSX.Element {
  return (
    <bdi class={styles.name} translate={false}>
      {player.name}
    </bdi>
  );
}

interface ChipProps {
  player: PlayerView;
  lit?: boolean;
  badge?: string;
  /** A picture of how the player is getting on. */
  above?: ComponentChildren;
}

export function Chip({
  player,
  lit,
  above,
  badge = player.online ? undefined : t("players.awayBadge"),
}: ChipProps): JSX.Element {
  return (
    <li
      class={`${styles.chip} ${above ? styles.tall : ""} ${lit ? styles.lit : ""} ${player.online ? "" : styles.away}`}
    >
      {above && <span class={styles.above}>{above}</span>}
      <Avatar player={player} />
      <Name player={player} />
      {badge && <span class={styles.badge}>{badge}</span>}
    </li>
  );
}

export function Chips({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <ul class={`plain-list ${styles.chips}`} aria-label={t("players.title")}>
      {children}
    </ul>
  );
}

export function PlayerChips({ players }: { players: readonly PlayerView[] }): JSX.Element {
  return (
    <Chips>
      {players.map((player) => (
        <Chip
          key={player.id}
          player={player}
          badge={
            player.online && player.host
              ? player.teacher
                ? t("players.teacherBadge")
                : t("players.hostBadge")
              : undefined
          }
        />
      ))}
    </Chips>
  );
}

export function LevelPicker({ chosen, onChoose }: { chosen?: Level; onChoose(level: Level): void }): JSX.Element {
  return (
    <fieldset>
      <legend class="visually-hidden">{t("option.level")}</legend>
      <div class="choices">
        {LEVELS.map((level) => (
          <Button
            label={t(`level.${level}.name`)}
            detail={t(`level.${level}.ages`)}
            key={level}
            aria-pressed={level === chosen}
            onClick={() => onChoose(level)}
          />
        ))}
      </div>
    </fieldset>
  );
}
