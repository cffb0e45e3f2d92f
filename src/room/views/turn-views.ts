// What screens are told of a stage that has turns.
import type { Timing, TurnView } from "../../protocol/messages.ts";
import { elapsedMs, timingOf } from "../rules/clock.ts";
import { clockOfTurn, isOutOfTime, stateOf } from "../rules/turns.ts";
import { assignedIds, type Clock, type GameState, type Round } from "../state.ts";

export function turnViews({ clock, players }: GameState, { turns }: Round): TurnView[] {
  return players.flatMap(({ id }) => {
    const turn = turns?.[id];
    const own = turn && clockOfTurn(clock, turn);
    return turn ? { playerId: id, state: stateOf(turn), timing: own && timingOf(own) } : [];
  });
}

/** The player's own clock, while they have something left to do on it. */
export function runningClockOf({ clock }: GameState, round: Round, playerId: string, now: number): Clock | undefined {
  const turn = round.turns?.[playerId];
  if (turn) return stateOf(turn) === "playing" ? clockOfTurn(clock, turn) : undefined;
  const reading = { elapsedMs: elapsedMs(clock, now), durationMs: clock.durationMs };
  return round.attempts[playerId]?.finished || isOutOfTime(round, playerId, reading) ? undefined : clock;
}

/** The clock for those who watch: that of whoever began last, or with nobody playing, the wait for a press. */
export function watchedTiming(game: GameState, round: Round, now: number): Timing {
  if (!round.turns || round.result) return timingOf(game.clock);
  const playing = [...assignedIds(round)].flatMap((id) => runningClockOf(game, round, id, now) ?? []);
  const called = Object.values(round.turns).flatMap((turn) => clockOfTurn(game.clock, turn) ?? []);
  const [latest = game.clock] = (playing.length > 0 ? playing : called).sort((a, b) => b.startedAt - a.startedAt);
  return timingOf(latest);
}
