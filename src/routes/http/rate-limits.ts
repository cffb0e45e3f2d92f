// The limits on calls. A call counts against its address and, if it sends one, its token. Once an address has spent
// its allowance, a token that its room or profile knows still gets through, so one pupil can't shut out a class.
import type { MiddlewareHandler } from "hono";
import { logFailure } from "../../log.ts";
import { profileOf } from "../../profile/profile.ts";
import { LIMITS, TOKEN_PATTERN } from "../../protocol/limits.ts";
import { refusal } from "../../protocol/refusal.ts";
import { readCode } from "../../room/code.ts";
import { hashSecret } from "../../secrets.ts";
import { bearerSecret, isUpgrade, socketToken } from "./request.ts";
import { type App, Refused, type RouteContext } from "./router.ts";

// The numbers are set in wrangler.toml. Cloudflare's counts are approximate.
const ALLOWANCES = {
  NEW_ROOM_LIMIT: "One network may make about 60 new rooms",
  ROOM_VISIT_LIMIT: "One network may make about 600 room look-ups, and as many connections,",
  OTHER_CALL_LIMIT: "One network may make about 1,200 calls",
  TOKEN_LIMIT: "One player may make about 600 calls",
  KNOWN_TOKENS_LIMIT: "The players on one network may make about 12,000 calls",
};
const MINUTE_MS = 60_000;

type Limit = keyof typeof ALLOWANCES;

let limiterFailedAt = 0;

/** Counts a call, and tells whether it is allowed. A broken limiter allows it: the games matter more than the count. */
async function isWithin(c: RouteContext, limit: Limit, key: string): Promise<boolean> {
  try {
    return (await c.env[limit].limit({ key })).success;
  } catch (error) {
    if (Math.abs(Date.now() - limiterFailedAt) < MINUTE_MS) return true;
    limiterFailedAt = Date.now();
    logFailure("rate-limiter-failed", error, { limit });
    return true;
  }
}

function tooMany(c: RouteContext, limit: Limit): Refused {
  c.header("Retry-After", "60");
  const message = `${ALLOWANCES[limit]} a minute. Please wait a moment and try again.`;
  return new Refused(refusal(429, "rate-limited", message));
}

/** How a call is counted. */
interface Account {
  limit: Limit;
  /** Calls of different kinds are counted apart, so that look-ups never keep a player from reconnecting. */
  kind: string;
  /** What the caller sent as their own token, unchecked. */
  token?: unknown;
  /** The room that can vouch for the token. With none, the token's profile can. */
  typedCode?: string;
}

/** A small JSON body, read from a copy. Refusing a bad one is left to its route. */
async function peekAtBody({ req }: RouteContext): Promise<{ pupil?: { token?: unknown }; roomToken?: unknown } | null> {
  if (!(Number(req.header("Content-Length")) <= LIMITS.bodyBytes)) return null;
  return req.raw
    .clone()
    .json<object>()
    .catch(() => null);
}

async function accountOf(c: RouteContext): Promise<Account> {
  const { method, path } = c.req;
  if (method === "POST" && path === "/api/rooms") return { limit: "NEW_ROOM_LIMIT", kind: "" };
  const [, typedCode, action] = /^\/api\/rooms\/([^/]*)(.*)/.exec(path) ?? [];
  if (typedCode === undefined) return { limit: "OTHER_CALL_LIMIT", kind: "", token: bearerSecret(c) };
  // A homework call's bearer is the link, which the whole class shares.
  if (action === "/homework")
    return { limit: "OTHER_CALL_LIMIT", kind: "homework", typedCode, token: (await peekAtBody(c))?.pupil?.token };
  if (action === "/ws" && isUpgrade(c))
    return { limit: "ROOM_VISIT_LIMIT", kind: "socket", typedCode, token: socketToken(c) };
  const token = method === "POST" && action === "/league" ? (await peekAtBody(c))?.roomToken : bearerSecret(c);
  return { limit: "ROOM_VISIT_LIMIT", kind: "", typedCode, token };
}

/** Whether the room or the profile knows a token. An object that fails vouches for nobody, so it gives no code away. */
async function isKnown(c: RouteContext, token: string, typedCode?: string): Promise<boolean> {
  try {
    if (typedCode === undefined) return await profileOf(c.env, token).exists();
    const code = readCode(typedCode);
    return code !== undefined && (await c.env.ROOMS.getByName(code).knowsSecret(hashSecret(token)));
  } catch {
    return false;
  }
}

export const rateLimits: MiddlewareHandler<App> = async (c, next) => {
  if (c.env.RATE_LIMITS === "off") return next();
  const address = c.req.header("CF-Connecting-IP") ?? "unknown";
  const { limit, kind, token: sent, typedCode } = await accountOf(c);
  const token = typeof sent === "string" && TOKEN_PATTERN.test(sent) ? sent : undefined;

  // The token comes first, so that a device stuck in a loop stops drawing on its address's allowance.
  if (token && !(await isWithin(c, "TOKEN_LIMIT", hashSecret(`limit ${kind} ${token}`))))
    throw tooMany(c, "TOKEN_LIMIT");
  if (await isWithin(c, limit, `${address} ${kind}`)) return next();

  // Only now is an object asked, so an ordinary call costs no second request.
  if (!token || !(await isKnown(c, token, typedCode))) throw tooMany(c, limit);
  // Anyone can make profiles and seats, so what they add up to has a limit too: for each room, and for solo play.
  const scope = hashSecret(`${address} ${readCode(typedCode ?? "")}`);
  if (!(await isWithin(c, "KNOWN_TOKENS_LIMIT", scope))) throw tooMany(c, "KNOWN_TOKENS_LIMIT");
  await next();
};
