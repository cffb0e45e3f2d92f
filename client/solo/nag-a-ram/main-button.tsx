import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface MainButtonProps {
  label: string;
  busy?: boolean;
  onPress(): void;
}

/**
 * Takes the focus, so that Enter plays on. It appears just where the last screen's button was, so the second half of a
 * double tap, or a key still held down, must not press it and start a clock.
 */
export function MainButton({ label, busy, onPress }: MainButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("[role=dialog]")) button.current?.focus({ preventScroll: true });
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class="button primary"
      aria-disabled={busy}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={(event) => event.detail < 2 && onPress()}
    >
      {label}
    </button>
  );
}
