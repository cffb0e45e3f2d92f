// Which sockets have no place in the room, and why.
import { LIMITS } from "../../protocol/limits.ts";
import type { CloseReason } from "../../protocol/socket.ts";
import type { Identity, RuleContext, SocketInfo } from "../context.ts";
import { type Room, seatOf } from "../state.ts";
import { DURATIONS_MS } from "./clock.ts";
import { isLive } from "./presence.ts";
import { isRemoved } from "./seats.ts";

/** How many sockets may wait to join: enough for a full room to reconnect. Past it the oldest go, so idle sockets can't keep anyone out. */
const MAX_GUESTS = 2 * LIMITS.playersPerRoom;

/** The TVs past the limit. Silent ones go first, then the newest without the key, then the oldest with it. */
function spareTvs({ sockets, now }: RuleContext): SocketInfo[] {
  const byId = new Map(
    sockets.flatMap((tv) => (tv.identity.role === "tv" && !tv.closed ? [[tv.identity.tvId, tv]] : [])),
  );
  const hasKey = ({ identity }: SocketInfo): boolean => identity.role === "tv" && identity.hasKey;
  const worth = (tv: SocketInfo): number =>
    isLive(tv, now) ? (hasKey(tv) ? tv.serial : -tv.serial) : Number.MIN_SAFE_INTEGER;
  return [...byId.values()].sort((a, b) => worth(b) - worth(a)).slice(LIMITS.tvsPerRoom);
}

export function isSameViewer(one: Identity, other: Identity): boolean {
  if (one.role === "player" && other.role === "player") return one.tokenHash === other.tokenHash;
  return one.role === "tv" && other.role === "tv" && one.tvId === other.tvId;
}

function reasonToDismiss(room: Room, socket: SocketInfo, context: RuleContext): CloseReason | undefined {
  const { identity } = socket;
  const isNewer = (other: SocketInfo): boolean => other.serial > socket.serial && !other.closed;
  if (identity.role === "guest") {
    const crowded =
      context.sockets.filter((other) => isNewer(other) && other.identity.role === "guest").length >= MAX_GUESTS;
    return crowded || context.now - socket.openedAt >= DURATIONS_MS.join ? "no-join" : undefined;
  }
  // By the order of opening, not of joining: an abandoned socket's greeting can arrive late.
  if (context.sockets.some((other) => isNewer(other) && isSameViewer(identity, other.identity))) return "replaced";
  if (identity.role === "tv") {
    if (identity.hasKey && socket.openedAt < (room.keyReplacedAt ?? 0)) return "key-replaced";
    if (!identity.hasKey && isRemoved(room, identity.tvId)) return "removed";
    if (!spareTvs(context).includes(socket)) return undefined;
    return isLive(socket, context.now) ? "displaced" : "gone-quiet";
  }
  const seat = seatOf(room, identity.playerId);
  if (seat?.tokenHash === identity.tokenHash || seat?.claim?.tokenHash === identity.tokenHash) return undefined;
  if (isRemoved(room, identity.tokenHash)) return "removed";
  if (identity.claiming) return "claim-refused";
  return seat ? "replaced" : "left";
}

/** The sockets that have no place in the room as it now is, by serial. */
export function dismissals(room: Room, context: RuleContext): Map<number, CloseReason> {
  const reasons = new Map<number, CloseReason>();
  for (const socket of context.sockets) {
    const reason = socket.closed ? undefined : reasonToDismiss(room, socket, context);
    if (reason) reasons.set(socket.serial, reason);
  }
  return reasons;
}
