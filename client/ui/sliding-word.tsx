import type { JSX } from "preact";
import { Tile, type TileTone } from "./tile.tsx";
import "./sliding-word.css";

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
  return (
    <span
      class={`word sliding ${tumble ? "tumble" : ""}`}
      style={{ "--count": tiles.length }}
      role="img"
      aria-label={label}
    >
      {tiles.map((letter, index) => {
        const place = places[index] ?? index;
        const style = { "--index": index, "--shift": place - index };
        return <Tile key={index} letter={letter} tone={toneAt?.(place)} style={style} />;
      })}
    </span>
  );
}
