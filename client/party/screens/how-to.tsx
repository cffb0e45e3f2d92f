import type { JSX } from "preact";
import type { GameType } from "../../../src/protocol/settings.ts";
import { t } from "../../ui/text.ts";
import { Word } from "../../ui/tile.tsx";
import { gameOf } from "../games/registry.ts";
import type { LeadInView } from "../modes/mode.ts";
import styles from "./how-to.module.css";
import { Clock } from "./status.tsx";

export function HowTo({ gameType }: { gameType: GameType }): JSX.Element {
  const { example, steps } = gameOf(gameType);
  return (
    <div class={styles.howTo}>
      <div class={styles.example}>
        <Word text={example[0]} tumble />
        <span aria-hidden="true">→</span>
        <Word text={example[1]} tone="green" tumble />
      </div>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  );
}

interface LeadInProps {
  leadIn: LeadInView;
  /** The line above the game's name. */
  eyebrow?: string;
  /** What this game decides. */
  stakes?: string;
}

export function LeadIn({ leadIn, eyebrow = t("mode.getReadyEyebrow"), stakes }: LeadInProps): JSX.Element {
  return (
    <section class={styles.leadIn}>
      <p class={styles.eyebrow}>{eyebrow}</p>
      <h1>{gameOf(leadIn.gameType).name}</h1>
      {stakes && <p class={styles.stakes}>{stakes}</p>}
      <HowTo gameType={leadIn.gameType} />
      <Clock timing={leadIn} calm />
    </section>
  );
}
