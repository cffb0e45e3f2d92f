import type { JSX } from "preact";
import type { Span } from "../../../src/protocol/ghotidle.ts";
import { spelled } from "../announce.ts";
import { Tile } from "../tile.tsx";
import "./color-blind.ts";
import "./odd-word.css";

interface OddWordProps {
  phonetic: string;
  /** The pieces whose sounds have been found: `litSpans(rows)`. */
  lit: readonly Span[];
}

/** Sized like `<Word>`, by --tile-max and --row-width. */
export function OddWord({ phonetic, lit }: OddWordProps): JSX.Element {
  const found = lit.map((span) => spelled(phonetic.slice(...span))).join(", ");
  const label = `Odd spelling: ${spelled(phonetic)}${found && `. Sounds found: ${found}`}`;
  return (
    <span class="word odd-word" style={{ "--count": phonetic.length }} role="img" aria-label={label}>
      {[...phonetic.toUpperCase()].map((letter, index) => {
        const isLit = lit.some(([start, end]) => start <= index && index < end);
        return <Tile key={index} letter={letter} tone={isLit ? "green" : undefined} style={{ "--index": index }} />;
      })}
      {lit.map(([start, end]) => (
        <span key={`${start}-${end}`} class="sound-bracket" style={{ "--start": start, "--end": end }} />
      ))}
    </span>
  );
}
