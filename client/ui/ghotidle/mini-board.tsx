import type { JSX } from "preact";
import { type LetterColor, MAX_GUESSES } from "../../../src/protocol/ghotidle.ts";
import { t } from "../text.ts";
import styles from "./mini-board.module.css";
import "./clue-tiles.tsx";

function describe(rows: readonly (readonly LetterColor[])[]): string {
  const last = rows[rows.length - 1];
  if (!last) return t("clue.noGuessesYet");
  const count = (color: LetterColor): number => last.filter((each) => each === color).length;
  return t("clue.miniBoard", {
    number: rows.length,
    most: MAX_GUESSES,
    placed: count("green"),
    misplaced: count("yellow"),
  });
}

/** Colours without letters, for others to watch. Always 6 em wide and 6 em tall. */
export function MiniBoard({ rows }: { rows: readonly (readonly LetterColor[])[] }): JSX.Element {
  return (
    <span class={styles.board} role="img" aria-label={describe(rows)}>
      {Array.from({ length: MAX_GUESSES }, (_, line) => (
        <span key={line} class={styles.guess} style={{ "--room": Math.max(rows[line]?.length ?? 0, 6) }}>
          {rows[line]?.map((color, index) => (
            <span key={index} data-color={color} style={{ "--index": index }} />
          ))}
        </span>
      ))}
    </span>
  );
}
