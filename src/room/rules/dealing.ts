// What the room tells a game, and how players come to be on its puzzles.

import { withShown } from "../../games/deck.ts";
import type { Assignment, DealContext, NewAssignment, PlayerInfo, PuzzleContext } from "../../games/party-game.ts";
import { dealPictureWord, type PuzzleRules, pictureWordRules } from "../../games/picture-word.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import { ENGLISH } from "../../protocol/languages.ts";
import { LEVELS, type Level } from "../../protocol/levels.ts";
import type { PackName } from "../../protocol/pack.ts";
import type { GameType } from "../../protocol/settings.ts";
import { shippedPack } from "../../words/packs/shipped.ts";
import {
  currentRound,
  type Game,
  listLabelOf,
  type Room,
  type Round,
  type RuleContext,
  runningGame,
  type Seat,
  seatOf,
  withAttempt,
  withRound,
} from "../state.ts";
import { elapsedMs } from "./clock.ts";
import { isOnline } from "./presence.ts";
import { isTeacher } from "./teacher.ts";

function levelOf(room: Room, seat: Seat): Level {
  return room.settings.tier ?? seat.level;
}

/** A child who is not reading yet gets a picture's word, which a TV's remote can play in any game. */
export function canPlay({ onTv, aids }: Seat, gameType: GameType): boolean {
  const { playsOnTv, dealsPictures, marking } = PARTY_GAMES[gameType];
  return !onTv || playsOnTv || (!!aids?.includes("notReading") && !dealsPictures && !marking);
}

export function deckOf(pack: PackName): string {
  return `pack/${pack}`;
}

function packOf(room: Room): DealContext["pack"] {
  const { pack } = room.settings;
  if (pack !== "custom") return { deck: deckOf(pack), words: shippedPack(pack), language: ENGLISH };
  const list = listLabelOf(room);
  return { deck: deckOf(pack), words: room.customPack, language: list?.language ?? ENGLISH, list };
}

export function playerInfo(room: Room, seat: Seat, gameType: GameType): PlayerInfo {
  const kept = seat.memory?.[gameType];
  const memory = kept && PARTY_GAMES[gameType].memory?.format.read(kept);
  return { id: seat.id, level: levelOf(room, seat), notReading: seat.aids?.includes("notReading"), memory };
}

/** Those who have entered the game and still have a seat. */
export function seatsIn(room: Room, game: Game): Seat[] {
  return game.players.flatMap(({ id }) => seatOf(room, id) ?? []).filter((seat) => !isTeacher(room, game, seat));
}

export function dealContext(
  room: Room,
  seats: readonly Seat[],
  gameType: GameType,
  { now, random }: RuleContext,
): DealContext {
  const game = runningGame(room);
  const entrants = new Map(game?.players.map((player) => [player.id, player]));
  const topScore = currentRound(game)?.finale && Math.max(1, ...seats.map(({ id }) => entrants.get(id)?.score ?? 0));
  const players = seats
    .filter((seat) => canPlay(seat, gameType))
    .map((seat) => {
      const { score = 0, offlineSince = null } = entrants.get(seat.id) ?? {};
      return { ...playerInfo(room, seat, gameType), isAway: offlineSince !== null, lead: topScore && score / topScore };
    });
  return {
    options: room.options[gameType],
    pack: packOf(room),
    players,
    leftIds: game?.players.flatMap(({ id, left }) => (left ? [id] : [])) ?? [],
    levels: LEVELS.filter((level) => players.length === 0 || players.some((player) => player.level === level)),
    shown: { times: room.timesShown, thisGame: game?.shown ?? [] },
    rounds: game?.rounds.filter((round) => round.gameType === gameType) ?? [],
    clock: { elapsedMs: game ? elapsedMs(game.clock, now) : 0, durationMs: game?.clock.durationMs ?? null },
    random,
  };
}

/** A round that has ended stands still at its last moment. */
export function puzzleContext(game: Game, round: Round, assignment: Assignment, now: number): PuzzleContext {
  const time = round.result ?? { elapsedMs: elapsedMs(game.clock, now), durationMs: game.clock.durationMs };
  return { ...assignment, round, elapsedMs: time.elapsedMs, durationMs: time.durationMs };
}

/** The assignments that have a player. */
export function puzzlesIn(game: Game, round: Round, now: number): PuzzleContext[] {
  return round.assignments
    .filter(({ playerIds }) => playerIds.length > 0)
    .map((assignment) => puzzleContext(game, round, assignment, now));
}

function allAssignments({ assignments, pictureWord }: Round): Assignment[] {
  return pictureWord ? [...assignments, pictureWord] : assignments;
}

/** The rules that a puzzle is played by. */
export function rulesOf(round: Round, { id }: Assignment): PuzzleRules {
  return id === round.pictureWord?.id ? pictureWordRules : PARTY_GAMES[round.gameType];
}

