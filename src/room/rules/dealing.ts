// What the room tells a game or a mode, and how players come to be on a round's puzzles.
import type { DealContext, Moment, NewAssignment, PlayerInfo } from "../../games/game-rules.ts";
import { withShown } from "../../games/kit/deck.ts";
import { withAttempt } from "../../games/kit/puzzles.ts";
import { GAMES } from "../../games/registry.ts";
import { modeOf } from "../../modes/registry.ts";
import { LEVELS } from "../../protocol/levels.ts";
import type { GameType } from "../../protocol/settings.ts";
import type { RuleContext } from "../context.ts";
import {
  assignedIds,
  currentRound,
  type GameState,
  playerSeatOf,
  playerSeats,
  type Room,
  type Round,
  runningGame,
  type Seat,
  withRound,
} from "../state.ts";
import { elapsedMs } from "./clock.ts";
import { packsOf } from "./packs.ts";
import { isOnline } from "./presence.ts";
import { playerInfo } from "./seats.ts";
import { ownClockOf, queueUp, takesTurns } from "./turns.ts";

/** The seats of those who have entered the game and are still in the room. */
export function seatsIn(room: Room, game: GameState): Seat[] {
  return game.players.flatMap(({ id }) => playerSeatOf(room, id) ?? []);
}

export function dealContext(room: Room, seats: readonly Seat[], gameType: GameType, context: RuleContext): DealContext {
  const game = runningGame(room);
  const awayIds = new Set(game?.players.flatMap(({ id, offlineSince }) => (offlineSince === null ? [] : id)));
  const mode = modeOf(room);
  const headStarts = game && mode.headStarts?.(room, game);
  const memory = room.memory?.[gameType];
  const players = seats
    .map((seat) => ({ ...playerInfo(room, seat), isAway: awayIds.has(seat.id), headStart: headStarts?.[seat.id] }))
    .filter(GAMES[gameType].canPlay);
  return {
    options: room.settings,
    ...packsOf(room, context.now),
    players,
    leftIds: game?.players.flatMap(({ id, left }) => (left ? id : [])) ?? [],
    levels: LEVELS.filter((level) => players.length === 0 || players.some((player) => player.level === level)),
    shown: { times: room.timesShown, thisGame: game?.shown ?? [] },
    memory: memory && GAMES[gameType].memory?.format.read(memory),
    isBrief: mode.isBrief === true,
    isClass: (room.reports ?? room.pupils) !== undefined,
    rounds: game?.rounds.filter((round) => round.gameType === gameType) ?? [],
    clock: { elapsedMs: game ? elapsedMs(game.clock, context.now) : 0, durationMs: game?.clock.durationMs ?? null },
    random: context.random,
  };
}

/** The same, for a move in one player's puzzle, and so on that player's clock. */
export function dealContextIn(
  room: Room,
  game: GameState,
  gameType: GameType,
  { elapsedMs, durationMs }: Moment,
  context: RuleContext,
): DealContext {
  return { ...dealContext(room, seatsIn(room, game), gameType, context), clock: { elapsedMs, durationMs } };
}

export function momentOf(room: Room, { clock }: GameState, round: Round, now: number): Moment {
  const { result } = round;
  const reading = {
    elapsedMs: result ? result.elapsedMs : elapsedMs(clock, now),
    durationMs: result ? result.durationMs : clock.durationMs,
  };
  return {
    round,
    options: room.settings,
    ...reading,
    clockOf: round.turns && ((playerId) => ownClockOf(round, playerId, reading)),
    isOver: result !== undefined,
    isSeated: (playerId) => playerSeatOf(room, playerId) !== undefined,
    isOnTv: (playerId) => playerSeatOf(room, playerId)?.onTv === true,
  };
}

/** True if enough of these seats can play the game. With nobody seated yet, anyone may still come. */
export function hasPlayersFor(room: Room, seats: readonly Seat[], gameType: GameType): boolean {
  const { canPlay, fewestPlayers = 1 } = GAMES[gameType];
  return seats.length === 0 || seats.filter((seat) => canPlay(playerInfo(room, seat))).length >= fewestPlayers;
}

