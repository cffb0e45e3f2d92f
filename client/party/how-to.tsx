import type { JSX } from "preact";
import type { RoomMessage } from "../../src/protocol/messages.ts";
import type { GameType } from "../../src/protocol/settings.ts";
import { Word } from "../ui/tile.tsx";
import { TimerRing } from "../ui/timer-ring.tsx";
import { GAMES } from "./games/registry.ts";
import "./how-to.css";

export function HowTo({ gameType }: { gameType: GameType }): JSX.Element {
  const { example, steps } = GAMES[gameType];
  return (
    <div class="how-to-party">
      <div class="how-to-example">
        <Word text={example[0]} tumble />
        <span aria-hidden="true">→</span>
        <Word text={example[1]} tone="green" tumble />
      </div>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  );
}

export function LeadIn({ leadIn }: { leadIn: NonNullable<RoomMessage["leadIn"]> }): JSX.Element {
  return (
    <section class="lead-in">
      <p class="eyebrow">Get ready for</p>
      <h1>{GAMES[leadIn.gameType].name}</h1>
      <HowTo gameType={leadIn.gameType} />
      <TimerRing endsAt={leadIn.endsAt} totalMs={leadIn.durationMs ?? 1} frozenMs={leadIn.remainingMs} calm />
    </section>
  );
}
