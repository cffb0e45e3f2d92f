import { effect, signal } from "@preact/signals";
import type { PlayerJoin } from "../../src/protocol/schemas/commands.ts";
import { PROTOCOL_VERSION } from "../../src/protocol/socket.ts";
import { newToken } from "../net/token.ts";
import { codeInAddress } from "../party/address.ts";
import { forgetRoom, hostKeyFor, myRoom, rememberRoom } from "../party/my-rooms.ts";
import { Session } from "../party/session.ts";
import { tabToken } from "../party/tab-token.ts";

/** After these, the token opens no seat. */
const SEAT_GONE = ["left", "no-seat", "claim-refused"];

export type Introduction = Pick<PlayerJoin, "name" | "tier" | "reclaim">;

export const code = codeInAddress();
export const session = signal<Session | null>(null);
const hostKey = hostKeyFor(code);
const savedToken = tabToken("seat", code);
let token = savedToken.read() || newToken();
let stopWatching: (() => void) | undefined;

export function hasSavedSeat(): boolean {
  return Boolean(savedToken.read());
}

/** Lists this tab's seat among the browser's, under a name, or takes it off the list. */
function listSeat(name: string | undefined): void {
  const others = myRoom(code)?.seats.filter((seat) => seat.token !== token && seat.name !== name) ?? [];
  if (name !== undefined || myRoom(code))
    rememberRoom(code, { seats: name === undefined ? others : [{ name, token }, ...others] });
}

export function joinRoom(introduction: Introduction = {}, withToken = token): void {
  leaveSession();
  token = withToken;
  // Saved first, so that a reload in mid-join finds the same seat.
  savedToken.write(token);
  const current = new Session(code, {
    type: "join",
    v: PROTOCOL_VERSION,
    role: "player",
    token,
    hostKey,
    ...introduction,
  });
  session.value = current;
  let isListed = false;
  stopWatching = effect(() => {
    const name = current.me.value?.name;
    const reason = current.turnedAway.value?.code ?? "";
    // Outside the effect, which must not follow the list that it changes.
    queueMicrotask(() => {
      if (reason === "room-not-found") forgetRoom(code);
      else if (SEAT_GONE.includes(reason) || reason === "removed") listSeat(undefined);
      else if (name !== undefined && !isListed) listSeat(name);
      isListed ||= name !== undefined;
      if (SEAT_GONE.includes(reason)) savedToken.write("");
    });
  });
}

export function leaveSession(): void {
  stopWatching?.();
  session.value?.close();
  session.value = null;
}

/** Back to the join form, as someone new. */
export function startOver(): void {
  leaveSession();
  token = newToken();
  savedToken.write("");
}
