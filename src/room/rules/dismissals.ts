import { LIMITS } from "../../protocol/limits.ts";
import type { CloseReason } from "../../protocol/socket.ts";
import type { Link, Scene } from "../scene.ts";
import { type Room, seatOf } from "../state.ts";
import { DURATIONS_MS } from "./durations.ts";
import { isSameViewer } from "./join.ts";
import { isLive } from "./presence.ts";

/** Enough for a full room to reconnect at once. Past it the oldest go, so idle sockets can't keep anyone out. */
const MAX_GUESTS = 2 * LIMITS.playersPerRoom;

function reasonToDismiss(room: Room, link: Link, scene: Scene): CloseReason | undefined {
  const { identity } = link;
  const isNewer = (other: Link): boolean => other.serial > link.serial && !other.closed;
  if (identity.role === "guest") {
    const crowded =
      scene.links.filter((other) => isNewer(other) && other.identity.role === "guest").length >= MAX_GUESTS;
    return crowded || scene.now - link.openedAt >= DURATIONS_MS.join ? "no-join" : undefined;
  }
  // By the order of opening, not of joining: an abandoned socket's greeting can arrive late.
  if (scene.links.some((other) => isNewer(other) && isSameViewer(identity, other.identity))) return "replaced";
  if (identity.role === "tv") {
    if (isLive(link, scene.now)) return undefined;
    const tvs = scene.links.filter((other) => other.identity.role === "tv");
    return tvs.length > LIMITS.tvsPerRoom ? "gone-quiet" : undefined;
  }
  const seat = seatOf(room, identity.playerId);
  if (seat?.tokenHash === identity.tokenHash || seat?.claimHash === identity.tokenHash) return undefined;
  if (room.removedHashes.includes(identity.tokenHash)) return "removed";
  if (identity.claiming) return "claim-refused";
  return seat ? "replaced" : "left";
}

/** The sockets that have no place in the room as it now is, by serial. */
export function dismissals(room: Room, scene: Scene): Map<number, CloseReason> {
  const reasons = new Map<number, CloseReason>();
  for (const link of scene.links) {
    const reason = link.closed ? undefined : reasonToDismiss(room, link, scene);
    if (reason) reasons.set(link.serial, reason);
  }
  return reasons;
}
