import type { JSX } from "preact";
import type { LetterColor, Span } from "../../../src/protocol/ghotidle.ts";
import { isBoolean } from "../../storage/slot.ts";
import { stored } from "../../storage/stored.ts";
import { spelled } from "../announce.ts";
import { t } from "../text.ts";
import { Tile } from "../tile.tsx";
import styles from "./clue-tiles.module.css";

export const colorBlind = stored("color-blind", isBoolean, false);

colorBlind.subscribe((isOn) => {
  document.documentElement.dataset.colorBlind = String(isOn);
});

export function ColorBlindToggle(): JSX.Element {
  function toggle(): void {
    colorBlind.value = !colorBlind.value;
  }
  return (
    <button
      type="button"
      class={`button quiet small ${styles.toggle}`}
      role="switch"
      aria-checked={colorBlind.value}
      onClick={toggle}
    >
      {t("clue.colourBlindMode")}
      <span class={styles.track} />
    </button>
  );
}

interface ClueTileProps {
  letter: string;
  /** With no colour, the tile is plain wood. */
  color?: LetterColor;
  /** Its place in the row, which staggers the reveal. */
  index?: number;
  /** Without the tick or ring. */
  unmarked?: boolean;
}

const COLOR_CLASSES = { green: styles.green, yellow: styles.yellow, gray: styles.gray };

export function ClueTile({ letter, color, index = 0, unmarked }: ClueTileProps): JSX.Element {
  const paint = color && `${COLOR_CLASSES[color]} ${unmarked ? "" : styles.marked}`;
  return <Tile letter={letter.toUpperCase()} class={paint} state={color} style={{ "--index": index }} />;
}

/** Stands under the tiles of a span, in a row that is positioned. */
export function SoundBracket({ span: [start, end], children }: { span: Span; children?: JSX.Element }): JSX.Element {
  return (
    <span class={styles.bracket} style={{ "--start": start, "--end": end }} data-bracket>
      {children}
    </span>
  );
}

interface OddWordProps {
  phonetic: string;
  /** The pieces whose sounds have been found: `litSpans(rows)`. */
  lit: readonly Span[];
}

/** The odd spelling in tiles. It is sized like `<Word>`, by --tile-max and --row-width. */
export function OddWord({ phonetic, lit }: OddWordProps): JSX.Element {
  const letters = spelled(phonetic);
  const found = lit.map((span) => spelled(phonetic.slice(...span))).join(", ");
  const label = found ? t("clue.oddSpellingWithSounds", { letters, found }) : t("clue.oddSpelling", { letters });
  return (
    <span class={`word tumble ${styles.oddWord}`} style={{ "--count": phonetic.length }} role="img" aria-label={label}>
      {[...phonetic.toUpperCase()].map((letter, index) => {
        const isLit = lit.some(([start, end]) => start <= index && index < end);
        return <Tile key={index} letter={letter} class={isLit ? styles.lit : ""} style={{ "--index": index }} />;
      })}
      {lit.map((span) => (
        <SoundBracket key={span.join()} span={span} />
      ))}
    </span>
  );
}
