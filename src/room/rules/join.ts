import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Join, PlayerJoin, TvJoin } from "../../protocol/schemas/commands.ts";
import { CLOSE_MESSAGES, type CloseReason } from "../../protocol/socket.ts";
import { hashSecret } from "../../secrets.ts";
import { checkName } from "../../words/names.ts";
import {
  type Holder,
  type Identity,
  type Room,
  type RuleContext,
  type Seat,
  type SocketInfo,
  seatOf,
  withSeat,
} from "../state.ts";
import { DURATIONS_MS } from "./clock.ts";
import { hasJoined, isClaimed, isLive, isOnline } from "./presence.ts";
import {
  addSeat,
  aidsOf,
  giveBack,
  handOver,
  isRemoved,
  leaverNamed,
  makeSpace,
  makeSpaceInGame,
  needsHostToReclaim,
  takeOver,
  withdrawClaims,
} from "./seats.ts";
import { isClassRoom } from "./teacher.ts";

const ALREADY_JOINED = refusal(409, "already-joined", "This connection has already joined as someone else.");
const REMOVED = refusal(403, "removed", CLOSE_MESSAGES.removed);
const NO_SEAT = refusal(404, "no-seat", "To join this room, give a name and choose a level.");
const LOCKED = refusal(403, "room-locked", "This room is locked. Ask the host to unlock it, then try again.");
const NAME_TAKEN = refusal(409, "name-taken", "Someone here already has that name. Please choose another.");
const NAME_OFFLINE = { ...NAME_TAKEN, reclaimable: true } as const;
const TOO_MANY_TVS = refusal(
  409,
  "room-full",
  `This room already has ${LIMITS.tvsPerRoom} TVs, which is the most it takes.`,
);
const WRONG_KEY = refusal(403, "not-host", "That host link is not this room’s, so you are not a host.");
const HOST_MUST_AGREE = refusal(409, "host-must-agree", "Waiting for a host to give you your seat back.");
const HOSTS_OWN_SEAT = { ...HOST_MUST_AGREE, wasHost: true } as const;

export interface Arrival {
  room: Room;
  identity: Identity;
  /** Said after the room has been described. */
  remark?: Refusal;
}

function arrive(room: Room, playerId: string, tokenHash: string, claiming = false): Arrival {
  return {
    room: withdrawClaims(room, tokenHash, playerId),
    identity: { role: "player", playerId, tokenHash, claiming },
  };
}

function returnTo(room: Room, seat: Seat, withKey: boolean): Arrival {
  const gainsKey = withKey && !seat.onTv && !seat.hasKey;
  const next: Seat = { ...seat, ...(gainsKey && { host: true, hasKey: true }), claim: undefined };
  return arrive(gainsKey || seat.claim ? withSeat(room, next) : room, seat.id, seat.tokenHash);
}

function holderOf({ token, onTv }: PlayerJoin, hasKey: boolean): Holder {
  const tokenHash = hashSecret(token);
  return onTv ? { tokenHash, host: false, onTv } : { tokenHash, host: hasKey, hasKey: hasKey || undefined };
}

function reclaim(room: Room, seat: Seat, holder: Holder, hasKey: boolean, now: number): Arrival {
  const { tokenHash } = holder;
  if (hasKey) return arrive(handOver(room, seat, holder), seat.id, tokenHash);
  if (!needsHostToReclaim(room)) return arrive(takeOver(room, seat, holder, now), seat.id, tokenHash);
  const waiting = seat.claim?.tokenHash === tokenHash ? room : withSeat(room, { ...seat, claim: holder });
  return { ...arrive(waiting, seat.id, tokenHash, true), remark: seat.hasKey ? HOSTS_OWN_SEAT : HOST_MUST_AGREE };
}

