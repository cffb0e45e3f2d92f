// The show's voice. All that it says is on the screen too, so a device with no voice says nothing about that.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hasVoice, utteranceOf } from "../../ui/read-aloud.tsx";
import { LANGUAGE } from "../../ui/text.ts";
import { isAudible } from "./audio.ts";
import { voiceOn } from "./switches.ts";

/** Some voices never say that they have finished. None takes longer than this. */
const LONGEST_MS = { start: 2000, eachLetter: 110 };

export const isSpeaking = signal(false);

/** Stops the line that is being said. There is one at most. */
let hush = (): void => {};

function say(text: string, language: string): () => void {
  hush();
  const utterance = utteranceOf(text, language);
  let isOver = false;
  function finish(): void {
    if (!isOver) isSpeaking.value = false;
    isOver = true;
    clearTimeout(timer);
  }
  function stop(): void {
    if (!isOver) speechSynthesis.cancel();
    finish();
  }
  const timer = setTimeout(stop, LONGEST_MS.start + text.length * LONGEST_MS.eachLetter);
  utterance.rate = 1;
  utterance.onstart = () => {
    if (!isOver) isSpeaking.value = true;
  };
  utterance.onend = utterance.onerror = finish;
  speechSynthesis.speak(utterance);
  hush = stop;
  return stop;
}

/** Says a line as it arrives, and breaks off if it goes. A new `cue` says the same words again. */
export function useVoice(text: string | undefined, cue?: unknown, language = LANGUAGE): void {
  const isHeard = isAudible.value && voiceOn.value;
  useEffect(() => (text && isHeard && hasVoice(language) ? say(text, language) : undefined), [text, cue, isHeard]);
}
