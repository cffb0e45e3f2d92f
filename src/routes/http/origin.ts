import type { RouteContext } from "./router.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A link to localhost is useless to a phone, so the local server's network address stands in for it. */
export function shareableOrigin({ req, env }: RouteContext): string {
  const { hostname, origin } = new URL(req.url);
  return (LOOPBACK.test(hostname) && env.LAN_ORIGIN) || origin;
}

/** Browsers let any page open a socket to any site, but always say which page. Other programs send no Origin. */
export function isFromOwnPage({ req }: RouteContext): boolean {
  const origin = req.header("Origin");
  return origin === undefined || URL.parse(origin)?.host === new URL(req.url).host;
}
