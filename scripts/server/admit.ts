import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { LIMITS } from "../../src/protocol/limits.ts";

/** Miniflare answers these itself. */
const RUNTIME_PATH = /^\/(cdn-cgi|__cf_local)(\/|$)/i;
/** Miniflare obeys `MF-` headers, and the Worker trusts `CF-` ones. */
const TRUSTED_HEADER = /^(mf-|cf-|x-forwarded-for$|x-real-ip$)/;
const CONNECTION_HEADER = /^(connection|keep-alive|upgrade|expect|content-length|transfer-encoding)$/;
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
  const kept = Object.entries(headers).filter(([name]) => !TRUSTED_HEADER.test(name) && !CONNECTION_HEADER.test(name));
  return {
    method,
    // The path that was checked, with its dots resolved, is the one sent on.
    path: target.pathname + target.search,
    headers: { ...Object.fromEntries(kept), "cf-connecting-ip": socket.remoteAddress ?? "unknown" },
  };
}

/**
 * Reads a body to its end, but keeps only one byte more than any route takes. The Worker refuses a larger one unread,
 * and workerd then hangs up: a browser that was still sending would show a network error, not the refusal.
 */
export async function readBody(request: IncomingMessage): Promise<Buffer> {
  const kept: Buffer[] = [];
  let bytesLeft = LIMITS.packBytes + 1;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if (bytesLeft > 0) kept.push(chunk.subarray(0, bytesLeft));
    bytesLeft -= chunk.length;
  }
  return Buffer.concat(kept);
}
