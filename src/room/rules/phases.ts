// A game's course: lead-in, rounds and their stages, results, podium.

import type { Score, Stage } from "../../games/party-game.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { GameType } from "../../protocol/settings.ts";
import {
  currentRound,
  type Game,
  type Player,
  type Room,
  type Round,
  type RuleContext,
  runningGame,
  type Seat,
  scoredRounds,
  withRound,
} from "../state.ts";
import { DURATIONS_MS, deadlineOf, elapsedMs, pauseClock, startClock, toMs } from "./clock.ts";
import {
  assignmentOf,
  dealContext,
  enterPlayers,
  playerInfo,
  puzzleContext,
  seatsIn,
  withCardsShown,
} from "./dealing.ts";
import { handInDrafts } from "./drafts.ts";
import { type Cut, excusesFor, hasAnyAnswer, markWord, reportFor, TOO_MANY_REPORTS } from "./marking.ts";
import { hasPlayersFor, isFinaleNext, lacksWords, planFor } from "./plan.ts";
import { earlyEndAt, isAnyoneOnline, isGivenUp, isOnline, waitingIn } from "./presence.ts";
import { recordGame, resultOf, scoreOf } from "./scoring.ts";
import { GAME_RUNNING } from "./setup.ts";
import { hostSitsOut, isTeacher, lacksTeacher, NO_TEACHER } from "./teacher.ts";
import { teamPointsOf } from "./teams.ts";

const NO_PLAYERS = refusal(409, "no-players", "Nobody is here to play yet. Join from a phone first.");
const NO_PUPILS = refusal(
  409,
  "no-players",
  "No pupil is here yet. A device with the host link doesn’t play this one.",
);
const NEEDS_A_PHONE = refusal(409, "no-players", "This game can’t be played on the TV. Join from a phone first.");
const ONLY_DICTATION = refusal(
  409,
  "no-words",
  "No word in this list can be jumbled. Choose other words, or a spelling test.",
);
const NEEDS_ANOTHER = refusal(409, "no-players", "This game needs another player with a phone.");

export function startGame(room: Room, context: RuleContext): Room | Refusal {
  if (runningGame(room)) return GAME_RUNNING;
  if (!isAnyoneOnline(room, context)) return hostSitsOut(room) ? NO_PUPILS : NO_PLAYERS;
  if (lacksTeacher(room, room.settings.gameType, context)) return NO_TEACHER;
  const online = room.seats.filter((seat) => isOnline(seat, context) && !isTeacher(room, null, seat));
  const plan = planFor(room, online, context);
  if (plan.length === 0 && lacksWords(room, online, context)) return ONLY_DICTATION;
  if (plan.length === 0) return online.every(({ onTv }) => onTv) ? NEEDS_A_PHONE : NEEDS_ANOTHER;
  const report = reportFor(room, plan, context.now);
  if (report?.kind === "test" && (room.reports?.count ?? 0) >= LIMITS.reportsPerRoom) return TOO_MANY_REPORTS;
  const game: Game = {
    phase: "lead-in",
    clock: startClock(context.now, DURATIONS_MS.leadIn),
    choice: room.settings.gameType,
    plan,
    report,
    hostSitsOut: hostSitsOut(room) || undefined,
    players: [],
    rounds: [],
    shown: [],
  };
  return { ...room, game, lasting: true };
}

/** The host's time for a round stands in for the game's own, in its first stage. */
function startStage(room: Room, game: Game, round: Round, { seconds, ...data }: Stage, context: RuleContext): Room {
  const { roundSeconds } = room.settings;
  const isFirst = !game.rounds.some(({ id }) => id === round.id);
  const clock = startClock(context.now, toMs(isFirst && roundSeconds !== "auto" ? roundSeconds : seconds));
  const staged = {
    ...round,
    assignments: [],
    attempts: {},
    solverIds: [],
    botMoves: [],
    pictureWord: undefined,
    ...data,
  };
  // Earlier rounds keep only what a repeated answer or the report needs.
  const earlier = game.rounds
    .filter(({ id }) => id !== round.id)
    .map((past, index, all) =>
      index < all.length - 1 || PARTY_GAMES[past.gameType].keepsAttempts
        ? past
        : { ...past, attempts: {}, gifts: undefined },
    );
  const playing: Game = { ...game, phase: "round", clock, rounds: [...earlier, staged] };
  return enterPlayers(withCardsShown(room, playing, staged, context.now), context);
}

