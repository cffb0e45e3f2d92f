import type { ComponentChildren, JSX } from "preact";
import type { FinalStanding } from "../../../../src/protocol/messages.ts";
import { Button } from "../../../ui/button.tsx";
import { Picture } from "../../../ui/picture.tsx";
import { t } from "../../../ui/text.ts";
import { Avatar, Name } from "../players.tsx";
import { awardOf } from "./awards.ts";
import { skipBeats } from "./beats.ts";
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

/** The spotlight in which the beats play, and the way past them. */
export function Ceremony({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class={styles.ceremony}>
      <i class={styles.spotlight} />
      {children}
      <Button label={t("podium.skipToResults")} class="small quiet" data-autofocus onClick={skipBeats} />
    </div>
  );
}
