import type { ReactionMessage, Reply } from "../../protocol/messages.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Command } from "../../protocol/schemas/commands.ts";
import {
  currentRound,
  type Draft,
  type Game,
  type Identity,
  type Room,
  type RuleContext,
  runningGame,
  type SocketInfo,
} from "../state.ts";
import { submitAnswer } from "./answers.ts";
import { pauseClock, resumeClock } from "./clock.ts";
import { isStageOf } from "./drafts.ts";
import { runRoundCommand, STALE_ROUND } from "./help.ts";
import { answerClaim, clearAway, readmit, removePlayer, removeTv, setHost, setNeeds, setTeam } from "./host-tools.ts";
import { join } from "./join.ts";
import { endGame, moveOn, skip, startGame } from "./phases.ts";
import { hasJoined, holdsKey, isHost, seatHeldBy, standInOf } from "./presence.ts";
import { leave } from "./seats.ts";
import { configure, GAME_RUNNING } from "./setup.ts";
import { isClassRoom, isTest } from "./teacher.ts";

const NO_GAME = refusal(409, "no-game", "No game is running.");
const NEEDS_KEY = refusal(403, "not-host", "Only the holder of the host link can do that.");
const NOT_JOINED = refusal(403, "not-joined", "Join the room first.");
const NOT_A_PLAYER = refusal(403, "not-a-player", "Only a player can do that.");
const NOT_HOST = refusal(403, "not-host", "Only a host can do that.");
const NO_REACTIONS = refusal(409, "reactions-off", "A host has turned reactions off.");
const NO_REACTIONS_IN_TEST = refusal(409, "reactions-off", "Reactions wait until the test is over.");

type HostCommand = Exclude<Command, { type: "join" | "submit-answer" | "set-tier" | "set-aids" }>;

/** A stand-in can only keep the evening going. A round with no clock would never end, so that one it may skip. */
function isOpenToStandIn(room: Room, command: HostCommand): boolean {
  if (command.type === "configure") return Object.keys(command.settings).every((name) => name === "gameType");
  if (command.type === "skip") return room.settings.roundSeconds === null;
  return ["start", "pause", "resume", "next", "open-lobby", "answer-claim"].includes(command.type);
}

function runGame(room: Room, game: Game, command: HostCommand, context: RuleContext): Room | Refusal {
  const { now } = context;
  if (command.type === "skip" || command.type === "next") {
    const round = currentRound(game);
    const phase = command.type === "skip" ? "round" : "results";
    if (round?.id !== command.roundId || game.phase !== phase) return STALE_ROUND;
    if (command.type === "skip" && !isStageOf(round, command)) return STALE_ROUND;
    return command.type === "next" ? moveOn(room, game, context) : skip(room, game, round, command, context);
  }
  if (command.type === "end") return endGame(room, game, context);
  const wantsPause = command.type === "pause";
  if (wantsPause === (game.clock.pausedAt !== null)) return room;
  return { ...room, game: { ...game, clock: (wantsPause ? pauseClock : resumeClock)(game.clock, now) } };
}

function runHostCommand(room: Room, command: HostCommand, withKey: boolean, context: RuleContext): Room | Refusal {
  const game = runningGame(room);
  switch (command.type) {
    case "start":
      return startGame(room, context);
    case "configure":
      return configure(room, command.settings);
    case "open-lobby":
      if (game) return GAME_RUNNING;
      return room.game?.phase === "podium" ? { ...room, game: { ...room.game, phase: "lobby" } } : room;
    case "lock":
      return { ...room, locked: command.locked, emptySince: null };
    case "kick":
      return removePlayer(room, command.playerId, withKey);
    case "remove-tv":
      return removeTv(room, command.tvId, context);
    case "readmit":
      return readmit(room, command.removedId);
    case "set-team":
      return setTeam(room, command.playerId, command.team);
    case "clear-away":
      return clearAway(room, withKey, context);
    case "make-host":
      return setHost(room, command, true, context);
    case "unmake-host":
      return withKey ? setHost(room, command, false, context) : NEEDS_KEY;
    case "answer-claim":
      return isClassRoom(room) && !withKey ? NEEDS_KEY : answerClaim(room, command.playerId, command.allow);
    default:
      return game ? runGame(room, game, command, context) : NO_GAME;
  }
}

export interface Applied {
  room: Room;
  reply?: Reply;
  reaction?: ReactionMessage;
  identity?: Identity;
  draft?: Draft;
  hasLeft?: true;
  remark?: Refusal;
}

function applied(next: Room | Refusal): Applied | Refusal {
  return isRefusal(next) ? next : { room: next };
}

export function applyCommand(
  room: Room,
  command: Command,
  socket: SocketInfo,
  context: RuleContext,
): Applied | Refusal {
  if (command.type === "join") return join(room, command, socket, context);
  if (!hasJoined(room, socket.identity)) return NOT_JOINED;
  const seat = seatHeldBy(room, socket.identity);
  switch (command.type) {
    case "sync":
      return { room };
    case "submit-answer":
      return seat ? submitAnswer(room, seat.id, command, socket.openedAt, context) : NOT_A_PLAYER;
    case "draft": {
      const { roundId, wordNumber, answer } = command;
      return seat ? { room, draft: { roundId, wordNumber, answer } } : NOT_A_PLAYER;
    }
    case "ask-help":
    case "give-letter":
    case "pass":
    case "swap-word":
    case "bonus-word":
      return seat ? runRoundCommand(room, seat.id, command, context) : NOT_A_PLAYER;
    case "react":
      if (!seat || !room.settings.reactions) return seat ? NO_REACTIONS : NOT_A_PLAYER;
      if (isTest(runningGame(room)?.choice)) return NO_REACTIONS_IN_TEST;
      return { room, reaction: { type: "reaction", playerId: seat.id, reaction: command.reaction } };
    case "leave":
      return seat ? { room: leave(room, seat, context.now), hasLeft: true } : NOT_A_PLAYER;
    case "set-tier":
    case "set-aids": {
      const { playerId = seat?.id } = command;
      if (playerId === undefined) return NOT_A_PLAYER;
      return playerId === seat?.id || isHost(room, socket.identity)
        ? applied(setNeeds(room, playerId, command))
        : NOT_HOST;
    }
    default: {
      const standsIn = seat !== undefined && seat === standInOf(room, context) && isOpenToStandIn(room, command);
      if (!isHost(room, socket.identity) && !standsIn) return NOT_HOST;
      return applied(runHostCommand(room, command, holdsKey(room, socket.identity), context));
    }
  }
}
