import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface ConfirmButtonProps {
  label: string;
  /** Replaces the label after the first press. */
  question: string;
  name?: string;
  onConfirm(): void;
}

/** Takes two presses, and stays one button, so that a remote's focus has nowhere to get lost. */
export function ConfirmButton({ label, question, name, onConfirm }: ConfirmButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <button
      type="button"
      class={asking ? "button small danger" : "button small quiet"}
      aria-label={asking ? undefined : name}
      aria-live="polite"
      onBlur={() => setAsking(false)}
      onClick={() => {
        setAsking(!asking);
        if (asking) onConfirm();
      }}
    >
      {asking ? question : label}
    </button>
  );
}
