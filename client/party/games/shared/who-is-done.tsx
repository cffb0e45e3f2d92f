import type { JSX } from "preact";
import type { PlayerView } from "../../../../src/protocol/messages.ts";
import { t } from "../../../ui/text.ts";
import { Chip, Chips } from "../../screens/players.tsx";
import styles from "./who-is-done.module.css";

/** With more players than this, the TV counts who has finished, and does not list them. */
const MOST_LISTED = 12;

export function WhoIsDone({ players, doneIds }: { players: PlayerView[]; doneIds: string[] }): JSX.Element {
  const isDone = ({ id }: PlayerView): boolean => doneIds.includes(id);
  if (players.length > MOST_LISTED) {
    const count = players.filter(isDone).length;
    return <p class={styles.count}>{t("standsFor.doneCount", { count, total: players.length })}</p>;
  }
  return (
    <Chips>
      {players.map((player) => (
        <Chip key={player.id} player={player} lit={isDone(player)} badge={isDone(player) ? "✓" : undefined} />
      ))}
    </Chips>
  );
}
