import { useEffect, useState } from "preact/hooks";
import type { Session } from "./session.ts";

const IDLE_MS = 20_000;
const SIGNS_OF_LIFE = ["pointerdown", "keydown", "input"];

/**
 * Tells the room when this device has gone untouched, so that nobody waits for it, and again at the next touch.
 * Only time for which the player `isAwaited` counts: someone who is watching a show or shouting guesses is not idle.
 */
export function useIdle(session: Session, isAwaited: boolean): void {
  const [isIdle, setIdle] = useState(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(): void {
      clearTimeout(timer);
      if (isAwaited) timer = setTimeout(setIdle, IDLE_MS, true);
    }
    function onTouch(): void {
      setIdle(false);
      wait();
    }
    wait();
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, onTouch, true);
    return () => {
      clearTimeout(timer);
      for (const sign of SIGNS_OF_LIFE) removeEventListener(sign, onTouch, true);
    };
  }, [isAwaited]);

  // The room keeps this for one socket, so each new one is told again.
  useEffect(() => {
    if (!isIdle) return;
    session.tell({ type: "set-idle", idle: true });
    return () => session.tell({ type: "set-idle", idle: false });
  }, [isIdle, session.connected.value]);
}
