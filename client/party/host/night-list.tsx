import type { JSX } from "preact";
import type { GameType } from "../../../src/protocol/settings.ts";
import { Button } from "../../ui/button.tsx";
import { FAMILY_GAMES, gameOf } from "../games/registry.ts";
import styles from "./host.module.css";
import { Switch } from "./switch.tsx";

interface NightListProps {
  chosen: GameType[];
  /** The game of each round, as the room has planned it for who is here. */
  plan: readonly GameType[];
  onChange(chosen: GameType[]): void;
}

/** Which games come before the finale, and in what order. The rows stay where they are, so none slips from a finger. */
export function NightList({ chosen, plan, onChange }: NightListProps): JSX.Element {
  const finale = plan[plan.length - 1];

  function row(game: GameType): JSX.Element {
    const { name } = gameOf(game);
    const at = chosen.indexOf(game);
    const others = chosen.filter((each) => each !== game);
    const place = `Game ${at + 1}${plan.includes(game) ? "" : ", if it suits who is here"}`;
    return (
      <div key={game} class={styles.nightGame}>
        <Switch
          label={name}
          detail={at < 0 ? "Left out" : place}
          on={at >= 0}
          onChange={(on) => onChange(on ? [...others, game] : others)}
        />
        <Button
          label="↑"
          class="small"
          aria-label={`Play ${name} earlier`}
          aria-disabled={at < 1}
          data-rapid
          onClick={() => at > 0 && onChange([...others.slice(0, at - 1), game, ...others.slice(at - 1)])}
        />
      </div>
    );
  }

  return (
    <div class={`stack ${styles.options}`}>
      <h3 class="muted">Before the finale</h3>
      {FAMILY_GAMES.filter((game) => game !== finale).map(row)}
    </div>
  );
}