function joinPlayer(room: Room, join: PlayerJoin, hasKey: boolean, context: RuleContext): Arrival | Refusal {
  const { now } = context;
  const holder = holderOf(join, hasKey);
  const { tokenHash } = holder;
  const own = room.seats.find((seat) => seat.tokenHash === tokenHash);
  if (own) return returnTo(room, own, hasKey);
  if (!hasKey && isRemoved(room, tokenHash)) return REMOVED;
  const lost = room.seats.find(({ firstHolder }) => firstHolder?.tokenHash === tokenHash);
  if (lost?.firstHolder) {
    const wonBack = giveBack(room, { ...lost, moved: { how: "won-back", at: now } }, lost.firstHolder);
    return joinPlayer(wonBack, join, hasKey, context);
  }
  if (join.name === undefined) {
    const claimed = room.seats.find(({ claim }) => claim?.tokenHash === tokenHash);
    return claimed ? reclaim(room, claimed, holder, hasKey, now) : NO_SEAT;
  }
  const checked = checkName(join.name);
  if (isRefusal(checked)) return checked;

  const namesake = room.seats.find(({ nameKey }) => nameKey === checked.key);
  if (namesake) {
    const isAskedFor = namesake.claim?.tokenHash !== tokenHash && isClaimed(namesake, context);
    if (isOnline(namesake, context) || isAskedFor) return NAME_TAKEN;
    return join.reclaim ? reclaim(room, namesake, holder, hasKey, now) : NAME_OFFLINE;
  }
  const former = leaverNamed(room, checked.key);
  const isReadmitted = room.readmitted?.includes(tokenHash);
  const isOwnName = former?.left?.tokenHash === tokenHash;
  // A pupil's row is known by name, so in a class the name of one who has left is still theirs.
  const isAnothers = former !== undefined && !isOwnName && !isReadmitted && !hasKey && isClassRoom(room);
  if (isAnothers && (!join.reclaim || !former.left)) return former.left ? NAME_OFFLINE : NAME_TAKEN;
  if (room.locked && !hasKey && !isReadmitted) return LOCKED;
  if (!join.tier) return NO_SEAT;
  const entered = former || hasKey ? room : makeSpaceInGame(room, tokenHash);
  const cleared = isRefusal(entered) ? entered : makeSpace(entered, hasKey, context);
  if (isRefusal(cleared)) return cleared;
  if (isAnothers && former.left) return joinPlayer(addSeat(cleared, former.left, now), join, hasKey, context);
  const about = { name: checked.name, nameKey: checked.key, level: join.tier, aids: aidsOf(join.aids) };
  const seated = addSeat(
    cleared,
    { ...holder, ...about, hasPlayed: isOwnName ? former.left?.hasPlayed : undefined },
    now,
  );
  return arrive(seated, seated.seats.at(-1)?.id ?? "", tokenHash);
}

function joinTv(
  room: Room,
  join: TvJoin,
  hasKey: boolean,
  socket: SocketInfo,
  context: RuleContext,
): Arrival | Refusal {
  // A TV that brings a token keeps its id, and so a host's rights, through a reload.
  const tvId = join.token ? hashSecret(`tv ${join.token}`).slice(0, 16) : `tv${socket.serial}-${socket.openedAt}`;
  const others = context.sockets.filter(
    (other) => other.identity.role === "tv" && other.identity.tvId !== tvId && isLive(other, context.now),
  );
  if (!hasKey && isRemoved(room, tvId)) return REMOVED;
  return others.length >= LIMITS.tvsPerRoom && !hasKey
    ? TOO_MANY_TVS
    : { room, identity: { role: "tv", tvId, hasKey } };
}

function isSameViewer(one: Identity, other: Identity): boolean {
  if (one.role === "player" && other.role === "player") return one.tokenHash === other.tokenHash;
  return one.role === "tv" && other.role === "tv" && one.tvId === other.tvId;
}

export function join(room: Room, command: Join, socket: SocketInfo, context: RuleContext): Arrival | Refusal {
  const hasKey = typeof command.hostKey === "string" && hashSecret(command.hostKey) === room.hostKeyHash;
  const arrival =
    command.role === "tv" ? joinTv(room, command, hasKey, socket, context) : joinPlayer(room, command, hasKey, context);
  if (isRefusal(arrival)) return arrival;
  if (hasJoined(room, socket.identity) && !isSameViewer(socket.identity, arrival.identity)) return ALREADY_JOINED;
  return command.hostKey && !hasKey ? { remark: WRONG_KEY, ...arrival } : arrival;
}

/** Enough for a full room to reconnect at once. Past it the oldest go, so idle sockets can't keep anyone out. */
const MAX_GUESTS = 2 * LIMITS.playersPerRoom;

/** Those past the limit. Silent ones go first, then the newest without the key, then the oldest with it. */
function spareTvs({ sockets, now }: RuleContext): SocketInfo[] {
  const byId = new Map(
    sockets.flatMap((tv) => (tv.identity.role === "tv" && !tv.closed ? [[tv.identity.tvId, tv]] : [])),
  );
  const hasKey = ({ identity }: SocketInfo): boolean => identity.role === "tv" && identity.hasKey;
  const worth = (tv: SocketInfo): number =>
    isLive(tv, now) ? (hasKey(tv) ? tv.serial : -tv.serial) : Number.MIN_SAFE_INTEGER;
  return [...byId.values()].sort((a, b) => worth(b) - worth(a)).slice(LIMITS.tvsPerRoom);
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
