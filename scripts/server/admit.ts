import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";

/** Miniflare answers these itself. */
const RUNTIME_PATH = /^\/(cdn-cgi|__cf_local)(\/|$)/i;
/** Miniflare obeys `MF-` headers, and the Worker trusts `CF-` ones. The rest belong to one connection. */
const DROPPED_HEADER = /^(mf-|cf-|proxy-|(x-forwarded-for|x-real-ip|connection|keep-alive|upgrade|expect)$)/;
/** workerd joins the host and the path as text, so a host must not be able to carry a path. */
const PLAIN_HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

export interface Admitted {
  method?: string;
  path: string;
  headers: OutgoingHttpHeaders;
}

/** A request as the runtime may see it, or nothing if it is not for the game. */
export function admit({ method, url = "", headers, socket }: IncomingMessage): Admitted | undefined {
  const { host = "" } = headers;
  const target = url.startsWith("/") && PLAIN_HOST.test(host) ? URL.parse(`http://${host}${url}`) : null;
  if (!target || RUNTIME_PATH.test(target.pathname)) return undefined;
  const kept = Object.entries(headers).filter(([name]) => !DROPPED_HEADER.test(name));
  return {
    method,
    // The path that was checked, with its dots resolved, is the one sent on.
    path: target.pathname + target.search,
    headers: { ...Object.fromEntries(kept), "cf-connecting-ip": socket.remoteAddress ?? "unknown" },
  };
}
