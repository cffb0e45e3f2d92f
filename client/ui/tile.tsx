import type { CSSProperties, JSX } from "preact";
import { spelled } from "./announce.ts";
import "./tile.css";

export type TileTone = "gold" | "green";

interface TileProps {
  letter: string;
  tone?: TileTone;
  /** A class may repaint the tile through --face, --face-light, --edge and --ink. */
  class?: string;
  style?: CSSProperties;
}

export function Tile({ letter, tone, class: className, style }: TileProps): JSX.Element {
  return (
    <span class={`tile ${tone ?? ""} ${className ?? ""}`} style={style}>
      <span class={letter === "I" ? "tile-letter serifs" : "tile-letter"}>{letter}</span>
    </span>
  );
}

interface WordProps {
  /** A list keeps together the characters that make one letter in some scripts. */
  text: string | readonly string[];
  tone?: TileTone;
  /** This many tiles, from the start, are pinned in their right places. */
  fixedCount?: number;
  tumble?: boolean;
}

export function Word({ text, tone, fixedCount = 0, tumble }: WordProps): JSX.Element {
  const letters = typeof text === "string" ? [...text.toUpperCase()] : text;
  return (
    <span
      class={tumble ? "word tumble" : "word"}
      style={{ "--count": letters.length }}
      role="img"
      aria-label={spelled(letters) + (fixedCount > 0 ? `. In place: ${spelled(letters.slice(0, fixedCount))}` : "")}
    >
      {letters.map((letter, index) => (
        <Tile
          key={index}
          letter={letter}
          tone={index < fixedCount ? "gold" : tone}
          class={index < fixedCount ? "locked" : ""}
          style={{ "--index": index }}
        />
      ))}
    </span>
  );
}
