// iOS drops speech, with no event, until `speak()` has once been called during a press. Other browsers refuse it until
// the page has been pressed. So the first press unlocks speech, and a press also says whatever went unheard.

import { showToast } from "./announce.ts";
import { t } from "./text.ts";

/** A voice that works has begun by then. */
const START_WITHIN_MS = 2000;

let isUnlocked = false;
/** What was last asked for, until its voice starts. */
let unheard: { again(): void; isOverdue: boolean } | undefined;
let stopWaiting = (): void => {};

/** Tells of a voice that has failed, and gives a way to take that back. */
type Apology = () => (() => void) | undefined;

export const apologise: Apology = () => showToast(t("ui.noVoice"));

let hasApologised = false;

/** For speech that nobody pressed for, which would otherwise cover the screen with the same news at every line. */
export const apologiseOnce: Apology = () => {
  if (hasApologised) return undefined;
  hasApologised = true;
  return apologise();
};

/** Speaks an utterance in place of any other. It is made afresh for a second try, since a browser may use one only once. */
export function utter(make: () => SpeechSynthesisUtterance, onNoVoice: Apology, isSecondTry = false): void {
  stopWaiting();
  const utterance = make();
  const waiting = { again: () => utter(make, onNoVoice, true), isOverdue: false };
  let hideToast: (() => void) | undefined;
  const onSilence = (): void => {
    clearTimeout(timer);
    waiting.isOverdue = true;
    hideToast = isSecondTry ? onNoVoice() : showToast(t("ui.tapToHear"));
  };
  const timer = setTimeout(onSilence, START_WITHIN_MS);
  unheard = isSecondTry ? undefined : waiting;
  stopWaiting = () => {
    clearTimeout(timer);
    hideToast?.();
    unheard = undefined;
    utterance.onstart = utterance.onerror = null;
  };
  utterance.onstart = () => {
    isUnlocked = true;
    stopWaiting();
  };
  utterance.onerror = ({ error }) => {
    if (error === "not-allowed") return onSilence();
    stopWaiting();
    if (!/^(canceled|interrupted)$/.test(error)) onNoVoice();
  };
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

function onPress({ isTrusted }: Event): void {
  if (!isTrusted || !("speechSynthesis" in window)) return;
  if (unheard && (unheard.isOverdue || !isUnlocked)) unheard.again();
  else if (!isUnlocked) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  isUnlocked = true;
}

// iOS sends no click for a tap on plain text. It does not count the end of a drag as a press, so that is left out.
let hasMoved = false;
addEventListener("touchstart", () => (hasMoved = false), { capture: true, passive: true });
addEventListener("touchmove", () => (hasMoved = true), { capture: true, passive: true });
addEventListener("touchend", (event) => hasMoved || onPress(event), true);
addEventListener("click", onPress, true);
addEventListener("keydown", onPress, true);
