// The room that this page is for, as the holder of its key calls it.
import { callApi } from "../../net/api.ts";
import { codeInAddress } from "../../party/session/address.ts";
import { hostKeyFor } from "../../party/session/my-rooms.ts";

export const code = codeInAddress();
export const hostKey = hostKeyFor(code);

/** The start of the path of each of the room's routes. */
export const ROOM = `/api/rooms/${encodeURIComponent(code) || "-"}` as const;

/** Calls a route with the room's key. */
export const askRoom: typeof callApi = (method, path, options) => callApi(method, path, { ...options, token: hostKey });

/** The key stays in the address for as long as the browser has nowhere else to keep it. */
export function pageOf(reportId?: string): string {
  return `/class/${code}${reportId ? `/${reportId}` : ""}${location.hash}`;
}
