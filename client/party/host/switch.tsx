import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../session/session.ts";
import styles from "./host.module.css";

interface SwitchProps {
  label: string;
  detail?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, detail, on, onChange }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      class={`${styles.option} ${styles.switch}`}
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span class={styles.label}>
        {label} <small>{detail}</small>
      </span>
      <span class={styles.track} aria-hidden="true" />
    </button>
  );
}

/** How long a change may wait for the room. A link that takes longer to answer is replaced. */
const UNCONFIRMED_MS = 5000;

/** What was last asked of the room, for as long as its reply may take, so that a quick press builds on the last. */
export function useWanted<Value>(session: Session): [Value | undefined, (value: Value) => void] {
  const [wanted, setWanted] = useState<Value>();
  useEffect(() => setWanted(undefined), [session.problem.value, session.connected.value]);
  useEffect(() => {
    const timer = setTimeout(setWanted, UNCONFIRMED_MS, undefined);
    return () => clearTimeout(timer);
  }, [wanted]);
  return [wanted, setWanted];
}