function startRound(room: Room, game: Game, gameType: GameType, context: RuleContext): Room {
  const rules = PARTY_GAMES[gameType];
  const seats = seatsIn(room, game);
  const stage = hasPlayersFor(seats, gameType) && rules.deal(dealContext(room, seats, gameType, context));
  // With no word left, or nobody left who can play it, the game is a round shorter.
  if (!stage) return moveOn(room, { ...game, plan: game.plan.toSpliced(scoredRounds(game).length, 1) }, context);
  const finale = (isFinaleNext(game) && !stage.warmUp) || undefined;
  const empty = { assignments: [], attempts: {}, solverIds: [], botMoves: [] };
  const round: Round = { id: `r${room.nextId}`, gameType, version: rules.format.version, finale, ...empty };
  return startStage({ ...room, nextId: room.nextId + 1 }, game, round, stage, context);
}

function withMemory(room: Room, game: Game, round: Round, seat: Seat, now: number): Seat {
  const { memory } = PARTY_GAMES[round.gameType];
  const assignment = assignmentOf(round, seat.id);
  if (!memory || !assignment || assignment === round.pictureWord) return seat;
  const value = memory.learn(puzzleContext(game, round, assignment, now), playerInfo(room, seat, round.gameType));
  if (value === undefined) return seat;
  return { ...seat, memory: { ...seat.memory, [round.gameType]: { version: memory.format.version, value } } };
}

function withTally(player: Player, { attempts, gifts = [] }: Round, { points }: Score): Player {
  const { id, score, lettersGiven = 0, bonusWords = 0 } = player;
  return {
    ...player,
    score: score + (points[id] ?? 0),
    lettersGiven: lettersGiven + gifts.filter(({ fromId }) => fromId === id).length || undefined,
    bonusWords: bonusWords + (attempts[id]?.bonusWords?.length ?? 0) || undefined,
  };
}

/** The one place where points reach the totals. */
function endRound(room: Room, game: Game, round: Round, context: RuleContext, cut?: Cut): Room & { game: Game } {
  const { now } = context;
  const excuses = game.report?.gameTypes.includes(round.gameType) && excusesFor(room, game, round, context, cut);
  const { finished, awaited, absent } = waitingIn(room, game, round, now);
  const score = scoreOf(round);
  const absentIds = absent.map(({ id }) => id);
  const result = {
    ...score,
    elapsedMs: elapsedMs(game.clock, now),
    durationMs: game.clock.durationMs,
    answered: finished.length,
    total: finished.length + awaited.length,
    star: score.star ?? (!round.warmUp && round.solverIds.length > 0),
    gold:
      score.gold ??
      (!round.warmUp &&
        finished.length > 0 &&
        [...finished, ...awaited].every(({ id }) => round.solverIds.includes(id))),
    teamPoints: teamPointsOf(room, game, round, score.points, absentIds),
    skipped: cut === "skipped" || undefined,
    ...excuses,
    absentIds: absentIds.length > 0 ? absentIds : undefined,
  };
  const present = new Set(
    [...finished, ...awaited.filter(({ offlineSince }) => offlineSince === null)].map(({ id }) => id),
  );
  const ended = { ...round, result, botMoves: [], drafts: undefined };
  const { timesShown, game: noted } = withCardsShown(room, game, ended, now);
  return {
    ...room,
    ...(excuses && { marked: [...(room.marked ?? []), ...markWord(room, game, round, excuses, context)] }),
    timesShown,
    seats: room.seats.map((seat) =>
      withMemory(room, game, ended, present.has(seat.id) ? { ...seat, hasPlayed: true } : seat, now),
    ),
    game: {
      ...noted,
      phase: "results",
      clock: startClock(now, toMs(room.settings.resultsSeconds)),
      players: game.players.map((player) => withTally(player, round, score)),
    },
  };
}

function endStage(room: Room, before: Game, unsent: Round, context: RuleContext): Room {
  const round = handInDrafts(room, before, unsent, context);
  const game = withRound(before, round);
  const dealing = dealContext(room, seatsIn(room, game), round.gameType, context);
  const stage = PARTY_GAMES[round.gameType].nextStage?.(round, dealing);
  return stage ? startStage(room, game, round, stage, context) : endRound(room, game, round, context);
}

