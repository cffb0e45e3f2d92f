import type { JSX } from "preact";
import { type RunMode, WORD_LENGTHS } from "../../../src/protocol/nag-a-ram.ts";
import "./length-picker.css";

export function modeName(mode: RunMode): string {
  if (mode === "climb") return "Climb";
  if (mode === "random") return "Random";
  return mode === 9 ? "9+ letters" : `${mode} letters`;
}

function describe(mode: RunMode): string {
  if (mode === "climb") return "Words grow with your streak. Ranked.";
  if (mode === "random") return "Any length may come next. Not ranked.";
  return `Every word has ${mode} letters${mode === 9 ? " or more" : ""}. Not ranked.`;
}

interface LengthPickerProps {
  mode: RunMode;
  onMode(mode: RunMode): void;
}

export function LengthPicker({ mode, onMode }: LengthPickerProps): JSX.Element {
  const choice = (option: RunMode): JSX.Element => (
    <button
      key={option}
      type="button"
      class="button"
      aria-label={modeName(option)}
      aria-pressed={option === mode}
      onClick={() => onMode(option)}
    >
      {modeName(option).replace(" letters", "")}
    </button>
  );
  return (
    <fieldset class="length-picker">
      <legend class="visually-hidden">Word length</legend>
      <div class="choices">{(["climb", "random"] as const).map(choice)}</div>
      <div class="choices lengths">{WORD_LENGTHS.map(choice)}</div>
      <p class="muted centered" aria-live="polite">
        {describe(mode)}
      </p>
    </fieldset>
  );
}
