// The end of a game, told a step at a time: each award, then third, second and the winner.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { FinalStanding, GameResult } from "../../../../src/protocol/game-result.ts";
import { prefersStillness } from "../../../ui/timing.ts";
import type { RoomState } from "../../session/room-state.ts";
import { placesOf } from "./places.ts";

/** A `place` shows every step from that rank down. */
export type Beat = { kind: "award"; player: FinalStanding } | { kind: "place"; rank: number };

const MOST_AWARDS = 8;
const AWARD_MS = 3200;
const PLACE_MS = 2400;
const WINNER_MS = 5000;

/** The beat on the screen. It is undefined on the calm screen that ends a podium, and whenever there is no podium. */
export const podiumBeat = signal<Beat | undefined>(undefined);

/** Those who are not on the steps have their awards shown first, and are the last to be left out in a crowd. */
function beatsOf(result: GameResult): Beat[] {
  const honoured = result.standings.filter(({ award }) => award).reverse();
  return [
    ...honoured.slice(0, MOST_AWARDS).map((player): Beat => ({ kind: "award", player })),
    ...placesOf(result)
      .steps.map(({ rank }): Beat => ({ kind: "place", rank }))
      .reverse(),
  ];
}

/** Ends the ceremony on this screen. */
export function skipBeats(): void {
  podiumBeat.value = undefined;
}

/** Plays the beats once. A screen that came after the game had ended, or that asks for no motion, goes straight to the end. */
export function useBeats(state: RoomState, result: GameResult): Beat | undefined {
  useLayoutEffect(() => {
    const beats = state.sawGameEnd && !prefersStillness() ? beatsOf(result) : [];
    // The podium is drawn anew when a player is added to the device, or leaves it.
    state.sawGameEnd = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function next(): void {
      const beat = beats.shift();
      podiumBeat.value = beat;
      if (!beat) return;
      timer = setTimeout(
        () => podiumBeat.peek() && next(),
        beat.kind === "award" ? AWARD_MS : beat.rank === 1 ? WINNER_MS : PLACE_MS,
      );
    }
    next();
    return () => {
      clearTimeout(timer);
      skipBeats();
    };
  }, []);
  return podiumBeat.value;
}
