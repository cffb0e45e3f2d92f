import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { picturePath } from "../../src/protocol/pictures.ts";

interface PictureProps {
  emoji: string;
  /** What a screen reader is told. A picture without it is decoration. */
  label?: string;
  class?: string;
}

/** An emoji as our own site draws it, sized by the font. Where the site has none, as in a family's own list, the device draws it. */
export function Picture({ emoji, label = "", class: className = "" }: PictureProps): JSX.Element {
  const [missing, setMissing] = useState<string>();
  if (missing === emoji) {
    return (
      <span class={`picture ${className}`} role="img" aria-label={label} aria-hidden={!label}>
        {emoji}
      </span>
    );
  }
  return (
    <img
      class={`picture ${className}`}
      src={picturePath(emoji)}
      alt={label}
      draggable={false}
      onError={() => setMissing(emoji)}
    />
  );
}
