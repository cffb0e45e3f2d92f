// How a device comes to hold a seat, or to be one of the room's TVs.
import { isDeepStrictEqual } from "node:util";
import { modeOf } from "../../modes/registry.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Join, PlayerJoin, TvJoin } from "../../protocol/schemas/commands.ts";
import { text } from "../../protocol/text.ts";
import { hashSecret } from "../../secrets.ts";
import { checkName, RUDE_NAME } from "../../words/names.ts";
import { isRudeTo } from "../../words/safety.ts";
import type { Identity, RuleContext, SocketInfo } from "../context.ts";
import { type Holder, nameKeyOf, type Room, runningGame, type Seat, withSeat } from "../state.ts";
import { CARD_NEEDED, pupilWithCard, seatPupil, WRONG_CARD } from "./cards.ts";
import { isSameViewer } from "./dismissals.ts";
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
  wordsIn,
} from "./seats.ts";
import { deviceOf, matesOf, NEEDS_OWN_DEVICES, whyNoNewName, whyNoSpaceOnDevice } from "./sharing.ts";

const ALREADY_JOINED = refusal(409, "already-joined", text("refusal.alreadyJoined"));
const REMOVED = refusal(403, "removed", text("close.removed"));
const NO_SEAT = refusal(404, "no-seat", text("refusal.noSeat"));
const LOCKED = refusal(403, "room-locked", text("refusal.locked"));
const NAME_TAKEN = refusal(409, "name-taken", text("refusal.nameTaken"));
const NAME_OFFLINE = { ...NAME_TAKEN, details: { reclaimable: true } };
const TOO_MANY_TVS = refusal(409, "room-full", text("refusal.tooManyTvs", { most: LIMITS.tvsPerRoom }));
const WRONG_KEY = refusal(403, "not-host", text("refusal.wrongHostLink"));
const HOST_MUST_AGREE = refusal(409, "host-must-agree", text("refusal.hostMustAgree"));
const HOSTS_OWN_SEAT = { ...HOST_MUST_AGREE, details: { wasHost: true } };

export interface Arrival {
  room: Room;
  identity: Identity;
  /** A refusal that is sent after the room has been described. */
  remark?: Refusal;
}

function arrive(room: Room, playerId: string, tokenHash: string, claiming = false): Arrival {
  return {
    room: withdrawClaims(room, tokenHash, playerId),
    identity: { role: "player", playerId, tokenHash, claiming },
  };
}

/** Each greeting says afresh whether the seat shares a device. */
function returnTo(room: Room, seat: Seat, withKey: boolean, device: Holder["device"]): Arrival {
  const gainsKey = withKey && !seat.onTv && !seat.hasKey;
  const next: Seat = { ...seat, ...(gainsKey && { host: true, hasKey: true }), claim: undefined, device };
  const isChanged = gainsKey || seat.claim || !isDeepStrictEqual(device, seat.device);
  return arrive(isChanged ? withSeat(room, next) : room, seat.id, seat.tokenHash);
}

function holderOf(join: PlayerJoin, hasKey: boolean): Holder {
  const { token, onTv } = join;
  const tokenHash = hashSecret(token);
  return onTv
    ? { tokenHash, host: false, onTv }
    : { tokenHash, host: hasKey, hasKey: hasKey || undefined, device: deviceOf(join) };
}

function reclaim(room: Room, seat: Seat, holder: Holder, hasKey: boolean, now: number): Arrival {
  const { tokenHash } = holder;
  if (hasKey) return arrive(handOver(room, seat, holder), seat.id, tokenHash);
  if (!needsHostToReclaim(room)) return arrive(takeOver(room, seat, holder, now), seat.id, tokenHash);
  const waiting = seat.claim?.tokenHash === tokenHash ? room : withSeat(room, { ...seat, claim: holder });
  return { ...arrive(waiting, seat.id, tokenHash, true), remark: seat.hasKey ? HOSTS_OWN_SEAT : HOST_MUST_AGREE };
}

