// Who may give each command, and the rule that it goes to.
import { modeOf } from "../../modes/registry.ts";
import type { GameCommand } from "../../protocol/game-views.ts";
import type { ReactionMessage, UnwordedReply } from "../../protocol/messages.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Command, RoomCommand } from "../../protocol/schemas/commands.ts";
import { text } from "../../protocol/text.ts";
import type { SocketInfo, StepContext } from "../context.ts";
import { currentRound, type GameState, type Room, runningGame, type Seat } from "../state.ts";
import { pauseClock, resumeClock } from "./clock.ts";
import { mayDraft } from "./drafts.ts";
import { answerClaim, clearAway, readmit, removePlayer, removeTv, setHost, setNeeds, setTeam } from "./host-tools.ts";
import { join } from "./join.ts";
import { markReady, NO_LEAD_IN } from "./lead-in.ts";
import { HOST_MOVES, isForThisStage, makeHostMove, makeMove, STALE_ROUND, submitAnswer } from "./moves.ts";
import { moveTurn } from "./passing.ts";
import { endGame, moveOn, skip, startGame } from "./phases.ts";
import { hasJoined, holdsKey, isHost, seatHeldBy, standInOf } from "./presence.ts";
import { leave, setLook } from "./seats.ts";
import { configure, GAME_RUNNING } from "./setup.ts";

const NO_GAME = refusal(409, "no-game", text("refusal.noGame"));
const NEEDS_KEY = refusal(403, "not-host", text("refusal.needsKey"));
const NOT_JOINED = refusal(403, "not-joined", text("refusal.notJoined"));
const NOT_A_PLAYER = refusal(403, "not-a-player", text("refusal.notAPlayer"));
const NOT_HOST = refusal(403, "not-host", text("refusal.notHost"));
const NO_REACTIONS = refusal(409, "reactions-off", text("refusal.reactionsOff"));

type NeedsCommand = "set-tier" | "set-aids" | "set-language";
type PlayerCommand =
  "submit-answer" | "draft" | "set-idle" | "set-look" | "ready" | "pass" | "take-turn" | "end-turn" | "react" | "leave";
type HostType = Exclude<RoomCommand["type"], PlayerCommand | "join" | "sync" | NeedsCommand>;
type HostCommand<Type extends HostType = HostType> = RoomCommand & { type: Type };
/** `hasKey` is true if the sender holds the room's key, and is not only a host. */
type HostContext = StepContext & { hasKey: boolean };
type HostRule<Type extends HostType> = (room: Room, command: HostCommand<Type>, context: HostContext) => Room | Refusal;

/** Makes a rule that needs a game in play. */
function inGame<Type extends HostType>(
  rule: (room: Room, game: GameState, command: HostCommand<Type>, context: StepContext) => Room | Refusal,
): HostRule<Type> {
  return (room, command, context) => {
    const game = runningGame(room);
    return game ? rule(room, game, command, context) : NO_GAME;
  };
}

const HOST_RULES: { [Type in HostType]: HostRule<Type> } = {
  start: (room, _, context) => startGame(room, context),
  configure: (room, { settings }) => configure(room, settings),
  lock: (room, { locked }) => ({ ...room, locked, emptySince: null }),
  kick: (room, { playerId }, context) => removePlayer(room, playerId, context.hasKey, context),
  "remove-tv": (room, { tvId }, context) => removeTv(room, tvId, context),
  readmit: (room, { removedId }) => readmit(room, removedId),
  "set-team": (room, { playerId, team }) => setTeam(room, playerId, team),
  "clear-away": (room, _, context) => clearAway(room, context.hasKey, context),
  "make-host": (room, target, context) => setHost(room, target, true, context),
  "unmake-host": (room, target, context) => (context.hasKey ? setHost(room, target, false, context) : NEEDS_KEY),
  "answer-claim": (room, { playerId, allow }, { hasKey }) =>
    room.needsKey && !hasKey ? NEEDS_KEY : answerClaim(room, playerId, allow),
  "open-lobby"(room) {
    if (runningGame(room)) return GAME_RUNNING;
    return room.game?.phase === "podium" ? { ...room, game: { ...room.game, phase: "lobby" } } : room;
  },
  pause: inGame((room, game, _, { now }) => ({ ...room, game: { ...game, clock: pauseClock(game.clock, now) } })),
  resume: inGame((room, game, _, { now }) =>
    game.clock.pausedAt === null ? room : { ...room, game: { ...game, clock: resumeClock(game.clock, now) } },
  ),
  skip: inGame((room, game, command, context) => {
    const round = currentRound(game);
    if (round?.id !== command.roundId || round.result || !isForThisStage(round, command)) return STALE_ROUND;
    return skip(room, game, round, command.stageOnly === true, context);
  }),
  next: inGame((room, game, { roundId }, context) =>
    currentRound(game)?.id === roundId && game.phase === "results" ? moveOn(room, game, context) : STALE_ROUND,
  ),
  "skip-rules": inGame((room, game, _, context) =>
    game.phase === "lead-in" ? moveOn(room, game, context) : NO_LEAD_IN,
  ),
  end: inGame((room, game, _, context) => endGame(room, game, context)),
};

