// Who is here, who has gone and since when, and whom a round still waits for.

import { LEVELS } from "../../protocol/levels.ts";
import { PING_EVERY_MS } from "../../protocol/socket.ts";
import {
  currentRound,
  type Game,
  type Identity,
  indexedBy,
  type Player,
  type Room,
  type Round,
  type RuleContext,
  runningGame,
  type Seat,
  type SocketInfo,
  seatOf,
} from "../state.ts";
import { DURATIONS_MS, elapsedMs } from "./clock.ts";
import { assignedIds } from "./dealing.ts";
import { isClassRoom, isTeacher } from "./teacher.ts";

/** A dead link may never report a close, so silence counts too. */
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

function socketOf(tokenHash: string | undefined, { sockets }: RuleContext): SocketInfo | undefined {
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
export function awayMs({ clock }: Game, round: Round, { away }: Player, since: number | null, now: number): number {
  const latestMs = since === null ? 0 : elapsedMs(clock, now) - Math.max(0, since - clock.startedAt);
  return (away?.roundId === round.id ? away.ms : 0) + Math.max(0, latestMs);
}

/** Anyone who plays, which a teacher doesn't. */
export function isAnyoneOnline(room: Room, context: RuleContext): boolean {
  const game = runningGame(room);
  return room.seats.some((seat) => !seat.bot && isOnline(seat, context) && !isTeacher(room, game, seat));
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
  if (!room.settings.standIn || room.hostlessSince === null || isClassRoom(room)) return undefined;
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

/** `awaited` are still playing, and not offline for so long that the round goes on without them. */
export function waitingIn(
  room: Room,
  game: Game,
  round: Round,
  now: number,
): Record<"finished" | "awaited" | "absent", Player[]> {
  const waiting: ReturnType<typeof waitingIn> = { finished: [], awaited: [], absent: [] };
  const assigned = assignedIds(round);
  for (const player of game.players) {
    const seat = seatOf(room, player.id);
    if (!assigned.has(player.id) || !seat || isTeacher(room, game, seat)) continue;
    if (round.attempts[player.id]?.finished) waiting.finished.push(player);
    else waiting[isGivenUp(player, now) ? "absent" : "awaited"].push(player);
  }
  return waiting;
}

/**
 * When the round can end early if nobody is heard from again; undefined if nobody is being kept waiting. So when the
 * whole house loses its wifi, the round keeps its time.
 */
export function earlyEndAt(room: Room, game: Game, round: Round, context: RuleContext): number | undefined {
  const { now } = context;
  const { finished, awaited, absent } = waitingIn(room, game, round, now);
  if (awaited.length + absent.length === 0) return now;
  const isPerson = ({ id }: Player): boolean => !seatOf(room, id)?.bot;
  if (!awaited.every(isPerson)) return undefined;
  const heardAt = ({ id }: Player): number | undefined => socketOf(seatOf(room, id)?.tokenHash, context)?.heardAt;
  // Phones that lose the wifi together were last heard up to a ping apart, so one that has missed a ping waits for nobody.
  const isKeptWaiting = (player: Player): boolean =>
    player.offlineSince === null && now - (heardAt(player) ?? 0) < 1.5 * PING_EVERY_MS;
  if (!finished.some(isKeptWaiting)) return undefined;
  const givenUpAt = (player: Player): number => (player.offlineSince ?? heardAt(player) ?? now) + DURATIONS_MS.grace;
  return Math.max(now, ...awaited.map(givenUpAt));
}

/** Null while any of the sockets is live. Otherwise when one was last heard, unless a later moment is already known. */
function absentSince(
  sockets: readonly SocketInfo[],
  known: number | null,
  ifUnheard: number,
  now: number,
): number | null {
  if (sockets.some((socket) => isLive(socket, now))) return null;
  // Pings are no events, so a socket may have come back and gone again since the known moment.
  return sockets.length > 0 ? Math.max(known ?? 0, ...sockets.map(({ heardAt }) => heardAt)) : (known ?? ifUnheard);
}

// A restart drops every socket with no close event. Absence then counts from now, which gives all time to return.

/** A host is away from the close, or once the silence has lasted. */
function noteHosts(room: Room, { sockets, now }: RuleContext): Room {
  const hosts = sockets.filter(({ identity }) => isHost(room, identity));
  const awayAt = hosts.map(({ heardAt }) => Math.min(now, heardAt + DURATIONS_MS.silence));
  const since = awayAt.length > 0 ? Math.max(room.hostlessSince ?? 0, ...awayAt) : (room.hostlessSince ?? now);
  const hostlessSince = hosts.some((host) => isLive(host, now)) ? null : since;
  return hostlessSince === room.hostlessSince ? room : { ...room, hostlessSince };
}

/** True as the first player returns after all were gone. The others then get their grace afresh, to follow. */
function isOutageOver(room: Room, game: Game, context: RuleContext): boolean {
  const people = game.players.flatMap((player) => {
    const seat = seatOf(room, player.id);
    return seat && !seat.bot ? [{ player, seat }] : [];
  });
  return (
    people.every(({ player }) => isGivenUp(player, context.now)) && people.some(({ seat }) => isOnline(seat, context))
  );
}

function notePlayers(room: Room, context: RuleContext): Room {
  const game = runningGame(room);
  if (!game) return room;
  const { now } = context;
  const startsAfresh = isOutageOver(room, game, context);
  const players = game.players.map((player) => {
    const seat = seatOf(room, player.id);
    if (!seat || seat.bot) return player;
    const socket = socketOf(seat.tokenHash, context);
    const offlineSince = absentSince(socket ? [socket] : [], startsAfresh ? now : player.offlineSince, now, now);
    if (offlineSince === player.offlineSince) return player;
    // After a restart nobody knows how long the server was down, so the whole of the round so far counts as missed.
    const missedSince = offlineSince === null ? player.offlineSince : socket ? null : 0;
    const round = currentRound(game);
    const away = round && { roundId: round.id, ms: awayMs(game, round, player, missedSince, now) };
    return { ...player, offlineSince, backAt: offlineSince === null ? now : player.backAt, away };
  });
  const isSame = players.every((player, index) => player === game.players[index]);
  return isSame ? room : { ...room, game: { ...game, players } };
}

function noteLock(room: Room, { sockets, now }: RuleContext): Room {
  if (!room.locked) return room;
  const joined = sockets.filter(({ identity }) => hasJoined(room, identity));
  const emptySince = absentSince(joined, room.emptySince, room.lastUsedAt, now);
  if (emptySince !== null && now - emptySince >= DURATIONS_MS.lock) return { ...room, locked: false, emptySince: null };
  return emptySince === room.emptySince ? room : { ...room, emptySince };
}

function noteUse(room: Room, context: RuleContext): Room {
  const { sockets, now } = context;
  const isStale = (at: number): boolean => now - at >= DURATIONS_MS.freshness;
  // A socket that is closing was here until now.
  const here = { ...context, sockets: sockets.map((socket) => ({ ...socket, closed: false })) };
  const isLastToGo = room.lastUsedAt < now && sockets.every(({ closed }) => closed);
  const isDue =
    isLastToGo ||
    isStale(room.lastUsedAt) ||
    room.seats.some((seat) => isStale(seat.lastSeenAt) && isOnline(seat, here));
  if (!isDue || !here.sockets.some((socket) => isLive(socket, now) && hasJoined(room, socket.identity))) return room;
  const seen = (seat: Seat): Seat => (isOnline(seat, here) ? { ...seat, lastSeenAt: now } : seat);
  return { ...room, lastUsedAt: now, seats: room.seats.map(seen) };
}

/** Writes down the comings and goings that a deadline depends on. The same room comes back if there are none. */
export function notePresence(room: Room, context: RuleContext): Room {
  return [noteHosts, notePlayers, noteLock, noteUse].reduce((noted, note) => note(noted, context), room);
}
