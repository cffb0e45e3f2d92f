import type { JSX } from "preact";
import { TIER_LABELS, TIERS, type Tier } from "../../src/protocol/tiers.ts";

export function BandPicker({ chosen, onChoose }: { chosen?: Tier; onChoose(tier: Tier): void }): JSX.Element {
  return (
    <fieldset>
      <legend class="visually-hidden">Level</legend>
      <div class="choices">
        {TIERS.map((tier) => (
          <button
            key={tier}
            type="button"
            class="button two-lines"
            aria-pressed={tier === chosen}
            onClick={() => onChoose(tier)}
          >
            {TIER_LABELS[tier].level} <small>{TIER_LABELS[tier].ages}</small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
