import type { JSX } from "preact";
import { ANIMALS, COLORS, lookOf } from "../party/screens/looks.ts";
import { Picture } from "../ui/picture.tsx";
import { Drawing, themeArt } from "./drawing.tsx";
import styles from "./scenes.module.css";

/** A player riding the theme's racer, facing right. It is 3em wide and 2.2em high. */
export function Racer({ player }: { player: { look: number } }): JSX.Element {
  const { animal, color } = lookOf(player.look);
  return (
    <span class={styles.racer} style={{ color: COLORS[color] }} aria-hidden="true">
      <Picture emoji={ANIMALS[animal]} />
      <Drawing shapes={themeArt()?.ride} width={100} height={60} />
    </span>
  );
}
