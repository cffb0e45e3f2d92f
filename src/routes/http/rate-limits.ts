import type { MiddlewareHandler } from "hono";
import { refusal } from "../../protocol/refusal.ts";
import { Refused } from "./errors.ts";
import type { App, RouteContext } from "./router.ts";

// The numbers are set in wrangler.toml.
function limitFor({ req, env }: RouteContext): { limiter: RateLimit; allowance: string } {
  if (req.method === "POST" && req.path === "/api/rooms") {
    return { limiter: env.NEW_ROOM_LIMIT, allowance: "60 new rooms" };
  }
  // Every reply about a code tells whether the room exists, so all of them count as look-ups.
  if (req.path.startsWith("/api/rooms/")) {
    return { limiter: env.ROOM_VISIT_LIMIT, allowance: "600 room look-ups and connections" };
  }
  return { limiter: env.OTHER_CALL_LIMIT, allowance: "1,200 calls" };
}

export const rateLimits: MiddlewareHandler<App> = async (c, next) => {
  if (c.env.RATE_LIMITS !== "off") {
    const { limiter, allowance } = limitFor(c);
    const { success } = await limiter.limit({ key: c.req.header("CF-Connecting-IP") ?? "unknown" });
    if (!success) {
      c.header("Retry-After", "60");
      const message = `One network may make ${allowance} a minute. Please wait a moment and try again.`;
      throw new Refused(refusal(429, "rate-limited", message));
    }
  }
  await next();
};
