import type { JSX } from "preact";
import { ENGLISH } from "../../../src/protocol/languages.ts";
import type { GameType } from "../../../src/protocol/settings.ts";
import { LANGUAGE, t } from "../../ui/text.ts";
import { Word } from "../../ui/tile.tsx";
import { gameOf } from "../games/registry.ts";
import styles from "./how-to.module.css";

export function HowTo({ gameType }: { gameType: GameType }): JSX.Element {
  const { example, steps, isInEnglish } = gameOf(gameType);
  const [puzzle = "", answer = ""] = example;
  return (
    <div class={styles.howTo}>
      <div class={styles.example}>
        <Word text={puzzle} tumble />
        <span aria-hidden="true">→</span>
        <Word text={answer} tone="green" tumble />
      </div>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
        {isInEnglish && LANGUAGE !== ENGLISH && <li>{t("language.ownScramble")}</li>}
      </ol>
    </div>
  );
}
