import type { JSX } from "preact";
import type { GameType } from "../../../../src/protocol/settings.ts";
import { Button } from "../../../ui/button.tsx";
import { t } from "../../../ui/text.ts";
import { FAMILY_GAMES, gameOf } from "../../games/registry.ts";
import styles from "../../host/host.module.css";
import { Switch } from "../../host/switch.tsx";
import type { OptionsProps } from "../mode.ts";

/** Lets a host leave the night to the room, or choose the games before the finale and their order. Rows never move, so none slips from a finger. */
export function NightList({ room: { plan = [] }, settings, configure }: OptionsProps): JSX.Element {
  const chosen = settings.nightGames;
  const onChange = (nightGames: GameType[]): void => configure({ nightGames, autoNight: false });
  const finale = plan[plan.length - 1];
  // A host's own list starts from the night that the lobby shows.
  const planned = [...new Set(plan)].filter((game) => game !== finale);

  function row(game: GameType): JSX.Element {
    const { name } = gameOf(game);
    const at = chosen.indexOf(game);
    const others = chosen.filter((each) => each !== game);
    const place = plan.includes(game)
      ? t("night.gameNumber", { number: at + 1 })
      : t("night.gameIfSuited", { number: at + 1 });
    return (
      <div key={game} class={styles.nightGame}>
        <Switch
          label={name}
          detail={at < 0 ? t("night.leftOut") : place}
          on={at >= 0}
          onChange={(on) => onChange(on ? [...others, game] : others)}
        />
        <Button
          label="↑"
          class="small"
          aria-label={t("night.playEarlier", { game: name })}
          aria-disabled={at < 1}
          data-rapid
          onClick={() => at > 0 && onChange([...others.slice(0, at - 1), game, ...others.slice(at - 1)])}
        />
      </div>
    );
  }

  return (
    <div class={`stack ${styles.options}`}>
      <h3 class="muted">{t("night.beforeFinale")}</h3>
      <Switch
        label={t("night.auto")}
        detail={t("night.autoDetail")}
        on={settings.autoNight}
        onChange={(on) => (on ? configure({ autoNight: true }) : onChange(planned))}
      />
      {!settings.autoNight && FAMILY_GAMES.filter((game) => game !== finale).map(row)}
    </div>
  );
}
