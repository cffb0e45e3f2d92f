import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { upperCase } from "../../../src/protocol/languages.ts";
import { announce } from "../announce.ts";
import { hasKeyboard } from "../pane.ts";
import { t } from "../text.ts";
import { warnOfOtherAlphabet, withoutAccents } from "../typing.ts";
import type { Arrangement, Spot } from "./arrangement.ts";
import { movableAt, moved, placedTiles, spelling, tapped, waitingTiles } from "./arrangement.ts";

const COMPOSING_KEY_CODE = 229;

interface RackKeys {
  root: RefObject<HTMLElement | null>;
  tiles: Arrangement;
  /** Where the focus is, or last was. */
  focused: Spot;
  focus(spot: Spot): void;
  disabled: boolean;
  pageWide: boolean;
  isRightToLeft: boolean;
  language: string | undefined;
  commit(next: Arrangement): void;
  onSubmit?(): void;
}

/** The spots of a row whose tiles can move, nearest to `index` first. */
export function movableNear(tiles: Arrangement, row: Spot["row"], index: number): Spot[] {
  return [...tiles[row].keys()]
    .sort((a, b) => Math.abs(a - index) - Math.abs(b - index) || b - a)
    .map((each) => ({ row, index: each }))
    .filter((spot) => movableAt(tiles, spot) !== undefined);
}

/** Keys that the rack has no use for go on their way, so that a TV's remote can leave it. */
export function useRackKeys(rack: RackKeys): void {
  const { root, tiles, focused, focus, disabled, pageWide, isRightToLeft, language, commit, onSubmit } = rack;
  const typedOver = useRef(0);

  function spotTowards(key: string): Spot | undefined {
    const { row, index } = focused;
    if (key === "ArrowUp") return row === "rack" ? movableNear(tiles, "answer", index)[0] : undefined;
    if (key === "ArrowDown") return row === "answer" ? movableNear(tiles, "rack", index)[0] : undefined;
    const isBack = key === (isRightToLeft ? "ArrowRight" : "ArrowLeft");
    return movableNear(tiles, row, index).find((to) => (isBack ? to.index < index : to.index > index));
  }

  function step(key: string, target: HTMLElement, carrying: boolean): boolean {
    const isOnTile = target.matches("button");
    const to = isOnTile ? spotTowards(key) : (movableNear(tiles, "rack", 0)[0] ?? movableNear(tiles, "answer", 0)[0]);
    if (!to || (!isOnTile && /Up|Down/.test(key))) return false;
    const carried = isOnTile && carrying && to.row === focused.row ? movableAt(tiles, focused) : undefined;
    if (carried !== undefined) commit(moved(tiles, carried, to));
    focus(to);
    return true;
  }

  function type(key: string): void {
    const capital = upperCase(key, language);
    // Someone typing the whole word types its fixed letters too.
    const isAtStart = placedTiles(tiles).length === 0 && typedOver.current < tiles.fixedCount;
    if (isAtStart && keyMatches(capital, spelling(tiles)[typedOver.current])) {
      typedOver.current++;
      return;
    }
    typedOver.current = 0;
    const waiting = waitingTiles(tiles);
    const tile =
      waiting.find((each) => tiles.letters[each] === capital) ??
      waiting.find((each) => keyMatches(capital, tiles.letters[each]));
    if (tile === undefined) announce(t("tiles.noSuchTile", { letter: capital }));
    else commit(tapped(tiles, tile));
    if (tiles.letters.every((letter) => /[A-Z]/.test(withoutAccents(letter)))) warnOfOtherAlphabet(key);
  }

  function used({ key, shiftKey, repeat }: KeyboardEvent, target: HTMLElement): boolean {
    if (key.startsWith("Arrow")) {
      return (root.current?.contains(target) || target === document.body) && step(key, target, shiftKey);
    }
    if (key === "Enter") {
      if (!onSubmit || target.closest("a, button, summary")) return false;
      if (!repeat) onSubmit();
      return true;
    }
    if (key === "Backspace") {
      typedOver.current = 0;
      const last = placedTiles(tiles).pop();
      if (last !== undefined) commit(tapped(tiles, last));
    } else if (/^\p{L}$/u.test(key)) type(key);
    else return false;
    // So that Enter now sends the word, rather than pressing whichever button had the focus.
    root.current?.focus({ preventScroll: true });
    return true;
  }

  useLayoutEffect(() => {
    const listener: HTMLElement | null = pageWide ? document.documentElement : root.current;
    function onKeyDown(event: KeyboardEvent): void {
      const { target } = event;
      if (disabled || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (!hasKeyboard(root.current)) return;
      // An input method has taken this key. Safari says so only by the key's code.
      if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
      if (!(target instanceof HTMLElement) || target.matches("input, textarea, select")) return;
      if (!used(event, target)) return;
      event.preventDefault();
      event.stopPropagation();
    }
    listener?.addEventListener("keydown", onKeyDown);
    return () => listener?.removeEventListener("keydown", onKeyDown);
  });
}

/** A plain E also stands for É, which not every keyboard has. */
function keyMatches(capital: string, letter: string | undefined): boolean {
  return letter !== undefined && [letter, withoutAccents(letter)].includes(capital);
}
