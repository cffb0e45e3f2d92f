import type { JSX } from "preact";
import { LIVES_PER_RUN } from "../../../src/protocol/nag-a-ram.ts";
import { Tile } from "../../ui/tile.tsx";
import { MainButton } from "./main-button.tsx";
import { Rearranging } from "./rearranging.tsx";
import { knowsRules } from "./saved.ts";

const STEPS = [
  "Make a new word from the same letters.",
  "Drag the tiles, or tap them in order.",
  `Press Complete in time. You have ${LIVES_PER_RUN} lives.`,
];

export function HowTo(): JSX.Element {
  return (
    <ol class="plain-list how-to">
      {STEPS.map((step, index) => (
        <li key={step}>
          <span aria-hidden="true">
            <Tile letter={`${index + 1}`} />
          </span>
          {step}
        </li>
      ))}
    </ol>
  );
}

export function Welcome(): JSX.Element {
  return (
    <>
      <div class="felt">
        <div class="half">
          <h2>A lemon is a melon</h2>
          <Rearranging from="lemon" to="melon" slowly />
        </div>
        <div class="half">
          <HowTo />
        </div>
      </div>
      <div class="nag-actions">
        <MainButton
          label="Got it"
          onPress={() => {
            knowsRules.value = true;
          }}
        />
      </div>
    </>
  );
}
