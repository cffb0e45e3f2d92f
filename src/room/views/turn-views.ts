// What screens are told of a stage that has turns.
import type { Timing, TurnView } from "../../protocol/messages.ts";
import { elapsedMs, timingOf } from "../rules/clock.ts";
import { clockOfTurn, hasNothingToSend, isOutOfTime, stateOf } from "../rules/turns.ts";
import { assignedIds, type Clock, type GameState, type Round } from "../state.ts";

export function turnViews({ clock, players }: GameState, { turns }: Round): TurnView[] {
  return players.flatMap(({ id }) => {
    const turn = turns?.[id];
    const own = turn && clockOfTurn(clock, turn);
    return turn ? { playerId: id, state: stateOf(turn), timing: own && timingOf(own) } : [];
  });
}

/**
 * The counts for a stage in which someone has nothing to send. They are of its turns alone, since a count of those who
 * have finished would stand still over that player's turn.
 */
export function turnCounts(round: Round): { answered: number; total: number } | undefined {
  if (!round.turns || !Object.keys(round.attempts).some((id) => hasNothingToSend(round, id))) return undefined;
  const turns = Object.values(round.turns);
  return { answered: turns.filter(({ end }) => end).length, total: turns.length };
}

/** The player's own clock, until their time or their turn is over. */
function unspentClockOf({ clock }: GameState, round: Round, playerId: string, now: number): Clock | undefined {
  const turn = round.turns?.[playerId];
  if (turn) return stateOf(turn) === "playing" ? clockOfTurn(clock, turn) : undefined;
  const reading = { elapsedMs: elapsedMs(clock, now), durationMs: clock.durationMs };
  return isOutOfTime(round, playerId, reading) ? undefined : clock;
}

/** The player's own clock, while they have something left to do on it. */
export function runningClockOf(game: GameState, round: Round, playerId: string, now: number): Clock | undefined {
  const isDone = !round.turns?.[playerId] && round.attempts[playerId]?.finished;
  return isDone ? undefined : unspentClockOf(game, round, playerId, now);
}

/** The clock for those who watch: that of whoever began last, or with nobody playing, the wait for a press. */
export function watchedTiming(game: GameState, round: Round, now: number): Timing {
  if (!round.turns || round.result) return timingOf(game.clock);
  // One who has nothing to send must look like one who is still thinking.
  const playing = [...assignedIds(round)].flatMap(
    (id) => (hasNothingToSend(round, id) ? unspentClockOf : runningClockOf)(game, round, id, now) ?? [],
  );
  const called = Object.values(round.turns).flatMap((turn) => clockOfTurn(game.clock, turn) ?? []);
  const [latest = game.clock] = (playing.length > 0 ? playing : called).sort((a, b) => b.startedAt - a.startedAt);
  return timingOf(latest);
}
