import type { Link, Scene } from "../scene.ts";
import { type Game, type Player, type Room, runningGame, type Seat, seatOf } from "../state.ts";
import { DURATIONS_MS } from "./durations.ts";
import { hasJoined, isHost, isLive, isOnline, linkOf } from "./presence.ts";

/** Null while any of the links is live. Otherwise when one was last heard, unless a later moment is already known. */
function absentSince(links: readonly Link[], known: number | null, ifUnheard: number, now: number): number | null {
  if (links.some((link) => isLive(link, now))) return null;
  // Pings are no events, so a link may have come back and gone again since the known moment.
  return links.length > 0 ? Math.max(known ?? 0, ...links.map(({ heardAt }) => heardAt)) : (known ?? ifUnheard);
}

// A restart drops every socket with no close event. Absence then counts from now, which gives all time to return.

function noteHosts(room: Room, { links, now }: Scene): Room {
  const hosts = links.filter(({ identity }) => isHost(room, identity));
  const hostlessSince = absentSince(hosts, room.hostlessSince, now, now);
  return hostlessSince === room.hostlessSince ? room : { ...room, hostlessSince };
}

/** True as the first player returns after all were gone. The others then get their grace afresh, to follow. */
function isOutageOver(room: Room, game: Game, scene: Scene): boolean {
  const isPerson = ({ id }: Player): boolean => room.seats.some((seat) => seat.id === id && !seat.simulated);
  const isGone = ({ offlineSince }: Player): boolean =>
    offlineSince !== null && scene.now - offlineSince >= DURATIONS_MS.grace;
  const isBack = ({ id }: Player): boolean => room.seats.some((seat) => seat.id === id && isOnline(seat, scene));
  return (
    game.players.every((player) => isGone(player) || !isPerson(player)) && game.players.filter(isGone).some(isBack)
  );
}

function notePlayers(room: Room, scene: Scene): Room {
  const game = runningGame(room);
  if (!game) return room;
  const startsAfresh = isOutageOver(room, game, scene);
  const players = game.players.map((player) => {
    const seat = seatOf(room, player.id);
    if (!seat || seat.simulated) return player;
    const link = linkOf(seat.tokenHash, scene);
    const known = startsAfresh ? scene.now : player.offlineSince;
    const offlineSince = absentSince(link ? [link] : [], known, scene.now, scene.now);
    return offlineSince === player.offlineSince ? player : { ...player, offlineSince };
  });
  return players.every((player, index) => player === game.players[index])
    ? room
    : { ...room, game: { ...game, players } };
}

function noteLock(room: Room, { links, now }: Scene): Room {
  if (!room.locked) return room;
  const joined = links.filter(({ identity }) => hasJoined(room, identity));
  const emptySince = absentSince(joined, room.emptySince, room.lastUsedAt, now);
  if (emptySince !== null && now - emptySince >= DURATIONS_MS.lock) return { ...room, locked: false, emptySince: null };
  return emptySince === room.emptySince ? room : { ...room, emptySince };
}

function noteUse(room: Room, scene: Scene): Room {
  const { links, now } = scene;
  const isStale = (at: number): boolean => now - at >= DURATIONS_MS.freshness;
  // A socket that is closing was here until now.
  const here = { ...scene, links: links.map((link) => ({ ...link, closed: false })) };
  const isDue = isStale(room.lastUsedAt) || room.seats.some((seat) => isStale(seat.lastSeenAt) && isOnline(seat, here));
  if (!isDue || !here.links.some((link) => isLive(link, now) && hasJoined(room, link.identity))) return room;
  const seen = (seat: Seat): Seat => (isOnline(seat, here) ? { ...seat, lastSeenAt: now } : seat);
  return { ...room, lastUsedAt: now, seats: room.seats.map(seen) };
}

/** Writes down the comings and goings that a deadline depends on. The same room comes back if there are none. */
export function noteAttendance(room: Room, scene: Scene): Room {
  return [noteHosts, notePlayers, noteLock, noteUse].reduce((noted, note) => note(noted, scene), room);
}
