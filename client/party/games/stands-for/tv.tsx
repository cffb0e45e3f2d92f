import type { JSX } from "preact";
import { t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import type { TvRoundProps } from "../game.ts";
import { WhoIsDone } from "../shared/who-is-done.tsx";
import { promptIn } from "./lines.ts";
import { Ballot, Placard, Prompt } from "./parts.tsx";
import styles from "./tv.module.css";

export function TvRound({ room, challenge, progress }: TvRoundProps<"stands-for">): JSX.Element {
  const doneIds = progress.filter(({ solved }) => solved).map(({ playerId }) => playerId);
  if (room.paused) return <h2 class={styles.title}>{t("game.stands-for.name")}</h2>;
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
      {challenge.stage !== "show" && <WhoIsDone players={room.players.filter(({ onTv }) => !onTv)} doneIds={doneIds} />}
    </section>
  );
}
