// Seats that share a device. Each has its own token and socket, and names the device as it joins.
import type { TurnKind } from "../../games/game-rules.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import type { PlayerJoin } from "../../protocol/schemas/commands.ts";
import { text } from "../../protocol/text.ts";
import { hashSecret } from "../../secrets.ts";
import { type Holder, type Room, runningGame, type Seat } from "../state.ts";

export const NEEDS_OWN_DEVICES = refusal(409, "needs-own-devices", text("sharing.needsOwnDevices"));
const DEVICE_FULL = refusal(409, "too-many-names", text("sharing.deviceFull", { most: LIMITS.namesPerDevice }));
const NAMES_USED_UP = refusal(409, "too-many-names", text("sharing.namesUsedUp", { most: LIMITS.namesPerDevice }));
const DEVICE_BARRED = refusal(403, "device-barred", text("sharing.deviceBarred"));

export function deviceOf({ device, onTv }: PlayerJoin): Holder["device"] {
  return device && !onTv ? { hash: hashSecret(device.token), atOnce: device.atOnce ?? 1 } : undefined;
}

function seatsOn({ seats }: Room, { device }: Holder): Seat[] {
  return device ? seats.filter((seat) => seat.device?.hash === device.hash) : [];
}

/** The other seats on this one's device. */
export function matesOf(room: Room, holder: Holder): Seat[] {
  return seatsOn(room, holder).filter(({ tokenHash }) => tokenHash !== holder.tokenHash);
}

/** How many turns this seat's device needs for a stage of this kind. With one, its players all play at once. */
export function turnCount(room: Room, seat: Seat, kind: TurnKind): number {
  const seats = seatsOn(room, seat);
  const isAtOnce = kind === "timed" && seats.every(({ device }) => seats.length <= (device?.atOnce ?? 1));
  return isAtOnce ? 1 : Math.max(1, seats.length);
}

export function whyNoSpaceOnDevice(room: Room, holder: Holder): Refusal | undefined {
  return matesOf(room, holder).length >= LIMITS.namesPerDevice ? DEVICE_FULL : undefined;
}

/** Adding a player must be no way round a removal, or round the limit on a game's names. */
export function whyNoNewName(room: Room, holder: Holder, nameKey: string): Refusal | undefined {
  const hash = holder.device?.hash;
  if (hash === undefined || holder.hasKey) return undefined;
  const mates = matesOf(room, holder);
  if (room.removed.some(({ sharedHash }) => sharedHash === hash) && !mates.some(({ host }) => host))
    return DEVICE_BARRED;
  const leavers = runningGame(room)?.players.filter(
    (one) => one.left?.device?.hash === hash && one.nameKey !== nameKey,
  );
  return mates.length + (leavers?.length ?? 0) >= LIMITS.namesPerDevice ? NAMES_USED_UP : undefined;
}