/** A card passes a lock, since its pupil belongs here, but not a host's removal of them. */
function joinByCard(room: Room, card: string, join: PlayerJoin, context: RuleContext): Arrival | Refusal {
  const pupil = pupilWithCard(room, card);
  if (!pupil) return WRONG_CARD;
  if (room.removed.some(({ nameKey }) => nameKey === nameKeyOf(pupil))) return REMOVED;
  const words = wordsIn(join.language);
  if (isRefusal(words)) return words;
  const holder = { ...holderOf(join, false), device: undefined };
  const seated = seatPupil(room, pupil, holder, { ...words, aids: aidsOf(join.aids) }, context);
  if (isRefusal(seated)) return seated;
  return arrive(seated, seated.seats.find(({ nameKey }) => nameKey === nameKeyOf(pupil))?.id ?? "", holder.tokenHash);
}

function joinPlayer(room: Room, join: PlayerJoin, hasKey: boolean, context: RuleContext): Arrival | Refusal {
  const { now } = context;
  const holder = holderOf(join, hasKey);
  const { tokenHash } = holder;
  if (join.card !== undefined) return joinByCard(room, join.card, join, context);
  const crowded = whyNoSpaceOnDevice(room, holder);
  if (crowded) return crowded;
  const own = room.seats.find((seat) => seat.tokenHash === tokenHash);
  if (own) return returnTo(room, own, hasKey, holder.device);
  if (!hasKey && isRemoved(room, tokenHash)) return REMOVED;
  if (!hasKey && room.pupils) return CARD_NEEDED;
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
  const isForOne = runningGame(room) && modeOf(room).needsOwnDevices?.(room.settings);
  if (isForOne && matesOf(room, holder).length > 0) return NEEDS_OWN_DEVICES;
  const barred = whyNoNewName(room, holder, checked.key);
  if (barred) return barred;

  const namesake = room.seats.find(({ nameKey }) => nameKey === checked.key);
  if (namesake) {
    const isAskedFor = namesake.claim?.tokenHash !== tokenHash && isClaimed(namesake, context);
    if (isOnline(namesake, context) || isAskedFor) return NAME_TAKEN;
    return join.reclaim ? reclaim(room, namesake, holder, hasKey, now) : NAME_OFFLINE;
  }
  const former = leaverNamed(room, checked.key);
  const isReadmitted = room.readmitted?.includes(tokenHash);
  const isOwnName = former?.left?.tokenHash === tokenHash;
  // Private results are filed by name, so in a room that has them the name of a player who left is still theirs.
  const isAnothers = former !== undefined && !isOwnName && !isReadmitted && !hasKey && room.needsKey;
  if (isAnothers && (!join.reclaim || !former.left)) return former.left ? NAME_OFFLINE : NAME_TAKEN;
  if (room.locked && !hasKey && !isReadmitted) return LOCKED;
  if (!join.tier) return NO_SEAT;
  const words = wordsIn(join.language);
  if (isRefusal(words)) return words;
  if (isRudeTo([...room.seats, words], checked.name)) return RUDE_NAME;
  const entered = former || hasKey ? room : makeSpaceInGame(room, tokenHash);
  const cleared = isRefusal(entered) ? entered : makeSpace(entered, hasKey, context);
  if (isRefusal(cleared)) return cleared;
  if (isAnothers && former.left) return joinPlayer(addSeat(cleared, former.left, now), join, hasKey, context);
  const about = { name: checked.name, nameKey: checked.key, level: join.tier, aids: aidsOf(join.aids), ...words };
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

export function join(room: Room, command: Join, socket: SocketInfo, context: RuleContext): Arrival | Refusal {
  const hasKey = typeof command.hostKey === "string" && hashSecret(command.hostKey) === room.hostKeyHash;
  const arrival =
    command.role === "tv" ? joinTv(room, command, hasKey, socket, context) : joinPlayer(room, command, hasKey, context);
  if (isRefusal(arrival)) return arrival;
  if (hasJoined(room, socket.identity) && !isSameViewer(socket.identity, arrival.identity)) return ALREADY_JOINED;
  return command.hostKey && !hasKey ? { remark: WRONG_KEY, ...arrival } : arrival;
}
