import type { JSX } from "preact";
import { ordinal } from "../ui/format.ts";
import { t } from "../ui/text.ts";
import { Word } from "../ui/tile.tsx";
import styles from "./party-picture.module.css";

const FAMILY = [
  {
    name: t("welcome.youngName"),
    animal: "🦊",
    level: t("level.young.name"),
    jumble: "TRSA",
    picture: "⭐",
    placed: "STAR",
    place: ordinal(1),
  },
  {
    name: t("welcome.middleName"),
    animal: "🐧",
    level: t("level.middle.name"),
    jumble: "HIGLES",
    picture: "🛷",
    placed: "SLE",
  },
  {
    name: t("welcome.teenName"),
    animal: "🦉",
    level: t("level.teen.name"),
    jumble: "NERIDREE",
    picture: "🦌",
    placed: "REIND",
  },
];

/** The letters of the jumble that have yet to be placed. */
function rackOf(jumble: string, placed: string): string {
  return [...placed].reduce((left, letter) => left.replace(letter, ""), jumble);
}

/** A round in play, drawn with the game's own tiles. */
export function PartyPicture(): JSX.Element {
  return (
    <div class={styles.picture} role="img" aria-label={t("welcome.picture")}>
      <div class={styles.tv} aria-hidden="true">
        {FAMILY.map(({ name, animal, level, jumble, place }) => (
          <div key={name} class={styles.level}>
            <b>{level}</b>
            <Word text={jumble} tumble />
            <span class={styles.chip} data-lit={place}>
              {animal} {place ?? name}
            </span>
          </div>
        ))}
      </div>
      <div class={styles.phones} aria-hidden="true">
        {FAMILY.map(({ name, animal, jumble, picture, placed, place }) => (
          <div key={name} class={styles.phone}>
            <b>
              {animal} {name}
            </b>
            <span class={styles.clue}>{picture}</span>
            <Word text={placed} tone={place ? "green" : "gold"} tumble />
            {place ? <b class={styles.points}>+30</b> : <Word text={rackOf(jumble, placed)} />}
          </div>
        ))}
      </div>
    </div>
  );
}
