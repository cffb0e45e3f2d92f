// Who is here, who has gone and since when, and whom a round still waits for.

import { LEVELS } from "../../protocol/levels.ts";
import { PING_EVERY_MS } from "../../protocol/socket.ts";
import type { Identity, RuleContext, SocketInfo } from "../context.ts";
import {
  assignedIds,
  type GameState,
  indexedBy,
  type Player,
  playerSeatOf,
  playerSeats,
  type Room,
  type Round,
  type Seat,
  seatOf,
} from "../state.ts";
import { DURATIONS_MS, elapsedMs } from "./clock.ts";
import { isOutOfTime, isYetToBegin } from "./turns.ts";

/** True for a socket that is open and has been heard lately. A dead link may never report a close. */
export function isLive(socket: SocketInfo | undefined, now: number): boolean {
  return socket !== undefined && !socket.closed && now - socket.heardAt < DURATIONS_MS.silence;
}

/** The seat that this socket holds now. A seat can be removed or handed on while its socket is open. */
export function seatHeldBy(room: Room, identity: Identity): Seat | undefined {
  if (identity.role !== "player") return undefined;
  const seat = seatOf(room, identity.playerId);
  return seat?.tokenHash === identity.tokenHash ? seat : undefined;
}

export function hasJoined(room: Room, identity: Identity): boolean {
  return identity.role === "tv" || seatHeldBy(room, identity) !== undefined;
}

export function isHost(room: Room, identity: Identity): boolean {
  if (identity.role === "tv") return identity.hasKey || room.hostTvIds.includes(identity.tvId);
  return seatHeldBy(room, identity)?.host === true;
}

export function holdsKey(room: Room, identity: Identity): boolean {
  return identity.role === "tv" ? identity.hasKey : seatHeldBy(room, identity)?.hasKey === true;
}

const findSocket = indexedBy<SocketInfo>(({ identity }) => (identity.role === "player" ? identity.tokenHash : null));

export function socketOf(tokenHash: string | undefined, { sockets }: RuleContext): SocketInfo | undefined {
  return tokenHash === undefined ? undefined : findSocket(sockets, tokenHash);
}

export function isOnline(seat: Seat, context: RuleContext): boolean {
  return seat.bot ?? isLive(socketOf(seat.tokenHash, context), context.now);
}

export function isClaimed(seat: Seat, context: RuleContext): boolean {
  return isLive(socketOf(seat.claim?.tokenHash, context), context.now);
}

/** When a seat was last heard, if it has since missed a ping. That is sooner than its silence makes it offline. */
export function quietSince(seat: Seat | undefined, context: RuleContext): number | null {
  const heardAt = socketOf(seat?.tokenHash, context)?.heardAt ?? context.now;
  return context.now - heardAt >= 1.5 * PING_EVERY_MS ? heardAt : null;
}

/** How much of the round's time a player has missed, with an absence that has lasted from `since` until now. */
export function awayMs(
  { clock }: GameState,
  round: Round,
  { away }: Player,
  since: number | null,
  now: number,
): number {
  const latestMs = since === null ? 0 : elapsedMs(clock, now) - Math.max(0, since - clock.startedAt);
  return (away?.roundId === round.id ? away.ms : 0) + Math.max(0, latestMs);
}

/** True if a person who plays is online. Bots and teachers don't count. */
export function isAnyPlayerOnline(room: Room, context: RuleContext): boolean {
  return playerSeats(room).some((seat) => !seat.bot && isOnline(seat, context));
}

export function isLongAbsent(room: Room, seat: Seat, context: RuleContext): boolean {
  if (context.now - seat.lastSeenAt < DURATIONS_MS.longAbsence || isOnline(seat, context)) return false;
  return room.game?.phase === "lobby" || !room.game?.players.some(({ id }) => id === seat.id);
}

/** The seats of everyone who is here, was a short while ago, or waits for a host to hand theirs back. */
export function presentSeats(room: Room, context: RuleContext): Seat[] {
  return room.seats.filter((seat) => !isLongAbsent(room, seat, context) || isClaimed(seat, context));
}

