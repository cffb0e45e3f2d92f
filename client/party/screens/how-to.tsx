import type { JSX } from "preact";
import type { GameType } from "../../../src/protocol/settings.ts";
import { Word } from "../../ui/tile.tsx";
import { gameOf } from "../games/registry.ts";
import styles from "./how-to.module.css";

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
