import type { JSX } from "preact";
import type { LetterColor } from "../../../src/protocol/ghotidle.ts";
import { Tile } from "../tile.tsx";
import "./color-blind.ts";

interface ClueTileProps {
  letter: string;
  /** Plain wood without one. */
  color?: LetterColor;
  /** Its place in the row, which staggers the reveal. */
  index?: number;
}

export function ClueTile({ letter, color, index = 0 }: ClueTileProps): JSX.Element {
  return <Tile letter={letter.toUpperCase()} class={color && `marked clue-${color}`} style={{ "--index": index }} />;
}
