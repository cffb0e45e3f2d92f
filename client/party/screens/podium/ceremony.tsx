import type { ComponentChildren, JSX } from "preact";
import type { FinalStanding } from "../../../../src/protocol/game-result.ts";
import { Button } from "../../../ui/button.tsx";
import { Picture } from "../../../ui/picture.tsx";
import { t } from "../../../ui/text.ts";
import { Avatar, Name } from "../players.tsx";
import { awardOf } from "./awards.ts";
import { type Beat, skipBeats } from "./beats.ts";
import styles from "./ceremony.module.css";

/** One award, with the screen to itself. Its title comes first, and its winner after a breath. */
export function AwardBeat({ player }: { player: FinalStanding }): JSX.Element {
  const { title, detail } = awardOf(player);
  return (
    <div class={styles.award}>
      <h1>{title}</h1>
      <p class={styles.face}>
        <Avatar player={player} />
        <Picture emoji="🏅" />
      </p>
      <p class={styles.who}>
        <Name player={player} />
        <small>{detail}</small>
      </p>
    </div>
  );
}

/** A beat in the spotlight, and the way past the rest. Each beat is a new child of the TV's stage, which then fits itself again. */
export function Ceremony({ beat, children }: { beat: Beat; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <div key={beat.kind === "award" ? beat.player.playerId : "places"} class={styles.ceremony}>
        <i class={styles.spotlight} />
        {children}
      </div>
      <Button
        label={t("podium.skipToResults")}
        class={`small quiet ${styles.skip}`}
        data-autofocus
        onClick={skipBeats}
      />
    </>
  );
}
