// A game's course: its lead-in, rounds, results and podium.
import { modeOf, pickedMode } from "../../modes/registry.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext, StepContext } from "../context.ts";
import {
  currentRound,
  type GameState,
  playerSeats,
  type Room,
  type Round,
  runningGame,
  scoredRounds,
} from "../state.ts";
import { DURATIONS_MS, pauseClock, startClock, toMs } from "./clock.ts";
import { planFor } from "./dealing.ts";
import { isEveryoneReady, leadIn } from "./lead-in.ts";
import { earlyEndAt, isAnyPlayerOnline, isGivenUp, isOnline } from "./presence.ts";
import { endRound, endStage, skipRound, startRound } from "./rounds.ts";
import { recordGame } from "./scoring.ts";
import { GAME_RUNNING } from "./setup.ts";
import { matesOf, NEEDS_OWN_DEVICES } from "./sharing.ts";
import { stageDeadlineOf } from "./turns.ts";

const NO_PLAYERS = refusal(409, "no-players", text("refusal.noPlayers"));
const ONLY_A_TEACHER = refusal(409, "no-players", text("refusal.onlyATeacher"));
const NEEDS_A_PHONE = refusal(409, "no-players", text("refusal.needsAPhone"));
const NEEDS_ANOTHER = refusal(409, "no-players", text("refusal.needsAnother"));
const NO_WORDS = refusal(409, "no-words", text("refusal.noWords"));

function whyNoRounds(room: Room, context: RuleContext): Refusal {
  if (planFor(room, context, () => 1).length > 0) return NO_WORDS;
  return playerSeats(room).some((seat) => isOnline(seat, context) && !seat.onTv) ? NEEDS_ANOTHER : NEEDS_A_PHONE;
}

export function startGame(room: Room, context: RuleContext): Room | Refusal {
  if (runningGame(room)) return GAME_RUNNING;
  const mode = modeOf(room);
  if (!isAnyPlayerOnline(room, context)) return mode.hasTeacher?.(room.settings) ? ONLY_A_TEACHER : NO_PLAYERS;
  const here = room.seats.filter((seat) => isOnline(seat, context));
  const isShared = here.some((seat) => matesOf(room, seat).some((mate) => here.includes(mate)));
  if (isShared && mode.needsOwnDevices?.(room.settings)) return NEEDS_OWN_DEVICES;
  const plan = planFor(room, context);
  const [first] = plan;
  if (!first) return whyNoRounds(room, context);
  const game: GameState = {
    ...leadIn(room, first, DURATIONS_MS.leadIn, context.now),
    choice: room.settings.gameType,
    mode: pickedMode(room.settings),
    modeData: mode.dataFor?.(room, plan, context.now),
    plan,
    players: [],
    rounds: [],
    shown: [],
  };
  return mode.whyNotStart?.(room, context) ?? { ...room, game, hasBeenUsed: true };
}

function pausedAt(room: Room, at: number): Room {
  return { ...room, game: room.game && { ...room.game, clock: pauseClock(room.game.clock, at) } };
}

/** Ends a round, or only its present stage. A game that was paused stays paused. */
export function skip(room: Room, game: GameState, round: Round, isStageOnly: boolean, context: StepContext): Room {
  const skipped = (isStageOnly ? endStage : skipRound)(room, game, round, context);
  return game.clock.pausedAt === null ? skipped : pausedAt(skipped, context.now);
}

/** Goes to the podium. A round that is cut short is still scored, so that no acknowledged answer is lost. */
export function endGame(before: Room, running: GameState, context: StepContext): Room & { game: GameState } {
  const { now } = context;
  const round = currentRound(running);
  const room =
    round && !round.result ? endRound(before, running, round, context, "ended") : { ...before, game: running };
  const game = modeOf(before).finish(room, { ...room.game, phase: "podium", clock: startClock(now, null) });
  const { result } = game;
  const isRecorded = result && result.rounds > 0 && modeOf(before).isRanked;
  return { ...room, game, history: isRecorded ? recordGame(room.history, game, result, now) : room.history };
}

/** Leaves a lead-in or a round's results. A game that has not had a round yet is explained first. */
export function moveOn(room: Room, game: GameState, context: StepContext): Room {
  const playedCount = scoredRounds(game).length;
  const gameType = game.plan[playedCount];
  if (!gameType) return endGame(room, game, context);
  if (game.phase === "lead-in" || game.rounds.some((round) => round.gameType === gameType)) {
    // A round that can't be played is dropped, and the game is one shorter.
    const shorter = (): GameState => ({ ...game, plan: game.plan.toSpliced(playedCount, 1) });
    return startRound(room, game, gameType, context) ?? moveOn(room, shorter(), context);
  }
  const readingMs = Math.min(toMs(room.settings.resultsSeconds) ?? 0, DURATIONS_MS.longestExplanation);
  return {
    ...room,
    game: { ...game, ...leadIn(room, gameType, Math.max(DURATIONS_MS.leadIn, readingMs), context.now) },
  };
}

/** True if every player has gone, so that the game should pause and not play on to nobody. */
function isDeserted(room: Room, game: GameState, context: RuleContext): boolean {
  if (isAnyPlayerOnline(room, context)) return false;
  // Between rounds, a blip such as a restart gets the same grace that it would get within one.
  const justLeft = game.players.some((player) => player.offlineSince !== null && !isGivenUp(player, context.now));
  return game.phase === "round" || !justLeft;
}

/** Ends a phase whose time is up. The next is timed from now, so a late alarm or a restart skips nothing. */
export function followClock(room: Room, context: StepContext): Room {
  const { now } = context;
  const game = runningGame(room);
  if (!game || game.clock.pausedAt !== null) return room;
  const round = currentRound(game);
  const deadline = stageDeadlineOf(game.clock, round) ?? Number.POSITIVE_INFINITY;
  if (round && !round.result) {
    if (now < Math.min(deadline, earlyEndAt(room, game, round, context) ?? deadline)) return room;
    const next = endStage(room, game, round, context);
    return isDeserted(room, game, context) ? pausedAt(next, now) : next;
  }
  if (game.phase === "lead-in" && isEveryoneReady(room, game, context)) return moveOn(room, game, context);
  if (now < deadline) return room;
  const isOver = scoredRounds(game).length === game.plan.length;
  return isOver || !isDeserted(room, game, context) ? moveOn(room, game, context) : pausedAt(room, deadline);
}

/** Returns to the lobby after hours of disuse, so that a family does not come back to an old podium or half a game. */
export function closeOldGame(room: Room, context: StepContext): Room {
  const { game, lastUsedAt } = room;
  if (!game || game.phase === "lobby") return room;
  const idleSince = Math.max(lastUsedAt, game.clock.startedAt);
  const isPodium = game.phase === "podium";
  if (context.now - idleSince < (isPodium ? DURATIONS_MS.podium : DURATIONS_MS.abandonedGame)) return room;
  const ended = isPodium ? { ...room, game } : endGame(room, game, { ...context, now: idleSince });
  return { ...ended, game: { ...ended.game, phase: "lobby" } };
}
