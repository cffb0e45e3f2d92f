import { CODE_LENGTH, type CreatedRoom, type RoomLookUp } from "../../src/protocol/rooms.ts";
import { ApiError, api } from "../net/api.ts";
import { tidyCode } from "./address.ts";
import { rememberRoom } from "./my-rooms.ts";

export async function makeRoom(): Promise<CreatedRoom> {
  const room = await api<CreatedRoom>("POST", "/api/rooms");
  rememberRoom(room.code, { hostKey: room.hostKey });
  return room;
}

/** Looks first, so that a mistyped code can be mended where it was typed. */
export async function goToRoom(page: "r" | "tv", typed: string): Promise<void> {
  const code = tidyCode(typed);
  if (code.length !== CODE_LENGTH) {
    throw new ApiError({ code: "bad-code", message: `A room code is ${CODE_LENGTH} letters, as shown on the TV.` });
  }
  const room = await api<RoomLookUp>("GET", `/api/rooms/${encodeURIComponent(code)}`);
  location.assign(`/${page}/${room.code}`);
}
