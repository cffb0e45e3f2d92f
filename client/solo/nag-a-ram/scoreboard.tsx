import type { JSX } from "preact";
import { LIVES_PER_RUN, type Run } from "../../../src/protocol/nag-a-ram.ts";
import { Figures } from "../../ui/figures.tsx";
import "./scoreboard.css";

const HEART = "M12 21C5 15.5 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7-10 12.5z";

function Lives({ lives, justLost }: { lives: number; justLost: boolean }): JSX.Element {
  return (
    <span class="lives" role="img" aria-label={`${lives} of ${LIVES_PER_RUN} lives`}>
      {Array.from({ length: LIVES_PER_RUN }, (_, life) => (
        <svg
          key={life}
          viewBox="0 0 24 24"
          class={life < lives ? "" : justLost && life === lives ? "lost just" : "lost"}
          aria-hidden="true"
        >
          <path d={HEART} />
        </svg>
      ))}
    </span>
  );
}

export function Scoreboard({ run }: { run: Run }): JSX.Element {
  const figures = { Streak: run.streak, Score: run.score, Best: run.best };
  return (
    <div class="scoreboard">
      <Lives lives={run.lives} justLost={run.last !== null && run.last.outcome !== "correct"} />
      <Figures figures={figures} />
    </div>
  );
}
