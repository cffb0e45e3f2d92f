// The room that this page is for, as the holder of its key calls it.
import { callApi } from "../../net/api.ts";
import { codeInAddress } from "../../party/session/address.ts";
import { hostKeyFor } from "../../party/session/my-rooms.ts";
import { withKey } from "../classes.ts";

export const code = codeInAddress();
export const hostKey = hostKeyFor(code) ?? "";

/** The start of the path of each of the room's routes. */
export const ROOM = `/api/rooms/${encodeURIComponent(code) || "-"}` as const;

/** Calls a route with the room's key. */
export const askRoom: typeof callApi = (method, path, options) => callApi(method, path, { ...options, token: hostKey });

/** A page of this class: a report's id, or a name such as "term". */
export function pageOf(part?: string): string {
  return withKey(`/class/${code}${part ? `/${part}` : ""}`, code, hostKey);
}

/** Where another device finds this site, which is not localhost. */
export async function shareableOrigin(): Promise<string> {
  return new URL((await askRoom("GET", ROOM)).joinUrl).origin;
}
