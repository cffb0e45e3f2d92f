// Writes down the comings and goings that a deadline depends on.

import type { RuleContext, SocketInfo } from "../context.ts";
import { currentRound, type GameState, type Room, runningGame, type Seat, seatOf } from "../state.ts";
import { DURATIONS_MS } from "./clock.ts";
import { awayMs, hasJoined, isGivenUp, isHost, isLive, isOnline, socketOf } from "./presence.ts";

/** When these sockets were last heard, unless a later moment is already known. It is null while any of them is live. */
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

/** Notes since when no host has been here. A host is away from a close, or once a silence has lasted. */
function noteHosts(room: Room, { sockets, now }: RuleContext): Room {
  const hosts = sockets.filter(({ identity }) => isHost(room, identity));
  const awayAt = hosts.map(({ heardAt }) => Math.min(now, heardAt + DURATIONS_MS.silence));
  const since = awayAt.length > 0 ? Math.max(room.hostlessSince ?? 0, ...awayAt) : (room.hostlessSince ?? now);
  const hostlessSince = hosts.some((host) => isLive(host, now)) ? null : since;
  return hostlessSince === room.hostlessSince ? room : { ...room, hostlessSince };
}

/** True as the first player returns after all were gone. The others then get their grace afresh, to follow. */
function isOutageOver(room: Room, game: GameState, context: RuleContext): boolean {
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

/** The same room comes back if nobody has come or gone. */
export function notePresence(room: Room, context: RuleContext): Room {
  return [noteHosts, notePlayers, noteLock, noteUse].reduce((noted, note) => note(noted, context), room);
}
