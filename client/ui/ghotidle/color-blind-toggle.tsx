import type { JSX } from "preact";
import { colorBlind } from "./color-blind.ts";
import "./color-blind-toggle.css";

export function ColorBlindToggle(): JSX.Element {
  function toggle(): void {
    colorBlind.value = !colorBlind.value;
  }
  return (
    <button
      type="button"
      class="button quiet small color-blind-toggle"
      role="switch"
      aria-checked={colorBlind.value}
      onClick={toggle}
    >
      Colour-blind mode
      <span class="color-blind-track" />
    </button>
  );
}