function isHostCommand(command: Command): command is HostCommand {
  return command.type in HOST_RULES;
}

/** A stand-in can only keep the evening going. That includes skipping a round with no clock, which might never end. */
function isOpenToStandIn(room: Room, command: HostCommand): boolean {
  if (command.type === "configure") return Object.keys(command.settings).every((name) => name === "gameType");
  if (command.type === "skip") return room.settings.roundSeconds === null;
  return ["start", "pause", "resume", "next", "skip-rules", "open-lobby", "answer-claim"].includes(command.type);
}

/** The room after a command, and what the command means for its sender's socket. */
export interface Applied {
  room: Room;
  reply?: UnwordedReply;
  reaction?: ReactionMessage;
  socket?: Partial<Pick<SocketInfo, "identity" | "draft" | "isIdle">>;
  hasLeft?: true;
  /** A refusal that is sent although the command took effect. */
  remark?: Refusal;
}

function applied(next: Room | Refusal): Applied | Refusal {
  return isRefusal(next) ? next : { room: next };
}

function applyPlayerCommand(
  room: Room,
  seat: Seat,
  command: Exclude<Command, HostCommand | { type: "join" | "sync" | NeedsCommand }>,
  socket: SocketInfo,
  context: StepContext,
): Applied | Refusal {
  switch (command.type) {
    case "submit-answer":
      return submitAnswer(room, seat.id, command, socket.openedAt, context);
    case "draft":
      return mayDraft(room, seat.id, context) ? { room, socket: { draft: command } } : { room };
    case "set-idle":
      return { room, socket: { isIdle: command.idle } };
    case "set-look":
      return applied(setLook(room, seat, command.look));
    case "ready":
      return applied(markReady(room, seat));
    case "take-turn":
    case "end-turn":
      return applied(moveTurn(room, seat.id, command, context));
    case "react":
      if (!room.settings.reactions) return NO_REACTIONS;
      return { room, reaction: { type: "reaction", playerId: seat.id, reaction: command.reaction } };
    case "leave":
      return { room: leave(room, seat, context.now), hasLeft: true };
    default:
      return makeMove(room, seat.id, command, context);
  }
}

export function applyCommand(
  room: Room,
  command: Command,
  socket: SocketInfo,
  context: StepContext,
): Applied | Refusal {
  const { identity } = socket;
  if (command.type === "join") {
    const arrival = join(room, command, socket, context);
    return isRefusal(arrival) ? arrival : { ...arrival, socket: { identity: arrival.identity } };
  }
  if (!hasJoined(room, identity)) return NOT_JOINED;
  if (command.type === "sync") return { room };
  const seat = seatHeldBy(room, identity);
  if (command.type === "set-tier" || command.type === "set-aids" || command.type === "set-language") {
    const { playerId = seat?.id } = command;
    if (playerId === undefined) return NOT_A_PLAYER;
    return playerId === seat?.id || isHost(room, identity) ? applied(setNeeds(room, playerId, command)) : NOT_HOST;
  }
  if (HOST_MOVES.has(command.type))
    return isHost(room, identity) ? applied(makeHostMove(room, command as GameCommand, context)) : NOT_HOST;
  if (!isHostCommand(command)) {
    if (!seat) return NOT_A_PLAYER;
    return modeOf(room).whyNot?.(room, command) ?? applyPlayerCommand(room, seat, command, socket, context);
  }
  const standsIn = seat !== undefined && seat === standInOf(room, context) && isOpenToStandIn(room, command);
  if (!isHost(room, identity) && !standsIn) return NOT_HOST;
  const rule = HOST_RULES[command.type] as HostRule<HostType>;
  return applied(rule(room, command, { ...context, hasKey: holdsKey(room, identity) }));
}
