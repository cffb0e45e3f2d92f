import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { TIER_LABELS, TIERS } from "../../../src/protocol/tiers.ts";
import type { WordRow } from "./draft.ts";

interface WordFieldsProps {
  row: WordRow;
  number: number;
  problem: string | undefined;
  onChange: (part: Partial<WordRow>) => void;
  onRemove: () => void;
}

export function WordFields({ row, number, problem, onChange, onRemove }: WordFieldsProps): JSX.Element {
  const problemId = useId();
  return (
    <li class="pack-row field">
      <input
        class="pack-word"
        aria-label={`Word ${number}`}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && problemId}
        placeholder="Word"
        value={row.word}
        autocapitalize="none"
        autocomplete="off"
        dir="auto"
        onInput={(event) => onChange({ word: event.currentTarget.value })}
      />
      <select
        aria-label={`Band ${number}`}
        value={row.tier ?? ""}
        onChange={(event) => onChange({ tier: TIERS.find((tier) => tier === event.currentTarget.value) ?? null })}
      >
        <option value="">Auto</option>
        {TIERS.map((tier) => (
          <option key={tier} value={tier}>
            {TIER_LABELS[tier].level}
          </option>
        ))}
      </select>
      <input
        class="pack-hint"
        aria-label={`Hint ${number}`}
        placeholder="Hint (optional)"
        value={row.hint}
        autocomplete="off"
        dir="auto"
        onInput={(event) => onChange({ hint: event.currentTarget.value })}
      />
      <button
        type="button"
        class="button quiet small"
        aria-label={`Remove ${row.word || `word ${number}`}`}
        onClick={onRemove}
      >
        ✕
      </button>
      {problem && (
        <p id={problemId} class="pack-problem">
          {problem}
        </p>
      )}
    </li>
  );
}
