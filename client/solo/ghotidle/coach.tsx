import type { JSX } from "preact";
import type { GuessRow } from "../../../src/protocol/ghotidle.ts";
import { coaching } from "./lessons.ts";

export function Coach({ rows }: { rows: readonly GuessRow[] }): JSX.Element {
  const { text, suggestion } = coaching(rows);
  return (
    <p key={rows.length} class="remark coach">
      {text} {suggestion && <strong>Try {suggestion.toUpperCase()}.</strong>}
    </p>
  );
}