/** A player's own puzzle, with the letters that help has given them. */
export function ownPuzzle(game: Game, round: Round, playerId: string, now: number): PuzzleContext | undefined {
  const assignment = assignmentOf(round, playerId);
  return (
    assignment && { ...puzzleContext(game, round, assignment, now), givenCount: round.attempts[playerId]?.givenCount }
  );
}

export function assignmentOf(round: Round, playerId: string): Assignment | undefined {
  return allAssignments(round).find(({ playerIds }) => playerIds.includes(playerId));
}

export function assignedIds(round: Round): Set<string> {
  return new Set(allAssignments(round).flatMap(({ playerIds }) => playerIds));
}

/** A word is used up only once it has been shown to someone. */
export function withCardsShown(room: Room, game: Game, round: Round, now: number): Room & { game: Game } {
  let { timesShown } = room;
  const shown = new Set(game.shown);
  const seen = allAssignments(round).filter(({ playerIds }) => playerIds.length > 0);
  for (const card of seen.flatMap((own) => rulesOf(round, own).cards(puzzleContext(game, round, own, now)))) {
    if (!shown.has(card.key)) timesShown = withShown(timesShown, card);
    shown.add(card.key);
  }
  return { ...room, timesShown, game: withRound({ ...game, shown: [...shown] }, round) };
}

function enterGame(room: Room, game: Game, context: RuleContext): Game {
  const entered = new Set(game.players.map(({ id }) => id));
  const round = currentRound(game);
  const newcomers = room.seats
    .filter((seat) => !entered.has(seat.id) && isOnline(seat, context) && !isTeacher(room, game, seat))
    .map((seat) => ({
      id: seat.id,
      name: seat.name,
      nameKey: seat.nameKey,
      score: 0,
      offlineSince: null,
      lateIn: round?.id,
      away: round && { roundId: round.id, ms: elapsedMs(game.clock, context.now) },
    }));
  return newcomers.length === 0 ? game : { ...game, players: [...game.players, ...newcomers] };
}

function withPlayerOn(
  round: Round,
  { state, finished = false, ...assignment }: NewAssignment,
  playerId: string,
): Round {
  const joined = { ...assignment, playerIds: [...assignment.playerIds, playerId] };
  const at = round.assignments.findIndex(({ id }) => id === assignment.id);
  const next = {
    ...round,
    assignments: at === -1 ? [...round.assignments, joined] : round.assignments.with(at, joined),
  };
  return state === undefined && !finished ? next : withAttempt(next, playerId, { state, finished });
}

function enterPlayer(game: Game, round: Round, player: PlayerInfo, dealing: DealContext, now: number): Round {
  const rules = PARTY_GAMES[round.gameType];
  // A report must be of the list's own words.
  if (player.notReading && !rules.dealsPictures && !rules.marking?.kind(dealing.options)) {
    const dealt = round.assignments.flatMap((other) => rules.cards(puzzleContext(game, round, other, now)));
    const word = round.pictureWord ?? dealPictureWord(dealing, dealt);
    if (word) return { ...round, pictureWord: { ...word, playerIds: [...word.playerIds, player.id] } };
  }
  const assignment = rules.assign(player, round, dealing);
  return assignment ? withPlayerOn(round, assignment, player.id) : round;
}

/** A late joiner's puzzle may need longer than those that set the clock. */
function withTimeForAll(room: Room, game: Game, round: Round, now: number): Game {
  const { secondsFor } = PARTY_GAMES[round.gameType];
  if (!secondsFor || room.settings.roundSeconds !== "auto") return game;
  const neededMs = puzzlesIn(game, round, now).map((puzzle) => 1000 * secondsFor(puzzle));
  return { ...game, clock: { ...game.clock, durationMs: Math.max(game.clock.durationMs ?? 0, ...neededMs) } };
}

function enterRound(room: Room, game: Game, context: RuleContext): Room {
  const before = currentRound(game);
  if (!before || before.result) return room;
  const { gameType } = before;
  const assigned = assignedIds(before);
  const seats = seatsIn(room, game);
  if (seats.every((seat) => assigned.has(seat.id) || !canPlay(seat, gameType))) return room;
  const dealing = dealContext(room, seats, gameType, context);
  const round = dealing.players
    .filter(({ id }) => !assigned.has(id))
    .reduce((entered, player) => enterPlayer(game, entered, player, dealing, context.now), before);
  if (round === before) return room;
  return withCardsShown(room, withTimeForAll(room, game, round, context.now), round, context.now);
}

/** Brings everyone online into the running game and its round, whether they came first or late. */
export function enterPlayers(room: Room, context: RuleContext): Room {
  const running = runningGame(room);
  if (!running) return room;
  const game = enterGame(room, running, context);
  return enterRound(game === running ? room : { ...room, game }, game, context);
}
