import type { JSX } from "preact";
import { t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import { Chip, Chips } from "../../screens/players.tsx";
import type { TvRoundProps } from "../game.ts";
import { promptIn } from "./lines.ts";
import { Ballot, Placard, Prompt } from "./parts.tsx";
import styles from "./tv.module.css";

/** With more players than this, the TV counts who has finished, and does not list them. */
const MOST_LISTED = 12;

function WhoIsDone({ room, progress }: TvRoundProps<"stands-for">): JSX.Element {
  const players = room.players.filter(({ onTv }) => !onTv);
  const isDone = (id: string): boolean => progress.some(({ playerId, solved }) => playerId === id && solved);
  if (players.length > MOST_LISTED) {
    const count = players.filter(({ id }) => isDone(id)).length;
    return <p class={styles.call}>{t("standsFor.doneCount", { count, total: players.length })}</p>;
  }
  return (
    <Chips>
      {players.map((player) => (
        <Chip key={player.id} player={player} lit={isDone(player.id)} badge={isDone(player.id) ? "✓" : undefined} />
      ))}
    </Chips>
  );
}

export function TvRound(props: TvRoundProps<"stands-for">): JSX.Element {
  const { room, challenge } = props;
  if (room.paused) return <h2 class={styles.call}>{t("game.stands-for.name")}</h2>;
  return (
    <section class={`stack ${styles.studio}`} data-stage={challenge.stage}>
      <Prompt prompt={promptIn(challenge)} />
      {challenge.stage !== "vote" && <Word text={challenge.letters} tumble />}
      {challenge.stage === "write" && <p class={styles.call}>{t("standsFor.writeNow")}</p>}
      {challenge.stage === "show" && (
        <>
          <div class={styles.easel}>
            <Placard key={challenge.entry.id} {...challenge.entry} />
          </div>
          <p class={styles.count}>
            {t("standsFor.entryOf", { number: challenge.entryNumber, total: challenge.entryCount })}
          </p>
        </>
      )}
      {challenge.stage === "vote" && (
        <>
          <Ballot entries={challenge.entries} />
          <p class={styles.call}>{t("standsFor.voteNow")}</p>
        </>
      )}
      {challenge.stage !== "show" && <WhoIsDone {...props} />}
    </section>
  );
}
