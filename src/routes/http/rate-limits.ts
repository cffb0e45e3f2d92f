// The limits on calls. A call counts against its address and, if it sends one, its token. Once an address has spent
// its allowance, a token that its room or profile knows still gets through, so one pupil can't shut out a class.

import type { MiddlewareHandler } from "hono";
import { logFailure } from "../../log.ts";
import { profileOf } from "../../profile/profile.ts";
import { bareCard } from "../../protocol/class.ts";
import { LIMITS, TOKEN_PATTERN } from "../../protocol/limits.ts";
import { refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import { readCode } from "../../room/code.ts";
import { hashSecret } from "../../secrets.ts";
import { bearerSecret, isUpgrade, socketToken } from "./request.ts";
import { type App, Refused, type RouteContext } from "./router.ts";

// The numbers are set in wrangler.toml. Cloudflare's counts are approximate.
const MESSAGES = {
  NEW_ROOM_LIMIT: text("limit.newRooms"),
  ROOM_VISIT_LIMIT: text("limit.roomVisits"),
  OTHER_CALL_LIMIT: text("limit.calls"),
  TOKEN_LIMIT: text("limit.onePlayer"),
  KNOWN_TOKENS_LIMIT: text("limit.allPlayers"),
};
/** The statuses with which homework refuses a wrong code or link. */
const WRONG_CODE_OR_LINK = [401, 403, 404];
const MINUTE_MS = 60_000;

type Limit = keyof typeof MESSAGES;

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

  return new Refused(refusal(429, "rate-limited", MESSAGES[limit]));
}

/** How a call is counted. */
interface Account {
  limit: Limit;
  /** Homework has a count of its own, so that a class at work leaves the allowance for solo play alone. */
  isHomework?: boolean;
  /** What the caller sent as their own token or card. Nothing has vouched for it yet. */
  token?: string;
  /** The room that can vouch for the token. With none, the token's profile can. */
  typedCode?: string;
}

type Peeked = { pupil?: { token?: unknown; card?: unknown }; roomToken?: unknown } | null;

function asToken(sent: unknown): string | undefined {
  return typeof sent === "string" && TOKEN_PATTERN.test(sent) ? sent : undefined;
}

/** A small JSON body, read from a copy. Refusing a bad one is left to its route. */
async function peekAtBody({ req }: RouteContext): Promise<Peeked> {
  if (!(Number(req.header("Content-Length")) <= LIMITS.bodyBytes)) return null;
  return req.raw
    .clone()
    .json<object>()
    .catch(() => null);
}

async function accountOf(c: RouteContext): Promise<Account> {
  const { method, path } = c.req;
  if (method === "POST" && path === "/api/rooms") return { limit: "NEW_ROOM_LIMIT" };
  const [, typedCode, action] = /^\/api\/rooms\/([^/]*)(.*)/.exec(path) ?? [];
  if (typedCode === undefined) return { limit: "OTHER_CALL_LIMIT", token: asToken(bearerSecret(c)) };
  // A homework call's bearer is the link, which the whole class shares.
  if (action === "/homework") {
    const { card, token } = (await peekAtBody(c))?.pupil ?? {};
    const own = typeof card === "string" ? bareCard(card) : asToken(token);
    return { limit: "OTHER_CALL_LIMIT", isHomework: true, typedCode, token: own };
  }
  if (action === "/ws" && isUpgrade(c)) return { limit: "ROOM_VISIT_LIMIT", typedCode, token: asToken(socketToken(c)) };
  const token = method === "POST" && action === "/league" ? (await peekAtBody(c))?.roomToken : bearerSecret(c);
  return { limit: "ROOM_VISIT_LIMIT", typedCode, token: asToken(token) };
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
  const { limit, isHomework = false, token, typedCode } = await accountOf(c);

  // The token comes first, so that a device stuck in a loop stops drawing on its address's allowance. Its sockets are
  // counted apart, so that it can still reconnect.
  if (token && !(await isWithin(c, "TOKEN_LIMIT", hashSecret(`limit ${isUpgrade(c)} ${token}`))))
    throw tooMany(c, "TOKEN_LIMIT");
  if (await isWithin(c, limit, isHomework ? `${address} homework` : address)) {
    await next();
    // Every way of trying a code shares one count. Homework with the right link is no guess, so only a refusal counts.
    const isGuess = isHomework && WRONG_CODE_OR_LINK.includes(c.res.status);
    if (isGuess && !(await isWithin(c, "ROOM_VISIT_LIMIT", address))) throw tooMany(c, "ROOM_VISIT_LIMIT");
    return;
  }

  // Only now is an object asked, so an ordinary call costs no second request.
  if (!token || !(await isKnown(c, token, typedCode))) throw tooMany(c, limit);
  // Anyone can make profiles and seats, so what they add up to has a limit too: for each room, and for solo play.
  const scope = hashSecret(`${address} ${readCode(typedCode ?? "")}`);
  if (!(await isWithin(c, "KNOWN_TOKENS_LIMIT", scope))) throw tooMany(c, "KNOWN_TOKENS_LIMIT");
  await next();
};
