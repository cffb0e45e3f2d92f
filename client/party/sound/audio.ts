// The device's sound output, which a browser may keep silent until the page is pressed.
import { computed, signal } from "@preact/signals";
import { muted } from "./switches.ts";

/** Safari 14.0 has only a prefixed one, and stays silent. */
export const audio = "AudioContext" in window ? new AudioContext() : undefined;

const isRunning = signal(audio?.state === "running");
audio?.addEventListener("statechange", () => (isRunning.value = audio.state === "running"));

/** True while sound is wanted, and the browser lets it out. */
export const isAudible = computed(() => isRunning.value && !muted.value);
/** True while sound is wanted, and a press would let it out. */
export const isBlocked = computed(() => !!audio && !isRunning.value && !muted.value);

function wake(): void {
  if (audio?.state !== "running") audio?.resume().catch(() => undefined);
}
addEventListener("click", wake, true);
addEventListener("keydown", wake, true);
