import { LIMITS } from "../../protocol/limits.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Command } from "../../protocol/schemas/commands.ts";
import type { Scene } from "../scene.ts";
import { currentRound, type Game, type Room, runningGame, type Seat, seatOf, withSeat } from "../state.ts";
import { pauseClock, resumeClock } from "./clock.ts";
import { configure, GAME_RUNNING } from "./lifetime.ts";
import { endGame, endRound, moveOn, startGame } from "./phases.ts";
import { handOver, removeSeat } from "./seats.ts";

const NO_GAME = refusal(409, "no-game", "No game is running.");
const STALE_ROUND = refusal(409, "stale-round", "The game has already moved on.");
const NO_SUCH_PLAYER = refusal(404, "no-such-player", "That player or TV is not in the room.");
const NO_CLAIM = refusal(409, "no-claim", "Nobody is waiting for that seat.");

export type HostCommand = Exclude<Command, { type: "join" | "submit-answer" | "set-tier" }>;

/** A stand-in can only keep the evening going. A round with no clock would never end, so that one it may skip. */
export function isOpenToStandIn(room: Room, command: HostCommand): boolean {
  if (command.type === "configure") return Object.keys(command.settings).every((name) => name === "gameType");
  if (command.type === "skip") return room.settings.roundSeconds === null;
  return ["start", "pause", "resume", "next", "open-lobby"].includes(command.type);
}

function runGame(room: Room, game: Game, command: HostCommand, scene: Scene): Room | Refusal {
  const { now } = scene;
  if (command.type === "skip" || command.type === "next") {
    const round = currentRound(game);
    const phase = command.type === "skip" ? "round" : "results";
    if (round?.id !== command.roundId || game.phase !== phase) return STALE_ROUND;
    return round.ending ? moveOn(room, game, scene) : { ...room, game: endRound(room, game, round, now) };
  }
  if (command.type === "end") return endGame(room, game, now);
  const wantsPause = command.type === "pause";
  if (wantsPause === (game.clock.pausedAt !== null)) return room;
  return { ...room, game: { ...game, clock: (wantsPause ? pauseClock : resumeClock)(game.clock, now) } };
}

function makeTvHost(room: Room, tvId: string | undefined, { links }: Scene): Room | Refusal {
  if (!tvId || !links.some(({ identity }) => identity.role === "tv" && identity.tvId === tvId)) return NO_SUCH_PLAYER;
  return { ...room, hostTvIds: [...room.hostTvIds.filter((id) => id !== tvId), tvId].slice(-LIMITS.tvsPerRoom) };
}

function answerClaim(room: Room, seat: Seat, allow: boolean): Room | Refusal {
  if (!seat.claimHash) return NO_CLAIM;
  return allow ? handOver(room, seat, seat.claimHash) : withSeat(room, { ...seat, claimHash: undefined });
}

export function runHostCommand(room: Room, command: HostCommand, scene: Scene): Room | Refusal {
  const game = runningGame(room);
  const seat = "playerId" in command && command.playerId ? seatOf(room, command.playerId) : undefined;
  switch (command.type) {
    case "start":
      return startGame(room, scene);
    case "configure":
      return configure(room, command.settings);
    case "open-lobby":
      if (game) return GAME_RUNNING;
      return room.game?.phase === "podium" ? { ...room, game: { ...room.game, phase: "lobby" } } : room;
    case "lock":
      return { ...room, locked: command.locked, emptySince: null };
    case "kick":
      return seat ? removeSeat(room, seat) : NO_SUCH_PLAYER;
    case "make-host":
      return seat ? withSeat(room, { ...seat, host: true }) : makeTvHost(room, command.tvId, scene);
    case "answer-claim":
      return seat ? answerClaim(room, seat, command.allow) : NO_SUCH_PLAYER;
    default:
      return game ? runGame(room, game, command, scene) : NO_GAME;
  }
}
