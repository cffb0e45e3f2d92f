import { signal } from "@preact/signals";
import type { CreatedRoom, RoomLookUp } from "../../../src/protocol/rooms.ts";
import type { PlayerJoin } from "../../../src/protocol/schemas/commands.ts";
import { callApi } from "../../net/api.ts";
import { isRecord } from "../../storage/slot.ts";
import { askForLastingStorage, forgetStored, storageWorks, stored } from "../../storage/stored.ts";
import { codeInAddress, isPreview } from "./address.ts";

const KEPT_VISITS = 20;

interface MySeat {
  name: string;
  token: string;
  /** When a tab last sat down in it. */
  takenAt: number;
  /** Seats with the same token here are played together, on one screen. */
  device?: string;
}

export interface MyRoom {
  code: string;
  usedAt: number;
  hostKey?: string;
  /** Everyone who has played in it from this browser. */
  seats: MySeat[];
  /** The seat on the TV, which comes back when its page is opened again. */
  tvSeat?: { token: string; playerId: string };
  /** A host has removed this token. A new tab asks with it too, so that it is no way round them. */
  removedToken?: string;
  /** Who that player was, so that a reloaded page can bring them back once a host allows it. */
  removedAs?: Pick<PlayerJoin, "name" | "tier" | "aids" | "language">;
}

function isRoom(room: unknown): boolean {
  return isRecord(room) && typeof room.code === "string" && Array.isArray(room.seats) && room.seats.every(isRecord);
}

function isRoomList(value: unknown): value is MyRoom[] {
  return Array.isArray(value) && value.every(isRoom);
}

/** The rooms that this browser has been in, with the last used first. */
export const myRooms = stored("rooms", isRoomList, []);

export function myRoom(code: string): MyRoom | undefined {
  return myRooms.value.find((room) => room.code === code);
}

export function rememberRoom(code: string, changes: Partial<MyRoom> = {}): void {
  if (isPreview()) return;
  const room = { code, seats: [], ...myRoom(code), ...changes, usedAt: Date.now() };
  const others = myRooms.value.filter((other) => other.code !== code);
  // A host key can't be had again, so only rooms that were merely visited drop off the list.
  myRooms.value = [room, ...others].filter(({ hostKey }, index) => hostKey || index < KEPT_VISITS);
}

function keepHostKey(code: string, hostKey: string): void {
  rememberRoom(code, { hostKey });
  askForLastingStorage();
}

export async function makeRoom(): Promise<CreatedRoom> {
  const room = await callApi("POST", "/api/rooms", {
    body: { settings: { gameType: "game-night", pack: "theme", waitForReady: true } },
  });
  keepHostKey(room.code, room.hostKey);
  return room;
}

export function lookUpRoom(code: string): Promise<RoomLookUp> {
  // With a token that the room knows, the call is not counted against the whole address.
  const { hostKey, seats = [] } = myRoom(code) ?? {};
  return callApi("GET", `/api/rooms/${encodeURIComponent(code) || "-"}`, { token: hostKey ?? seats[0]?.token });
}

export function packDraftKey(code: string): string {
  return `pack-draft.${code}`;
}

export function forgetRoom(code: string): void {
  forgetStored(packDraftKey(code));
  myRooms.value = myRooms.value.filter((room) => room.code !== code);
}

/** Gives the seat's new `takenAt`. */
export function rememberSeat(code: string, name: string, token: string, device?: string): number {
  const others = myRoom(code)?.seats.filter((seat) => seat.token !== token && seat.name !== name) ?? [];
  const takenAt = Date.now();
  rememberRoom(code, { seats: [{ name, token, takenAt, device }, ...others] });
  return takenAt;
}

export function shareSeat(code: string, token: string, device: string): void {
  rememberRoom(code, {
    seats: myRoom(code)?.seats.map((seat) => (seat.token === token ? { ...seat, device } : seat)) ?? [],
  });
}

export function forgetSeat(code: string, token: string): void {
  const seats = myRoom(code)?.seats ?? [];
  if (seats.some((seat) => seat.token === token))
    rememberRoom(code, { seats: seats.filter((seat) => seat.token !== token) });
}

/** True while a host link's key is being checked, after which it may be taken off the address. */
export const isCheckingKey = signal(false);

/** The key in a host link, or else the one this browser remembers. A link's key is kept once the room has confirmed it. */
export function hostKeyFor(code: string): string | undefined {
  // A host link opened over its own room changes only the hash, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  const linked = new URLSearchParams(location.hash.slice(1)).get("host");
  if (!linked) return myRoom(code)?.hostKey;
  if (!isPreview()) {
    const keep = (): void => {
      keepHostKey(code, linked);
      // Off the address bar, where the whole family could read it, unless that is the only place it can be kept.
      if (storageWorks.value) history.replaceState(null, "", location.pathname);
    };
    isCheckingKey.value = true;
    callApi("GET", `/api/rooms/${encodeURIComponent(code)}/lists`, { token: linked })
      .then(keep, () => undefined)
      .then(() => (isCheckingKey.value = false));
  }
  return linked;
}

/** The link for phones. It is this page's own address, until the server gives a better one than localhost. */
export const joinUrl = signal(`${location.origin}/r/${codeInAddress()}`);

/** Looks up the room that this page is for. */
export async function lookUpThisRoom(): Promise<RoomLookUp> {
  const found = await lookUpRoom(codeInAddress());
  joinUrl.value = found.joinUrl;
  return found;
}
