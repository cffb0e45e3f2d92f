import { PARTY_GAMES } from "../../games/registry.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { GameType } from "../../protocol/settings.ts";
import type { Scene } from "../scene.ts";
import { currentRound, type Game, type Room, type Round, runningGame, withRound } from "../state.ts";
import { elapsedMs, startClock, toMs } from "./clock.ts";
import { DURATIONS_MS } from "./durations.ts";
import { enterPlayers } from "./entry.ts";
import { recordGame } from "./history.ts";
import { GAME_RUNNING } from "./lifetime.ts";
import { isAnyoneOnline, isOnline } from "./presence.ts";
import { planRivalMoves } from "./rivals.ts";
import { pointsOf } from "./scoring.ts";
import { canPlay, planFor, tableFor } from "./table.ts";
import { waitingIn } from "./waiting.ts";

const NO_PLAYERS = refusal(409, "no-players", "Nobody is here to play yet. Join from a phone first.");
const NEEDS_A_PHONE = refusal(409, "no-players", "This game can’t be played on the TV. Join from a phone first.");

export function startGame(room: Room, scene: Scene): Room | Refusal {
  if (runningGame(room)) return GAME_RUNNING;
  if (!isAnyoneOnline(room, scene)) return NO_PLAYERS;
  const online = room.seats.filter((seat) => isOnline(seat, scene));
  const plan = planFor(room, online);
  if (plan.length === 0) return NEEDS_A_PHONE;
  const game: Game = {
    phase: "lead-in",
    clock: startClock(scene.now, DURATIONS_MS.leadIn),
    choice: room.settings.gameType,
    plan,
    hasReport: room.settings.spellingList,
    players: [],
    rounds: [],
    shown: [],
  };
  return { ...room, game, lasting: true };
}

/** A turn with no word left, or with nobody left who can play it, shortens the game. */
function withoutNextTurn(game: Game): Game {
  return { ...game, plan: game.plan.toSpliced(game.rounds.length, 1) };
}

function startRound(room: Room, game: Game, gameType: GameType, scene: Scene): Room {
  const seats = room.seats.filter((seat) => game.players.some(({ id }) => id === seat.id));
  const isPlayable = seats.length === 0 || seats.some((seat) => canPlay(seat, gameType));
  const dealing = isPlayable && PARTY_GAMES[gameType].deal(tableFor(room, seats, game.shown), scene.random);
  if (!dealing) return moveOn(room, withoutNextTurn(game), scene);
  const { deal, seconds } = dealing;
  const { roundSeconds } = room.settings;
  const clock = startClock(scene.now, toMs(roundSeconds === "auto" ? seconds : roundSeconds));
  const round: Round = { id: `r${room.nextId}`, gameType, deal, playerIds: [], plays: {}, solves: [], rivalMoves: [] };
  // Earlier rounds keep only what a repeated answer or the report needs.
  const rounds = [...game.rounds.map((past) => ({ ...past, plays: {} })), round];
  const dealt: Game = { ...game, phase: "round", clock, rounds };
  const rivalMoves = planRivalMoves(room, dealt, round, clock.durationMs ?? seconds * 1000, scene);
  return enterPlayers({ ...room, nextId: room.nextId + 1, game: withRound(dealt, { ...round, rivalMoves }) }, scene);
}

/** The one place where points reach the totals. */
export function endRound(room: Room, game: Game, round: Round, now: number): Game {
  const { finished, awaited } = waitingIn(room, game, round, now);
  const solvers = new Set(round.solves.map(({ playerId }) => playerId));
  const points = pointsOf(game, round);
  const ending = {
    elapsedMs: elapsedMs(game.clock, now),
    durationMs: game.clock.durationMs,
    answered: finished.length,
    total: finished.length + awaited.length,
    gold: finished.length > 0 && [...finished, ...awaited].every(({ id }) => solvers.has(id)),
  };
  return {
    ...withRound(game, { ...round, ending, rivalMoves: [] }),
    phase: "results",
    clock: startClock(now, toMs(room.settings.resultsSeconds)),
    players: game.players.map((player) => ({ ...player, score: player.score + (points[player.id] ?? 0) })),
  };
}

/** A round cut short is still scored, so that no acknowledged answer is lost. */
export function endGame(room: Room, running: Game, now: number): Room {
  const round = currentRound(running);
  const game = round && !round.ending ? endRound(room, running, round, now) : running;
  const podium: Game = { ...game, phase: "podium", clock: startClock(now, null) };
  return { ...room, game: podium, history: recordGame(room, game, now) };
}

/** Leaves a lead-in or a round's results. A game that has not been played yet tonight is explained first. */
export function moveOn(room: Room, game: Game, scene: Scene): Room {
  const gameType = game.plan[game.rounds.length];
  if (!gameType) return endGame(room, game, scene.now);
  const isExplained = game.phase === "lead-in" || game.rounds.some((round) => round.gameType === gameType);
  if (isExplained) return startRound(room, game, gameType, scene);
  const readingMs = Math.min(toMs(room.settings.resultsSeconds) ?? 0, DURATIONS_MS.longestExplanation);
  const clock = startClock(scene.now, Math.max(DURATIONS_MS.leadIn, readingMs));
  return { ...room, game: { ...game, phase: "lead-in", clock } };
}
