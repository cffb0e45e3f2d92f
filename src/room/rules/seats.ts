import { LIMITS } from "../../protocol/limits.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Scene } from "../scene.ts";
import { type Room, runningGame, type Seat, withSeat } from "../state.ts";
import { isClaimed, isLongAbsent } from "./presence.ts";

const REMEMBERED_REMOVALS = 200;
const ROOM_FULL = refusal(409, "room-full", `This room is full: it holds ${LIMITS.playersPerRoom} players.`);

export type Newcomer = Omit<Seat, "id" | "look" | "lastSeenAt">;

export function addSeat(room: Room, newcomer: Newcomer, now: number): Room {
  let look = 0;
  while (room.seats.some((seat) => seat.look === look)) look++;
  const seat = { ...newcomer, id: `p${room.nextId}`, look, lastSeenAt: now };
  return { ...room, nextId: room.nextId + 1, seats: [...room.seats, seat] };
}

export function dropSeat(room: Room, seat: Seat): Room {
  return { ...room, seats: room.seats.filter(({ id }) => id !== seat.id) };
}

export function removeSeat(room: Room, seat: Seat): Room {
  return {
    ...dropSeat(room, seat),
    removedHashes: [...room.removedHashes, seat.tokenHash].slice(-REMEMBERED_REMOVALS),
  };
}

/** In a full room, the seat that has been empty longest gives way. */
export function makeSpace(room: Room, scene: Scene): Room | Refusal {
  if (room.seats.length < LIMITS.playersPerRoom) return room;
  const absent = room.seats.filter((seat) => isLongAbsent(room, seat, scene));
  const [oldest] = absent.sort((a, b) => a.lastSeenAt - b.lastSeenAt);
  return oldest ? dropSeat(room, oldest) : ROOM_FULL;
}

/** A name alone must not be a way past a lock, or into someone's game. */
export function needsHostToReclaim(room: Room, seat: Seat, scene: Scene): boolean {
  return room.locked || (runningGame(room) !== null && !isLongAbsent(room, seat, scene));
}

/** The seat's rights as a host do not go with it. */
export function handOver(room: Room, seat: Seat, tokenHash: string, hasKey = false): Room {
  return withSeat(room, { ...seat, tokenHash, host: hasKey, claimHash: undefined, onTv: undefined });
}

/** Grants the claims that no longer need a host, as when the game has ended. */
export function settleClaims(room: Room, scene: Scene): Room {
  return room.seats.reduce((settled, seat) => {
    if (!seat.claimHash || !isClaimed(seat, scene) || needsHostToReclaim(room, seat, scene)) return settled;
    return handOver(settled, seat, seat.claimHash);
  }, room);
}
