import type { AnswerMessage } from "../../protocol/messages.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Command } from "../../protocol/schemas/commands.ts";
import type { Identity, Link, Scene } from "../scene.ts";
import { type Room, runningGame, withSeat } from "../state.ts";
import { submitAnswer } from "./answers.ts";
import { isOpenToStandIn, runHostCommand } from "./host-commands.ts";
import { join } from "./join.ts";
import { GAME_RUNNING } from "./lifetime.ts";
import { hasJoined, isHost, seatHeldBy, standInOf } from "./presence.ts";
import { dropSeat } from "./seats.ts";

const NOT_JOINED = refusal(403, "not-joined", "Join the room first.");
const NOT_A_PLAYER = refusal(403, "not-a-player", "Only a player can do that.");
const NOT_HOST = refusal(403, "not-host", "Only a host can do that.");

export interface Applied {
  room: Room;
  reply?: AnswerMessage;
  identity?: Identity;
  remark?: Refusal;
}

export function applyCommand(room: Room, command: Command, link: Link, scene: Scene): Applied | Refusal {
  if (command.type === "join") return join(room, command, link, scene);
  if (!hasJoined(room, link.identity)) return NOT_JOINED;
  const seat = seatHeldBy(room, link.identity);
  switch (command.type) {
    case "sync":
      return { room };
    case "submit-answer":
      return seat ? submitAnswer(room, seat.id, command, scene.now) : NOT_A_PLAYER;
    case "leave":
      return seat ? { room: dropSeat(room, seat) } : NOT_A_PLAYER;
    case "set-tier":
      if (!seat) return NOT_A_PLAYER;
      return runningGame(room) ? GAME_RUNNING : { room: withSeat(room, { ...seat, tier: command.tier }) };
    default: {
      const standsIn = seat !== undefined && seat === standInOf(room, scene) && isOpenToStandIn(room, command);
      if (!isHost(room, link.identity) && !standsIn) return NOT_HOST;
      const next = runHostCommand(room, command, scene);
      return isRefusal(next) ? next : { room: next };
    }
  }
}
