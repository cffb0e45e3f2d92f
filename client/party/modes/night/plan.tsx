import type { JSX } from "preact";
import type { RoomMessage } from "../../../../src/protocol/messages.ts";
import { t } from "../../../ui/text.ts";

import { gameOf } from "../../games/registry.ts";
import styles from "./night.module.css";

/** A game night's games in their order, from the game of each round. The last is the finale. */
export function NightPlan({ room }: { room: RoomMessage }): JSX.Element {
  const games = [...new Set(room.plan)];
  return (
    <ol class={`plain-list ${styles.plan}`} aria-label={t("night.plan")}>
      {games.map((game, index) => (
        <li key={game}>
          {index === games.length - 1 ? t("night.finaleIs", { game: gameOf(game).name }) : gameOf(game).name}
        </li>
      ))}
    </ol>
  );
}
