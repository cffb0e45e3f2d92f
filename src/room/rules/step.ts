import type { ReactionMessage, Reply } from "../../protocol/messages.ts";
import { isRefusal, type Refusal } from "../../protocol/refusal.ts";
import type { Command } from "../../protocol/schemas/commands.ts";
import type { CloseReason } from "../../protocol/socket.ts";
import type { MarkedWord, Room, RuleContext, SocketInfo } from "../state.ts";
import { moveBots } from "./bots.ts";
import { applyCommand } from "./commands.ts";
import { enterPlayers } from "./dealing.ts";
import { keepDrafts } from "./drafts.ts";
import { giveDueLetters } from "./help.ts";
import { dismissals } from "./join.ts";
import { closeOldGame, followClock } from "./phases.ts";
import { hasJoined, notePresence } from "./presence.ts";
import { settleClaims } from "./seats.ts";
import { waitForTeacher } from "./teacher.ts";
import { balanceTeams } from "./teams.ts";

export interface Step {
  /** The very same object if there is nothing to store. */
  room: Room;
  /** With the sender's new identity, and without the sockets that are closed or dismissed. */
  context: RuleContext;
  dismissed: Map<number, CloseReason>;
  reply?: Reply;
  /** For the TVs. */
  reaction?: ReactionMessage;
  refusal?: Refusal;
  /** For the reports. */
  marked?: MarkedWord[];
}

const CATCHING_UP = [
  keepDrafts,
  settleClaims,
  notePresence,
  closeOldGame,
  waitForTeacher,
  balanceTeams,
  enterPlayers,
  moveBots,
  giveDueLetters,
  followClock,
];

/** Brings the room up to `context.now`. It runs around every event, and gives back the same room if nothing is due. */
function advance(room: Room, context: RuleContext): Room {
  const next = CATCHING_UP.reduce((advanced, rule) => rule(advanced, context), room);
  // One change can make another due: a round may start with nobody in it, and a game's end settles claims.
  return next === room ? room : advance(next, context);
}

/** A claimant who has been handed the seat is a player like any other. */
function withClaimSettled(room: Room, socket: SocketInfo): SocketInfo {
  const { identity } = socket;
  const isGranted = identity.role === "player" && identity.claiming && hasJoined(room, identity);
  return isGranted ? { ...socket, identity: { ...identity, claiming: false } } : socket;
}

function conclude(room: Room, context: RuleContext, said: Pick<Step, "reply" | "reaction" | "refusal"> = {}): Step {
  const dismissed = dismissals(room, context);
  const sockets = context.sockets
    .filter(({ serial, closed }) => !closed && !dismissed.has(serial))
    .map((socket) => withClaimSettled(room, socket));
  const { marked, ...rest } = room;
  return { room: marked ? rest : room, marked, context: { ...context, sockets }, dismissed, ...said };
}

/** An event with no command: an alarm, a socket that opened or closed, a look-up. */
export function tick(room: Room, context: RuleContext): Step {
  return conclude(advance(room, context), context);
}

export function step(stored: Room, command: Command, sender: SocketInfo, context: RuleContext): Step {
  const room = advance(stored, context);
  const applied = applyCommand(room, command, sender, context);
  if (isRefusal(applied)) return conclude(room, context, { refusal: applied });
  const { identity, draft, reply, reaction, remark } = applied;
  const sockets = context.sockets.map((socket) =>
    socket.serial === sender.serial ? { ...socket, ...(identity && { identity }), ...(draft && { draft }) } : socket,
  );
  const after = { ...context, sockets };
  const isUnchanged = applied.room === room && !identity;
  const next = isUnchanged ? room : advance(applied.room, after);
  const outcome = conclude(next, after, { reply, reaction, refusal: remark });
  if (applied.hasLeft) outcome.dismissed.set(sender.serial, "left");
  return outcome;
}
