// Each player's own clock in a stage. Those who pass a device round have the stage's whole time each, from their own
// press. Everyone else has it from the stage's start, and the stage lasts until the last turn is over.
import type { OwnClock } from "../../games/game-rules.ts";
import { GAMES } from "../../games/registry.ts";
import type { TurnState } from "../../protocol/messages.ts";
import { type Clock, type Room, type Round, seatOf, type Turn } from "../state.ts";
import { DURATIONS_MS, deadlineOf } from "./clock.ts";
import { turnCount } from "./sharing.ts";

/** The stage's clock, as it reads at one moment. */
export interface Reading {
  elapsedMs: number;
  durationMs: number | null;
}

export function stateOf({ calledAtMs, beganAtMs, end }: Turn): TurnState {
  if (end) return beganAtMs === undefined ? "missed" : "over";
  return beganAtMs !== undefined ? "playing" : calledAtMs !== undefined ? "called" : "waiting";
}

/** True until the player has pressed. Until then they are told nothing of the stage, and can do nothing in it. */
export function isYetToBegin({ turns }: Round, playerId: string): boolean {
  const turn = turns?.[playerId];
  return turn !== undefined && turn.beganAtMs === undefined;
}

/** True once a player has answered, tried or passed in this stage. */
export function hasActed({ attempts, solverIds }: Round, playerId: string): boolean {
  const { state, passed = false } = attempts[playerId] ?? {};
  return state !== undefined || passed || solverIds.includes(playerId);
}

/** True for a player whom the stage counts as finished though they have done nothing, such as a spelling's author. */
export function hasNothingToSend(round: Round, playerId: string): boolean {
  return round.attempts[playerId]?.finished === true && !hasActed(round, playerId);
}

/** True for a player whose own time is over, in a stage that goes on for others. */
export function isOutOfTime({ turns }: Round, playerId: string, { elapsedMs, durationMs }: Reading): boolean {
  if (!turns) return false;
  const turn = turns[playerId];
  return turn ? turn.end !== undefined : durationMs !== null && elapsedMs >= durationMs;
}

export function ownClockOf(round: Round, playerId: string, stage: Reading): OwnClock {
  if (isYetToBegin(round, playerId)) return { elapsedMs: 0, isRunning: false };
  const { beganAtMs = 0, end } = round.turns?.[playerId] ?? {};
  const elapsedMs = Math.min((end?.atMs ?? stage.elapsedMs) - beganAtMs, stage.durationMs ?? Number.POSITIVE_INFINITY);
  return { elapsedMs, isRunning: !isOutOfTime(round, playerId, stage) };
}

/** The clock that a turn is on: the wait for its player's press, and then their time to play. */
export function clockOfTurn(stage: Clock, turn: Turn): Clock | undefined {
  const { calledAtMs, beganAtMs, end } = turn;
  if (end) return undefined;
  if (beganAtMs !== undefined) return { ...stage, startedAt: stage.startedAt + beganAtMs };
  if (calledAtMs === undefined) return undefined;
  return { ...stage, startedAt: stage.startedAt + calledAtMs, durationMs: DURATIONS_MS.passing };
}

/** When the stage's time is up. That is not known while anyone is still to have their turn. */
export function stageDeadlineOf(clock: Clock, round: Round | undefined): number | null {
  const hasTurnsLeft = round && !round.result && Object.values(round.turns ?? {}).some(({ end }) => !end);
  return hasTurnsLeft ? null : deadlineOf(clock);
}

export function takesTurns(room: Room, round: Round, playerId: string): boolean {
  const seat = seatOf(room, playerId);
  const kind = seat?.device && GAMES[round.gameType].turnKind?.(round);
  return !!seat && !!kind && turnCount(room, seat, kind) > 1;
}

/**
 * Puts these players in line, if they have a device to wait for. One who has nothing to send is passed the device too,
 * or the others could tell whose secret is in play.
 */
export function queueUp(room: Room, round: Round, playerIds: readonly string[]): Round {
  const queued = playerIds
    .filter((id) => takesTurns(room, round, id) && !round.solverIds.includes(id))
    .map((id): [string, Turn] => [id, round.attempts[id]?.finished ? { onlyLooks: true } : {}]);
  return queued.length > 0 ? { ...round, turns: { ...round.turns, ...Object.fromEntries(queued) } } : round;
}

/** Adds a solver. With turns they are placed by their own time, and otherwise by their arrival. */
export function withSolver(round: Round, playerId: string, tookMs: number): Round {
  const solverIds = [...round.solverIds, playerId];
  if (!round.turns) return { ...round, solverIds };
  const solvedInMs = { ...round.solvedInMs, [playerId]: tookMs };
  return { ...round, solvedInMs, solverIds: solverIds.sort((a, b) => (solvedInMs[a] ?? 0) - (solvedInMs[b] ?? 0)) };
}
