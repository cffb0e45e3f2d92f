import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GuessRow } from "../../../src/protocol/ghotidle.ts";
import { ClueTile } from "./clue-tile.tsx";
import { bestColors, COLOR_MEANINGS } from "./clues.ts";
import { type KeyHandlers, useRealKeys } from "./use-real-keys.ts";
import "./keyboard.css";

interface KeyboardProps extends KeyHandlers {
  rows: readonly GuessRow[];
}

export function Keyboard({ rows, ...handlers }: KeyboardProps): JSX.Element {
  const { onLetter, onErase, onEnter, disabled } = handlers;
  const box = useRef<HTMLFieldSetElement>(null);
  const colors = bestColors(rows);
  useRealKeys(box, handlers);

  // Never `disabled`, which would throw a keyboard user's focus away at every guess.
  function key(name: string, label: string, onPress: () => void, face: ComponentChildren): JSX.Element {
    return (
      <button
        key={name}
        type="button"
        class={name.length > 1 ? "key wide" : "key"}
        data-key={name}
        aria-label={label}
        aria-disabled={disabled}
        onClick={disabled ? undefined : onPress}
        onMouseDown={(event) => event.preventDefault()}
      >
        {face}
      </button>
    );
  }

  function letterKeys(letters: string): JSX.Element[] {
    return [...letters].map((letter) => {
      const color = colors.get(letter);
      const label = letter.toUpperCase() + (color ? `, ${COLOR_MEANINGS[color]}` : "");
      return key(letter, label, () => onLetter(letter), <ClueTile letter={letter} color={color} />);
    });
  }

  return (
    <fieldset ref={box} class="keyboard" aria-label="Keyboard" tabIndex={-1}>
      <div>{letterKeys("qwertyuiop")}</div>
      <div>{letterKeys("asdfghjkl")}</div>
      <div>
        {key("enter", "Enter", onEnter, <span class="key-action">Enter</span>)}
        {letterKeys("zxcvbnm")}
        {key(
          "erase",
          "Erase",
          onErase,
          <span class="key-action">
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 5h11a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-7-7zM12 9l6 6M18 9l-6 6" />
            </svg>
          </span>,
        )}
      </div>
    </fieldset>
  );
}
