import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GuessRow } from "../../../src/protocol/ghotidle.ts";
import { hasKeyboard } from "../pane.ts";
import { t } from "../text.ts";
import { warnOfOtherAlphabet, withoutAccents } from "../typing.ts";
import { ClueTile } from "./clue-tiles.tsx";
import { bestColors } from "./clues.ts";
import styles from "./keyboard.module.css";

interface KeyHandlers {
  /** Gets a lower-case letter. */
  onLetter: (letter: string) => void;
  onErase: () => void;
  onEnter: () => void;
  disabled?: boolean;
}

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
        class={name.length > 1 ? `${styles.key} ${styles.wide}` : styles.key}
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
      const capital = letter.toUpperCase();
      const label = color ? t(`clue.key.${color}`, { letter: capital }) : capital;
      return key(letter, label, () => onLetter(letter), <ClueTile letter={letter} color={color} />);
    });
  }

  return (
    <fieldset
      ref={box}
      class={styles.keyboard}
      aria-label={t("clue.keyboard")}
      tabIndex={-1}
      translate={false}
      data-rapid
      data-takes-typing
    >
      <div>{letterKeys("qwertyuiop")}</div>
      <div>{letterKeys("asdfghjkl")}</div>
      <div>
        {key("enter", t("clue.enter"), onEnter, <span class={styles.action}>{t("clue.enter")}</span>)}
        {letterKeys("zxcvbnm")}
        {key(
          "erase",
          t("clue.erase"),
          onErase,
          <span class={styles.action}>
            <svg class="icon" stroke-width="2" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 5h11a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-7-7zM12 9l6 6M18 9l-6 6" />
            </svg>
          </span>,
        )}
      </div>
    </fieldset>
  );
}

function isForSomethingElse(event: KeyboardEvent, keyboard: HTMLElement): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || !hasKeyboard(keyboard)) return true;
  const dialog = document.querySelector("[aria-modal]");
  if (dialog && !dialog.contains(keyboard)) return true;
  const takers = event.key === "Enter" ? "input, textarea, select, button, a, summary" : "input, textarea, select";
  return event.target instanceof Element && event.target.matches(takers);
}

/** A real keyboard types from anywhere on the page, except in a field or a dialog. */
function useRealKeys(keyboard: RefObject<HTMLElement | null>, handlers: KeyHandlers): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (handlers.disabled || !keyboard.current || isForSomethingElse(event, keyboard.current)) return;
      warnOfOtherAlphabet(event.key);
      const letter = withoutAccents(event.key).toLowerCase();
      if (/^[a-z]$/.test(letter)) handlers.onLetter(letter);
      else if (event.key === "Backspace") handlers.onErase();
      else if (event.key === "Enter" && !event.repeat) handlers.onEnter();
      else return;
      event.preventDefault();
      // Or the Enter that follows would press whichever button was used last.
      keyboard.current?.focus({ preventScroll: true });
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
