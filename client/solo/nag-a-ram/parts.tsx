import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LIVES_PER_RUN, type Run } from "../../../src/protocol/nag-a-ram.ts";
import { t } from "../../ui/text.ts";
import { SlidingWord } from "../../ui/tile.tsx";
import { prefersStillness, useAfter } from "../../ui/timing.ts";
import type { NamedFigures } from "../game-panel.tsx";
import { Figures } from "../game-panel.tsx";
import styles from "./parts.module.css";

const HEART = "M12 21C5 15.5 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7-10 12.5z";

function Lives({ lives, justLost }: { lives: number; justLost: boolean }): JSX.Element {
  return (
    <span class={styles.lives} role="img" aria-label={t("nag.livesLeft", { lives, most: LIVES_PER_RUN })}>
      {Array.from({ length: LIVES_PER_RUN }, (_, life) => (
        <svg
          key={life}
          viewBox="0 0 24 24"
          class={life < lives ? "" : justLost && life === lives ? `${styles.lost} ${styles.just}` : styles.lost}
          aria-hidden="true"
        >
          <path d={HEART} />
        </svg>
      ))}
    </span>
  );
}

export function Scoreboard({ run }: { run: Run }): JSX.Element {
  const figures: NamedFigures = [
    [t("nag.streak"), run.streak],
    [t("nag.score"), run.score],
    [t("nag.bestScore"), run.best],
  ];
  return (
    <div class={styles.scoreboard}>
      <Lives lives={run.lives} justLost={run.last !== null && run.last.outcome !== "correct"} />
      <Figures figures={figures} />
    </div>
  );
}

interface MainButtonProps {
  label: string;
  busy?: boolean;
  onPress(): void;
}

/** The button that plays on. It takes the focus, also when a dialog closes, so that Enter presses it. */
export function MainButton({ label, busy, onPress }: MainButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("[role=dialog]")) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <button ref={button} type="button" class="button primary" aria-disabled={busy} data-takes-typing onClick={onPress}>
      {label}
    </button>
  );
}

const PAUSE_MS = { quick: 350, slow: 1200 };

interface RearrangingProps {
  from: string;
  to: string;
  /** Leaves time to read the first word. */
  slowly?: boolean;
}

/** One word's tiles, which slide once into another. */
export function Rearranging({ from, to, slowly }: RearrangingProps): JSX.Element {
  const arrived = useAfter(slowly ? PAUSE_MS.slow : PAUSE_MS.quick) || prefersStillness();
  return (
    <SlidingWord
      tiles={[...from.toUpperCase()]}
      shown={[...(arrived ? to : from).toUpperCase()]}
      label={t("nag.fromBecomesTo", { from, to })}
    />
  );
}
