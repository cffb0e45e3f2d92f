// The room that this page is for, as the holder of its key calls it.
import { api } from "../../net/api.ts";
import { codeInAddress } from "../../party/session/address.ts";
import { hostKeyFor } from "../../party/session/my-rooms.ts";

export const code = codeInAddress();
export const hostKey = hostKeyFor(code);

export function askRoom<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
  return api(method, `/api/rooms/${encodeURIComponent(code) || "-"}${path}`, { token: hostKey, body });
}

/** The key stays in the address for as long as the browser has nowhere else to keep it. */
export function pageOf(reportId?: string): string {
  return `/class/${code}${reportId ? `/${reportId}` : ""}${location.hash}`;
}
