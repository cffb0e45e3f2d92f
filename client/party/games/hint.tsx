import type { JSX } from "preact";
import { ReadAloud } from "../../ui/read-aloud.tsx";

interface HintProps {
  hint: string | null;
  picture?: string;
  aloud?: boolean;
}

export function Hint({ hint, picture, aloud }: HintProps): JSX.Element | null {
  if (!hint && !picture) return null;
  return (
    <div class="hint">
      {/* A screen reader would name the picture, which is the answer. */}
      {picture && (
        <span class="hint-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      {hint && <p dir="auto">{hint}</p>}
      {hint && aloud && <ReadAloud text={hint} label="Read the hint aloud" />}
    </div>
  );
}
