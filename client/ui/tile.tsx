import type { CSSProperties, JSX } from "preact";
import { directionOfText } from "../../src/protocol/languages.ts";
import { spelled } from "./announce.ts";
import { t } from "./text.ts";
import { lineCountFor } from "./tile-lines.ts";
import "./tile.css";

export type TileTone = "gold" | "green";

interface TileProps {
  letter: string;
  tone?: TileTone;
  /** Gold, with a pin: it is in its right place, and stays there. */
  pinned?: boolean;
  /** Becomes `data-state`, for its owner's styles. */
  state?: string;
  /** A class may repaint the tile through --face, --face-light, --edge and --ink. */
  class?: string;
  style?: CSSProperties;
}

export function Tile({ letter, tone, pinned, state, class: className, style }: TileProps): JSX.Element {
  return (
    <span
      class={`tile ${pinned ? "gold locked" : (tone ?? "")} ${className ?? ""}`}
      data-state={state}
      translate={false}
      style={style}
    >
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

function columnsFor({ length }: readonly string[]): number {
  return Math.ceil(length / lineCountFor(length));
}

export function Word({ text, tone, fixedCount = 0, tumble }: WordProps): JSX.Element {
  const letters = typeof text === "string" ? [...text.toUpperCase()] : text;
  // A TV’s stage has the width for any word, and may lack the height.
  const columns = matchMedia("(max-width: 36rem)").matches ? columnsFor(letters) : letters.length;
  return (
    <span
      class={`word ${tumble ? "tumble" : ""} ${columns < letters.length ? "wrapped" : ""}`}
      dir={directionOfText(letters.join(""))}
      style={{ "--count": columns }}
      role="img"
      aria-label={
        fixedCount > 0
          ? t("tiles.withFixed", { letters: spelled(letters), fixed: spelled(letters.slice(0, fixedCount)) })
          : spelled(letters)
      }
    >
      {letters.map((letter, index) => (
        <Tile key={index} letter={letter} tone={tone} pinned={index < fixedCount} style={{ "--index": index }} />
      ))}
    </span>
  );
}

/** For each tile, its place in `target`, which holds the same letters. Equal letters keep their order. */
export function placesIn(target: readonly string[], tiles: readonly string[]): number[] {
  const free: (string | null)[] = [...target];
  return tiles.map((letter) => {
    const place = free.indexOf(letter);
    free[place] = null;
    return place;
  });
}

interface SlidingWordProps {
  tiles: readonly string[];
  /** When this changes, the tiles slide into its order. */
  shown: readonly string[];
  label: string;
  toneAt?: (place: number) => TileTone | undefined;
  tumble?: boolean;
}

export function SlidingWord({ tiles, shown, label, toneAt, tumble }: SlidingWordProps): JSX.Element {
  const places = placesIn(shown, tiles);
  const columns = columnsFor(tiles);
  const direction = directionOfText(tiles.join(""));
  return (
    <span
      class={`word sliding ${tumble ? "tumble" : ""} ${columns < tiles.length ? "wrapped" : ""}`}
      dir={direction}
      style={{ "--count": columns }}
      role="img"
      aria-label={label}
    >
      {tiles.map((letter, index) => {
        const place = places[index] ?? index;
        const shift = ((place % columns) - (index % columns)) * (direction === "rtl" ? -1 : 1);
        const drop = Math.floor(place / columns) - Math.floor(index / columns);
        const style = { "--index": index, "--shift": shift, "--drop": drop };
        return <Tile key={index} letter={letter} tone={toneAt?.(place)} style={style} />;
      })}
    </span>
  );
}
