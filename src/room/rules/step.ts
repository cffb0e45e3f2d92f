// One event: bring the room up to now, apply the command if there is one, and bring the room up to now again.
import type { Effect } from "../../modes/mode.ts";
import { modeOf } from "../../modes/registry.ts";
import { isRefusal, type Refusal } from "../../protocol/refusal.ts";
import type { Command } from "../../protocol/schemas/commands.ts";
import type { CloseReason } from "../../protocol/socket.ts";
import type { RuleContext, SocketInfo, StepContext } from "../context.ts";
import type { Room } from "../state.ts";
import { moveBots } from "./bots.ts";
import { notePresence } from "./comings-and-goings.ts";
import { type Applied, applyCommand } from "./commands.ts";
import { enterPlayers } from "./dealing.ts";
import { dismissals } from "./dismissals.ts";
import { keepDrafts } from "./drafts.ts";
import { runTimers } from "./moves.ts";
import { passDevices } from "./passing.ts";
import { closeOldGame, followClock } from "./phases.ts";
import { hasJoined } from "./presence.ts";
import { settleClaims } from "./seats.ts";
import { followMode } from "./setup.ts";
import { balanceTeams } from "./teams.ts";

/** All that an event has decided. */
export interface Step extends Pick<Applied, "reply" | "reaction"> {
  /** The next room, which is the very same object if there is nothing to store. */
  room: Room;
  /** What must be stored with the room. */
  effects: Effect[];
  /** The context with the sender's new identity, and without the sockets that are closed or dismissed. */
  context: RuleContext;
  /** The sockets to close, by serial. */
  dismissed: Map<number, CloseReason>;
  refusal?: Refusal;
}

const CATCHING_UP: ((room: Room, context: StepContext) => Room)[] = [
  followMode,
  keepDrafts,
  settleClaims,
  notePresence,
  closeOldGame,
  (room, context) => modeOf(room).catchUp?.(room, context) ?? room,
  balanceTeams,
  enterPlayers,
  passDevices,
  moveBots,
  runTimers,
  followClock,
];

/** Brings the room up to `context.now`, and gives back the same room if nothing is due. */
function advance(room: Room, context: StepContext): Room {
  // Each change starts again from the first rule, since one can make another due: a game's end settles claims.
  for (const rule of CATCHING_UP) {
    const next = rule(room, context);
    if (next !== room) return advance(next, context);
  }
  return room;
}

/** A claimant who has been handed the seat becomes a player like any other. */
function withClaimSettled(room: Room, socket: SocketInfo): SocketInfo {
  const { identity } = socket;
  const isGranted = identity.role === "player" && identity.claiming && hasJoined(room, identity);
  return isGranted ? { ...socket, identity: { ...identity, claiming: false } } : socket;
}

function conclude(room: Room, effects: Effect[], context: RuleContext): Step {
  const dismissed = dismissals(room, context);
  const sockets = context.sockets
    .filter(({ serial, closed }) => !closed && !dismissed.has(serial))
    .map((socket) => withClaimSettled(room, socket));
  return { room, effects, context: { ...context, sockets }, dismissed };
}

/** An event with no command: an alarm, a socket that opened or closed, or a look-up. */
export function tick(room: Room, context: RuleContext): Step {
  const effects: Effect[] = [];
  return conclude(advance(room, { ...context, emit: (effect) => effects.push(effect) }), effects, context);
}

export function step(stored: Room, command: Command, sender: SocketInfo, context: RuleContext): Step {
  const effects: Effect[] = [];
  const emit = (effect: Effect): void => void effects.push(effect);
  const room = advance(stored, { ...context, emit });
  const applied = applyCommand(room, command, sender, { ...context, emit });
  if (isRefusal(applied)) return { ...conclude(room, effects, context), refusal: applied };
  const { reply, reaction, remark } = applied;
  const sockets = context.sockets.map((other) =>
    other.serial === sender.serial ? { ...other, ...applied.socket } : other,
  );
  const after = { ...context, sockets };
  const isUnchanged = applied.room === room && !applied.socket?.identity && !applied.socket?.isIdle;
  const outcome = conclude(isUnchanged ? room : advance(applied.room, { ...after, emit }), effects, after);
  if (applied.hasLeft) outcome.dismissed.set(sender.serial, "left");
  return { ...outcome, reply, reaction, refusal: remark };
}