/** A pause outlasts it. */
export function skip(room: Room, game: Game, round: Round, how: { stageOnly?: boolean }, context: RuleContext): Room {
  const { now } = context;
  if (how.stageOnly) return keepingPause(game, endStage(room, game, round, context), now);
  // A word that is skipped before anyone has answered is withdrawn, with whatever was half typed.
  const played = hasAnyAnswer(round) ? handInDrafts(room, game, round, context) : round;
  return keepingPause(game, endRound(room, game, played, context, "skipped"), now);
}

function keepingPause(game: Game, skipped: Room, now: number): Room {
  return game.clock.pausedAt === null ? skipped : pausedAt(skipped, now);
}

/** A round cut short is still scored, so that no acknowledged answer is lost. */
export function endGame(before: Room, running: Game, context: RuleContext): Room & { game: Game } {
  const { now } = context;
  const round = currentRound(running);
  const room =
    round && !round.result ? endRound(before, running, round, context, "ended") : { ...before, game: running };
  const over: Game = { ...room.game, phase: "podium", clock: startClock(now, null) };
  // What pupils typed stays only in the report, from which it can be erased.
  const rounds = over.rounds.map((past) =>
    over.report?.gameTypes.includes(past.gameType) ? { ...past, attempts: {} } : past,
  );
  const podium = { ...over, rounds, result: resultOf(room, over) };
  return { ...room, game: podium, history: recordGame(room, podium, now) };
}

/** Leaves a lead-in or a round's results. A game that has not been played yet tonight is explained first. */
export function moveOn(room: Room, game: Game, context: RuleContext): Room {
  const gameType = game.plan[scoredRounds(game).length];
  if (!gameType) return endGame(room, game, context);
  const isExplained = game.phase === "lead-in" || game.rounds.some((round) => round.gameType === gameType);
  if (isExplained) return startRound(room, game, gameType, context);
  const readingMs = Math.min(toMs(room.settings.resultsSeconds) ?? 0, DURATIONS_MS.longestExplanation);
  const clock = startClock(context.now, Math.max(DURATIONS_MS.leadIn, readingMs));
  return { ...room, game: { ...game, phase: "lead-in", clock } };
}

function isDeserted(room: Room, game: Game, context: RuleContext): boolean {
  if (isAnyoneOnline(room, context)) return false;
  // Between rounds, a blip such as a restart gets the same grace that it would get within one.
  const justLeft = game.players.some((player) => player.offlineSince !== null && !isGivenUp(player, context.now));
  return game.phase === "round" || !justLeft;
}

function pausedAt(room: Room, at: number): Room {
  return { ...room, game: room.game && { ...room.game, clock: pauseClock(room.game.clock, at) } };
}

/** Each new phase is timed from now, not from the old deadline, so a late alarm or a restart skips nothing. */
export function followClock(room: Room, context: RuleContext): Room {
  const { now } = context;
  const game = runningGame(room);
  if (!game || game.clock.pausedAt !== null) return room;
  const deadline = deadlineOf(game.clock) ?? Number.POSITIVE_INFINITY;
  const round = currentRound(game);
  if (round && !round.result) {
    if (now < Math.min(deadline, earlyEndAt(room, game, round, context) ?? deadline)) return room;
    const next = endStage(room, game, round, context);
    return isDeserted(room, game, context) ? pausedAt(next, now) : next;
  }
  if (now < deadline) return room;
  const isOver = scoredRounds(game).length === game.plan.length;
  return isOver || !isDeserted(room, game, context) ? moveOn(room, game, context) : pausedAt(room, deadline);
}

/** A family that comes back another day finds its lobby, not an old podium or half a game. */
export function closeOldGame(room: Room, context: RuleContext): Room {
  const { now } = context;
  const { game, lastUsedAt } = room;
  if (!game || game.phase === "lobby") return room;
  const idleSince = Math.max(lastUsedAt, game.clock.startedAt);
  const isPodium = game.phase === "podium";
  if (now - idleSince < (isPodium ? DURATIONS_MS.podium : DURATIONS_MS.abandonedGame)) return room;
  const ended = isPodium ? { ...room, game } : endGame(room, game, { ...context, now: idleSince });
  return { ...ended, game: { ...ended.game, phase: "lobby" } };
}
