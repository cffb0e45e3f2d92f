// Passing a device round: who is called next, and how a turn begins and ends.
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Command } from "../../protocol/schemas/commands.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext } from "../context.ts";
import {
  assignedIds,
  currentRound,
  type GameState,
  playerSeatOf,
  type Room,
  type Round,
  runningGame,
  type Seat,
  type Turn,
  withRound,
} from "../state.ts";
import { DURATIONS_MS, elapsedMs } from "./clock.ts";
import { isForThisStage, PAUSED, STALE_ROUND } from "./moves.ts";
import { isOnline, socketOf } from "./presence.ts";
import { matesOf } from "./sharing.ts";
import { clockOfTurn, isYetToBegin, stateOf, takesTurns } from "./turns.ts";

const NOT_CALLED = refusal(409, "not-your-turn", text("sharing.notYourTurn"));

function withTurn(room: Room, game: GameState, round: Round, playerId: string, turn: Turn): Room {
  return { ...room, game: withRound(game, { ...round, turns: { ...round.turns, [playerId]: turn } }) };
}

/** When a turn ends if its player is not heard from again. That is only if they keep someone on their device waiting. */
export function givenUpAt(room: Room, game: GameState, round: Round, id: string, context: RuleContext): number | null {
  const seat = playerSeatOf(room, id);
  const isWaiting = (mate: Seat): boolean =>
    isOnline(mate, context) && round.turns?.[mate.id]?.end === undefined && isYetToBegin(round, mate.id);
  if (!seat || game.clock.pausedAt !== null || !matesOf(room, seat).some(isWaiting)) return null;
  const { offlineSince } = game.players.find((player) => player.id === id) ?? {};
  return (offlineSince ?? socketOf(seat.tokenHash, context)?.heardAt ?? context.now) + DURATIONS_MS.grace;
}

/** What has become of one player's turn, if anything has. */
function nextTurn(room: Room, game: GameState, round: Round, id: string, context: RuleContext): Turn | undefined {
  const turn = round.turns?.[id];
  const seat = playerSeatOf(room, id);
  const atMs = elapsedMs(game.clock, context.now);
  const isFinished = round.attempts[id]?.finished === true;
  // Someone has been added to the device of a player who was already playing.
  if (!turn) return !isFinished && takesTurns(room, round, id) ? { beganAtMs: 0 } : undefined;
  // A game can take back what a player sent, as when a host hides the entry that they voted for.
  if (turn.end) return turn.end.hasFinished && !isFinished ? {} : undefined;
  if (isFinished && !turn.onlyLooks) return { ...turn, end: { atMs, hasFinished: true } };
  const clock = clockOfTurn(game.clock, turn);
  const isLate = clock && clock.durationMs !== null && elapsedMs(clock, context.now) >= clock.durationMs;
  if (isLate || !seat || (givenUpAt(room, game, round, id, context) ?? Number.POSITIVE_INFINITY) <= context.now)
    return { ...turn, end: { atMs } };
  // The seat has moved to a device of its own, which has nobody to wait for.
  if (!seat.device && turn.beganAtMs === undefined) return { ...turn, beganAtMs: atMs };
  if (clock) return undefined;
  const isAhead = (mate: Seat): boolean => {
    const theirs = round.turns?.[mate.id];
    if (!theirs || theirs.end) return false;
    return stateOf(theirs) !== "waiting" || (isOnline(mate, context) && !isOnline(seat, context));
  };
  return matesOf(room, seat).some(isAhead) ? undefined : { ...turn, calledAtMs: atMs };
}

/** Makes one change that is due. The next player is called from now, so a late alarm or a restart costs them nothing. */
export function passDevices(room: Room, context: RuleContext): Room {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || !round || round.result || !(round.turns || room.seats.some(({ device }) => device))) return room;
  const assigned = assignedIds(round);
  const ids = game.players.flatMap(({ id }) => (assigned.has(id) ? id : []));
  // Whoever is playing with no turn gets theirs before anyone is called.
  for (const id of [...ids.filter((one) => !round.turns?.[one]), ...ids]) {
    const turn = nextTurn(room, game, round, id, context);
    if (turn) return withTurn(room, game, round, id, turn);
  }
  return room;
}

/** Begins the turn of a player who has been called, or gives up a turn, begun or not. Sent twice, either counts once. */
export function moveTurn(
  room: Room,
  playerId: string,
  command: Extract<Command, { type: "take-turn" | "end-turn" }>,
  { now }: RuleContext,
): Room | Refusal {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || round?.id !== command.roundId || round.result || !isForThisStage(round, command)) return STALE_ROUND;
  if (game.clock.pausedAt !== null) return PAUSED;
  const turn = round.turns?.[playerId];
  if (!turn) return NOT_CALLED;
  const atMs = elapsedMs(game.clock, now);
  if (command.type === "end-turn")
    return turn.end ? room : withTurn(room, game, round, playerId, { ...turn, end: { atMs } });
  if (turn.beganAtMs !== undefined) return room;
  return stateOf(turn) === "called" ? withTurn(room, game, round, playerId, { ...turn, beganAtMs: atMs }) : NOT_CALLED;
}
