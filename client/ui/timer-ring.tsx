import type { JSX } from "preact";
import { t } from "./text.ts";
import styles from "./timer-ring.module.css";
import { useMsUntil } from "./timing.ts";

export const URGENT_SECONDS = 10;

interface TimerRingProps {
  /** On the server's clock. Null while the clock stands still at `frozenMs`. */
  endsAt: number | null;
  totalMs: number;
  frozenMs?: number;
  /** For a wait, which never turns urgent. */
  calm?: boolean;
}

/** One em across. */
export function TimerRing({ endsAt, totalMs, frozenMs = 0, calm }: TimerRingProps): JSX.Element {
  const leftMs = Math.min(totalMs, useMsUntil(endsAt) ?? frozenMs);
  const seconds = Math.ceil(leftMs / 1000);
  const urgent = !calm && seconds <= URGENT_SECONDS && endsAt !== null;
  return (
    <span
      class={urgent ? `${styles.ring} ${styles.urgent}` : styles.ring}
      role="timer"
      aria-label={t("ui.secondsLeft", { count: seconds })}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle class={styles.track} cx="20" cy="20" r="17.5" />
        <circle class={styles.arc} cx="20" cy="20" r="17.5" pathLength={1} stroke-dashoffset={1 - leftMs / totalMs} />
      </svg>
      <span class={styles.seconds}>{seconds}</span>
    </span>
  );
}
