import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Join, PlayerJoin, TvJoin } from "../../protocol/schemas/commands.ts";
import { CLOSE_MESSAGES } from "../../protocol/socket.ts";
import { hashSecret } from "../../secrets.ts";
import { checkName } from "../../words/names.ts";
import type { Identity, Link, Scene } from "../scene.ts";
import { type Room, type Seat, withSeat } from "../state.ts";
import { hasJoined, isClaimed, isLive, isOnline } from "./presence.ts";
import { addSeat, handOver, makeSpace, needsHostToReclaim, type Standing, withdrawClaims } from "./seats.ts";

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

function returnTo(room: Room, seat: Seat, hasKey: boolean): Arrival {
  const host = seat.host || (hasKey && !seat.onTv);
  const unchanged = host === seat.host && seat.claimHash === undefined;
  return arrive(unchanged ? room : withSeat(room, { ...seat, host, claimHash: undefined }), seat.id, seat.tokenHash);
}

function standingOf({ onTv }: PlayerJoin, hasKey: boolean): Standing {
  return onTv ? { host: false, onTv } : { host: hasKey };
}

function reclaim(room: Room, seat: Seat, join: PlayerJoin, hasKey: boolean): Arrival {
  const tokenHash = hashSecret(join.token);
  if (hasKey || !needsHostToReclaim(room)) {
    return arrive(handOver(room, seat, tokenHash, standingOf(join, hasKey)), seat.id, tokenHash);
  }
  const waiting = seat.claimHash === tokenHash ? room : withSeat(room, { ...seat, claimHash: tokenHash });
  return { ...arrive(waiting, seat.id, tokenHash, true), remark: HOST_MUST_AGREE };
}

function joinPlayer(room: Room, join: PlayerJoin, hasKey: boolean, scene: Scene): Arrival | Refusal {
  const tokenHash = hashSecret(join.token);
  const own = room.seats.find((seat) => seat.tokenHash === tokenHash);
  if (own) return returnTo(room, own, hasKey);
  if (!hasKey && room.removedHashes.includes(tokenHash)) return REMOVED;
  if (join.name === undefined) return NO_SEAT;
  const checked = checkName(join.name);
  if (isRefusal(checked)) return checked;

  const namesake = room.seats.find(({ nameKey }) => nameKey === checked.key);
  if (namesake) {
    const inUse = isOnline(namesake, scene) || (namesake.claimHash !== tokenHash && isClaimed(namesake, scene));
    if (inUse) return NAME_TAKEN;
    return join.reclaim ? reclaim(room, namesake, join, hasKey) : NAME_OFFLINE;
  }
  if (room.locked && !hasKey) return LOCKED;
  if (!join.tier) return NO_SEAT;
  const spacious = makeSpace(room, scene);
  if (isRefusal(spacious)) return spacious;
  const seat = { tokenHash, name: checked.name, nameKey: checked.key, tier: join.tier };
  return arrive(
    addSeat(spacious, { ...seat, ...standingOf(join, hasKey) }, scene.now),
    `p${spacious.nextId}`,
    tokenHash,
  );
}

function joinTv(room: Room, join: TvJoin, hasKey: boolean, link: Link, scene: Scene): Arrival | Refusal {
  // A TV that brings a token keeps its id, and so a host's rights, through a reload.
  const tvId = join.token ? hashSecret(`tv ${join.token}`).slice(0, 16) : `tv${link.serial}-${link.openedAt}`;
  const others = scene.links.filter(
    (other) => other.identity.role === "tv" && other.identity.tvId !== tvId && isLive(other, scene.now),
  );
  return others.length >= LIMITS.tvsPerRoom ? TOO_MANY_TVS : { room, identity: { role: "tv", tvId, hasKey } };
}

export function isSameViewer(one: Identity, other: Identity): boolean {
  if (one.role === "player" && other.role === "player") return one.tokenHash === other.tokenHash;
  return one.role === "tv" && other.role === "tv" && one.tvId === other.tvId;
}

export function join(room: Room, command: Join, link: Link, scene: Scene): Arrival | Refusal {
  const hasKey = typeof command.hostKey === "string" && hashSecret(command.hostKey) === room.hostKeyHash;
  const arrival =
    command.role === "tv" ? joinTv(room, command, hasKey, link, scene) : joinPlayer(room, command, hasKey, scene);
  if (isRefusal(arrival)) return arrival;
  if (hasJoined(room, link.identity) && !isSameViewer(link.identity, arrival.identity)) return ALREADY_JOINED;
  return command.hostKey && !hasKey ? { remark: WRONG_KEY, ...arrival } : arrival;
}
