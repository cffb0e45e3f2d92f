import type { JSX } from "preact";
import type { RoomMessage } from "../../../../src/protocol/messages.ts";
import { t } from "../../../ui/text.ts";
import { Avatar, Name } from "../../screens/players.tsx";
import { everyoneIn, type Person } from "../../session/room-state.ts";
import styles from "./person.module.css";

/** The player whom a round names. One who has been removed since has no name. */
export function personIn(room: RoomMessage, id: string): Person {
  return everyoneIn(room).find((player) => player.id === id) ?? { id, name: t("round.someone"), look: 0, score: 0 };
}

/** A player's animal and name, within a line of text. */
export function Credit({ player }: { player: Person }): JSX.Element {
  return (
    <span class={styles.credit}>
      <Avatar player={player} />
      <Name player={player} />
    </span>
  );
}