/** The game of each round, if the room started now. `supplyOf` stands in for the games' own counts of their words. */
export function planFor(room: Room, context: RuleContext, supplyOf?: () => number): GameType[] {
  const seats = playerSeats(room).filter((seat) => isOnline(seat, context));
  return modeOf(room).plan({
    room,
    players: seats.map((seat) => playerInfo(room, seat)),
    mostRounds: (type) =>
      hasPlayersFor(room, seats, type)
        ? (supplyOf?.() ?? GAMES[type].supply(dealContext(room, seats, type, context)))
        : 0,
  });
}

/** Stores a round, and counts its words as used. A word is used only once someone has been shown it. */
export function withCardsShown(room: Room, game: GameState, round: Round): Room & { game: GameState } {
  let { timesShown } = room;
  const shown = new Set(game.shown);
  const seen = round.assignments.filter(({ playerIds }) => playerIds.length > 0);
  for (const card of seen.flatMap((own) => GAMES[round.gameType].cards({ ...own, round }))) {
    if (!shown.has(card.key)) timesShown = withShown(timesShown, card);
    shown.add(card.key);
  }
  return { ...room, timesShown, game: withRound({ ...game, shown: [...shown] }, round) };
}

function enterGame(room: Room, game: GameState, context: RuleContext): GameState {
  const entered = new Set(game.players.map(({ id }) => id));
  const round = currentRound(game);
  const newcomers = playerSeats(room)
    .filter((seat) => !entered.has(seat.id) && isOnline(seat, context))
    .map(({ id, name, nameKey }) => ({
      id,
      name,
      nameKey,
      score: 0,
      offlineSince: null,
      lateIn: round?.id,
      away: round && { roundId: round.id, ms: elapsedMs(game.clock, context.now) },
    }));
  return newcomers.length === 0 ? game : { ...game, players: [...game.players, ...newcomers] };
}

function withPlayerOn(round: Round, given: NewAssignment, { id }: PlayerInfo): Round {
  const { state, finished = false, seconds: _, ...assignment } = given;
  const joined = { ...assignment, playerIds: [...assignment.playerIds, id] };
  const at = round.assignments.findIndex((other) => other.id === assignment.id);
  const next = {
    ...round,
    assignments: at === -1 ? [...round.assignments, joined] : round.assignments.with(at, joined),
  };
  return state === undefined && !finished ? next : withAttempt(next, id, { state, finished });
}

function enterRound(room: Room, game: GameState, context: RuleContext): Room {
  const before = currentRound(game);
  if (!before || before.result) return room;
  const assigned = assignedIds(before);
  const seats = seatsIn(room, game);
  if (seats.every(({ id }) => assigned.has(id))) return room;
  const dealing = dealContext(room, seats, before.gameType, context);
  let round = before;
  let { clock } = game;
  for (const player of dealing.players.filter(({ id }) => !assigned.has(id))) {
    const own = takesTurns(room, round, player.id)
      ? { ...dealing, clock: { ...dealing.clock, elapsedMs: 0 } }
      : dealing;
    const assignment = GAMES[round.gameType].assign(player, round, own);
    if (assignment) round = queueUp(room, withPlayerOn(round, assignment, player), [player.id]);
    if (assignment?.seconds && room.settings.roundSeconds === "auto")
      clock = { ...clock, durationMs: Math.max(clock.durationMs ?? 0, 1000 * assignment.seconds) };
  }
  return round === before ? room : withCardsShown(room, { ...game, clock }, round);
}

/** Brings everyone who is online into the running game and its round, whether they came first or late. */
export function enterPlayers(room: Room, context: RuleContext): Room {
  const running = runningGame(room);
  if (!running) return room;
  const game = enterGame(room, running, context);
  return enterRound(game === running ? room : { ...room, game }, game, context);
}
