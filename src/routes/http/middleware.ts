import { timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { ADMIN_KEY_MIN_LENGTH } from "../../protocol/admin.ts";
import { refusal } from "../../protocol/refusal.ts";
import { hashSecret } from "../../secrets.ts";
import { bearerSecret, socketToken } from "./request.ts";
import { type App, Refused } from "./router.ts";

const apiHeaders = secureHeaders({
  contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  strictTransportSecurity: "max-age=31536000",
  xFrameOptions: "DENY",
});

/** Pages get theirs from `_headers`, which does not cover the Worker's replies. */
export const securityHeaders: MiddlewareHandler<App> = async (c, next) => {
  await next();
  // An upgrade comes from an object, so its headers are immutable, and it has no content to protect.
  if (c.res.status === 101) return;
  c.header("Cache-Control", "no-store");
  await apiHeaders(c, async () => {});
};

/** Accepts the token that a socket offered as its subprotocol. A browser drops a socket whose offer goes unanswered. */
export const acceptSocketToken: MiddlewareHandler<App> = async (c, next) => {
  await next();
  const token = socketToken(c);
  if (!token || c.res.status !== 101) return;
  const { webSocket } = c.res;
  // Cleared first, or Hono would copy the old reply's headers into a reply with no socket.
  c.res = undefined;
  c.res = new Response(null, { status: 101, webSocket, headers: { "Sec-WebSocket-Protocol": token } });
};

const ADMIN_OFF = refusal(
  403,
  "admin-off",
  `This site has no admin key. Set ADMIN_KEY to ${ADMIN_KEY_MIN_LENGTH} characters or more, and start it again.`,
);
const WRONG_KEY = refusal(401, "wrong-key", "That is not this site's admin key.");

/** Hashes are of one length, so the time taken tells nothing of the key, not even how long it is. */
function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(one)), Buffer.from(hashSecret(other)));
}

export const requireAdminKey: MiddlewareHandler<App> = async (c, next) => {
  // A key piped in from a file ends in a newline, which no header can carry.
  const key = c.env.ADMIN_KEY?.trim() ?? "";
  if (key.length < ADMIN_KEY_MIN_LENGTH) throw new Refused(ADMIN_OFF);
  if (!isSameSecret(bearerSecret(c) ?? "", key)) throw new Refused(WRONG_KEY);
  await next();
};
