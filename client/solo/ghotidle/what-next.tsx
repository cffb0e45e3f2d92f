import type { JSX } from "preact";
import { ChoiceLink } from "./choice-link.tsx";
import { Countdown } from "./countdown.tsx";
import { isTutorial, type Opened } from "./open-game.ts";
import { today } from "./today.ts";

/** The ways on from a finished game. */
export function WhatNext({ opened: { game, todayWas } }: { opened: Opened }): JSX.Element {
  const isPractice = game.date === null && !isTutorial(game);
  const isTodays = todayWas === today.value;
  return (
    <div class="what-next">
      {isTodays ? (
        <Countdown />
      ) : (
        <ChoiceLink to={{ kind: "today" }} class={isTutorial(game) ? "button primary" : "button"}>
          Today’s puzzle
        </ChoiceLink>
      )}
      <ChoiceLink to={{ kind: "practice" }}>{isPractice ? "Another puzzle" : "Practice"}</ChoiceLink>
      {game.date === null && (
        <ChoiceLink to={{ kind: "puzzle", id: String(game.puzzle.id), again: true }} class="button quiet">
          Play it again
        </ChoiceLink>
      )}
    </div>
  );
}
