import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { directionOfText } from "../../../src/protocol/languages.ts";
import { announce, spelled } from "../announce.ts";
import { hasKeyboard } from "../pane.ts";
import { t } from "../text.ts";
import { Tile } from "../tile.tsx";
import { lineCountFor } from "../tile-lines.ts";
import type { Arrangement, Spot } from "./arrangement.ts";
import { lettersOf, movableAt, moved, placedTiles, spelling, spotOf, tapped, waitingTiles } from "./arrangement.ts";
import styles from "./tile-rack.module.css";
import { useDrag } from "./use-drag.ts";
import { movableNear, useRackKeys } from "./use-rack-keys.ts";

const ROWS = ["rack", "answer"] as const;

export interface TileRackProps {
  tiles: Arrangement;
  onChange(next: Arrangement): void;
  /** Drawn faintly in the answer's places. */
  guide?: readonly string[];
  /** A long word takes two lines in each row, so that its tiles can be larger. */
  large?: boolean;
  disabled?: boolean;
  /** Enter, unless a button has the focus. */
  onSubmit?(): void;
  /** Takes key presses from the whole page. */
  typing?: boolean;
  /** Decides which tile a key stands for. */
  language?: string;
}

function describe(tiles: Arrangement): string {
  const [placed, waiting] = [placedTiles(tiles), waitingTiles(tiles)];
  if (placed.length === 0 || waiting.length === 0) return spelled(spelling(tiles));
  return t("tiles.placedAndLeft", {
    placed: spelled(lettersOf(tiles, placed)),
    left: spelled(lettersOf(tiles, waiting)),
  });
}

/**
 * The buttons are the spots, which never move, so focus and reading order hold still. The tiles are only a picture that
 * slides over them.
 */
export function TileRack(props: TileRackProps): JSX.Element {
  const { tiles, guide, large, disabled = false, typing = false, language, onSubmit } = props;
  const { letters } = tiles;
  const root = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<Spot>({ row: "rack", index: 0 });
  const answerLines = lineCountFor(letters.length, large);
  const isRightToLeft = directionOfText(letters.join("")) === "rtl";
  const columns = Math.ceil(letters.length / answerLines);
  const lines = answerLines + Math.ceil(tiles.rack.length / columns);
  const spots = ROWS.flatMap((row) => tiles[row].map((_, index) => ({ row, index })));

  /** In tiles, from the top left. The rack is centred. */
  function placeOf({ row, index }: Spot): { "--x": number; "--y": number } {
    const line = Math.floor(index / columns);
    const spare = row === "rack" ? Math.max(0, (line + 1) * columns - tiles.rack.length) : 0;
    const x = (index % columns) + spare / 2;
    return { "--x": isRightToLeft ? columns - 1 - x : x, "--y": row === "rack" ? answerLines + line : line };
  }

  function buttonAt({ row, index }: Spot): HTMLElement | undefined {
    return root.current?.querySelectorAll("button")[row === "rack" ? index : tiles.rack.length + index];
  }

  function nearestSpot(x: number, y: number): Spot | undefined {
    const distances = spots.map((spot) => {
      const box = buttonAt(spot)?.getBoundingClientRect();
      return box ? Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y) : Infinity;
    });
    return spots[distances.indexOf(Math.min(...distances))];
  }

  function commit(next: Arrangement): void {
    props.onChange(next);
    announce(describe(next));
  }

  /** With no tile left to go to, the rack itself has the focus, where Enter submits. */
  function focus(spot?: Spot): void {
    if (hasKeyboard(root.current)) ((spot && buttonAt(spot)) ?? root.current)?.focus({ preventScroll: true });
  }
  const drag = useDrag({ tiles, board: `${letters}/${disabled}`, nearestSpot, commit });
  useRackKeys({ root, tiles, focused, focus, disabled, pageWide: typing, isRightToLeft, language, commit, onSubmit });

  function press(tile: number): void {
    const next = tapped(tiles, tile);
    focus(movableNear(next, "rack", tiles.rack.indexOf(tile))[0]);
    commit(next);
  }

  const { lifted } = drag;
  const preview = lifted ? moved(tiles, lifted.tile, lifted.to) : tiles;

  function drawnTile(letter: string, tile: number): JSX.Element {
    const held = lifted?.tile === tile ? lifted : null;
    const spot = spotOf(held ? tiles : preview, tile);
    const style = { ...placeOf(spot), "--dx": `${held?.dxPx ?? 0}px`, "--dy": `${held?.dyPx ?? 0}px` };
    return (
      <span
        key={`${letters}/${tile}`}
        class={`${styles.cell} ${styles.carrier} ${held ? styles.held : ""}`}
        style={style}
      >
        <Tile letter={letter} pinned={spot.row === "answer" && spot.index < tiles.fixedCount} />
      </span>
    );
  }

  function spotButton(spot: Spot): JSX.Element {
    const { row, index } = spot;
    const tile = disabled ? undefined : movableAt(tiles, spot);
    const isEmpty = row === "answer" ? tiles.answer[index] === null : movableAt(tiles, spot) === undefined;
    const state = isEmpty ? "empty" : row === "rack" ? "waiting" : index < tiles.fixedCount ? "locked" : "placed";
    const faint = row === "answer" ? guide?.[index] : undefined;
    const emptyName =
      row === "rack" ? t("tiles.taken") : faint ? t("tiles.placeFor", { letter: faint }) : t("tiles.openPlace");
    const content = isEmpty ? emptyName : (letters[tiles[row][index] ?? -1] ?? "");
    const place = { content, place: index + 1, total: tiles[row].length };
    const tabStop = movableNear(tiles, row, focused.index)[0];
    return (
      <button
        key={`${row} ${index}`}
        type="button"
        class={`${styles.cell} ${styles.spot} ${row === "answer" ? styles.place : ""}`}
        style={placeOf(spot)}
        data-state={state}
        data-guide={faint}
        data-next={(row === "answer" && index === tiles.answer.indexOf(null)) || undefined}
        aria-label={
          state === "locked" || state === "placed" ? t(`tiles.spot.${state}`, place) : t("tiles.plainSpot", place)
        }
        // Not `disabled`, which would drop the focus while an answer is on its way.
        aria-disabled={tile === undefined}
        tabIndex={index === tabStop?.index ? 0 : -1}
        onFocus={() => setFocused(spot)}
        onClick={(click) => tile !== undefined && !drag.isEcho(click) && press(tile)}
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          if (tile === undefined) return;
          if (typing) focus();
          drag.start(event, tile);
        }}
        // Even with no scrolling, Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
        onTouchMove={(event) => event.cancelable && event.preventDefault()}
        onPointerMove={drag.follow}
        onPointerUp={drag.drop}
        onPointerCancel={drag.cancel}
        onLostPointerCapture={drag.cancel}
      />
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset can't be a flex box in Safari 14
    <div
      ref={root}
      class={`word ${styles.rows}`}
      style={{ "--count": columns, "--lines": lines, "--answer-lines": answerLines }}
      role="group"
      aria-label={t("tiles.rack", { letters: spelled(spelling(tiles)) })}
      tabIndex={-1}
      data-rapid
      data-two-lines={answerLines > 1 || undefined}
      data-takes-typing={typing || undefined}
    >
      <div class={styles.tray}>
        {spots.map(spotButton)}
        <div aria-hidden="true">{letters.map(drawnTile)}</div>
      </div>
    </div>
  );
}