/** False for a stranger: someone who is no host, and has never played in a room that has a history. */
export function isTrusted(room: Room, seat: Seat): boolean {
  return seat.host || seat.hasPlayed === true || room.history.gameCount === 0;
}

/** When the stand-in is due, and who it would be: the longest-seated online player of the oldest level. */
export function standInPlan(room: Room, context: RuleContext): { at: number; seat: Seat } | undefined {
  if (!room.settings.standIn || room.hostlessSince === null || room.needsKey) return undefined;
  const able = room.seats.filter((seat) => !seat.bot && !seat.onTv && isTrusted(room, seat) && isOnline(seat, context));
  const [seat] = able.sort((a, b) => LEVELS.indexOf(b.level) - LEVELS.indexOf(a.level));
  return seat && { at: room.hostlessSince + DURATIONS_MS.standIn, seat };
}

export function standInOf(room: Room, context: RuleContext): Seat | undefined {
  const plan = standInPlan(room, context);
  return plan && plan.at <= context.now ? plan.seat : undefined;
}

export function isGivenUp({ offlineSince }: Player, now: number): boolean {
  return offlineSince !== null && now - offlineSince >= DURATIONS_MS.grace;
}

/** Sorts a round's players. The `awaited` are still playing, and the `absent` have been offline too long to wait for. */
export function playersByStatus(
  room: Room,
  game: GameState,
  round: Round,
  now: number,
): Record<"finished" | "awaited" | "absent", Player[]> {
  const waiting: ReturnType<typeof playersByStatus> = { finished: [], awaited: [], absent: [] };
  const assigned = assignedIds(round);
  for (const player of game.players) {
    if (!assigned.has(player.id) || !playerSeatOf(room, player.id)) continue;
    if (round.attempts[player.id]?.finished) waiting.finished.push(player);
    else waiting[isGivenUp(player, now) ? "absent" : "awaited"].push(player);
  }
  return waiting;
}

/**
 * When the round can end early if nobody is heard from again; undefined if nobody is being kept waiting. So when the
 * whole house loses its wifi, the round keeps its time.
 */
export function earlyEndAt(room: Room, game: GameState, round: Round, context: RuleContext): number | undefined {
  const { now } = context;
  const status = playersByStatus(room, game, round, now);
  const reading = { elapsedMs: elapsedMs(game.clock, now), durationMs: game.clock.durationMs };
  const hasTime = ({ id }: Player): boolean => !isOutOfTime(round, id, reading);
  const awaited = status.awaited.filter(hasTime);
  const finished = [...status.finished, ...status.awaited.filter((player) => !hasTime(player))];
  if (awaited.length === 0 && !status.absent.some(hasTime)) return now;
  const isPerson = ({ id }: Player): boolean => !seatOf(room, id)?.bot;
  if (!awaited.every(isPerson)) return undefined;
  const heardAt = ({ id }: Player): number | undefined => socketOf(seatOf(room, id)?.tokenHash, context)?.heardAt;
  // Phones that lose the wifi together were last heard up to a ping apart, so one that has missed a ping waits for nobody.
  const isKeptWaiting = (player: Player): boolean =>
    player.offlineSince === null && now - (heardAt(player) ?? 0) < 1.5 * PING_EVERY_MS;
  if (!finished.some(isKeptWaiting)) return undefined;
  // An idle player is given up only in a stage that others have solved, and after some time to notice it.
  const canBeIdle = round.solverIds.length > 0 && room.needsKey === undefined;
  const idleAt = ({ id }: Player): number =>
    game.clock.startedAt + (round.turns?.[id]?.beganAtMs ?? 0) + DURATIONS_MS.idle;
  const isIdle = ({ id }: Player): boolean =>
    canBeIdle && !isYetToBegin(round, id) && !!socketOf(seatOf(room, id)?.tokenHash, context)?.isIdle;
  const givenUpAt = (player: Player): number =>
    Math.min(
      isIdle(player) ? idleAt(player) : Number.POSITIVE_INFINITY,
      (player.offlineSince ?? heardAt(player) ?? now) + DURATIONS_MS.grace,
    );
  return Math.max(now, ...awaited.map(givenUpAt));
}
