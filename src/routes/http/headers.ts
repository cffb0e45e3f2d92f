import type { MiddlewareHandler } from "hono";
import type { App } from "./router.ts";

const API_HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

/** Pages get theirs from `_headers`, which does not cover the Worker's replies. */
export const securityHeaders: MiddlewareHandler<App> = async (c, next) => {
  await next();
  // An upgrade comes from an object, so its headers are immutable, and it has no content to protect.
  if (c.res.status === 101) return;
  for (const [name, value] of Object.entries(API_HEADERS)) c.header(name, value);
};
