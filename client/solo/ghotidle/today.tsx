import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { clockText, localDate, msToLocalMidnight } from "../../ui/format.ts";
import { rich } from "../../ui/text.ts";

const TICK_MS = 1000;

/** The time. It is read from the clock at each tick, since a timer set for midnight would sleep with the phone. */
const now = signal(new Date());
export const today = computed(() => localDate(now.value));

setInterval(() => {
  now.value = new Date();
}, TICK_MS);

export function Countdown(): JSX.Element {
  return (
    <p class="countdown">
      {rich("ghotidle.nextPuzzleInTime", { time: <b role="timer">{clockText(msToLocalMidnight(now.value))}</b> })}
    </p>
  );
}
