import type { JSX } from "preact";
import { Landscape } from "../themes/landscape.tsx";
import { Racer } from "../themes/racer.tsx";
import { Picture } from "../ui/picture.tsx";
import { t } from "../ui/text.ts";
import { Word } from "../ui/tile.tsx";
import styles from "./party-picture.module.css";

const FAMILY = [
  { name: t("welcome.youngName"), look: 0, animal: "🦊", word: t("welcome.youngWord"), left: "58%" },
  { name: t("welcome.middleName"), look: 7, animal: "🐸", word: t("welcome.middleWord"), left: "14%" },
  { name: t("welcome.teenName"), look: 6, animal: "🐼", word: t("welcome.teenWord"), left: "38%" },
];

/** A family on the sofa, in the last stretch of a race, drawn with the game's own parts. */
export function PartyPicture(): JSX.Element {
  return (
    <div class={styles.picture} role="img" aria-label={t("welcome.picture")}>
      <div class={styles.tv} aria-hidden="true">
        <div class={styles.country}>
          <Landscape />
        </div>
        <b class={styles.call}>{t("race.neckAndNeck")}</b>
        {FAMILY.map(({ name, look, left }) => (
          <div key={name} class={styles.lane} style={{ marginLeft: left }}>
            <b>{name}</b>
            <Racer player={{ look }} />
          </div>
        ))}
      </div>
      <div class={styles.sofa} aria-hidden="true">
        {FAMILY.map(({ animal, word }) => (
          <div key={word} class={styles.player}>
            <Picture emoji={animal} />
            <div class={styles.phone}>
              <Word text={word} tumble />
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}
