import { type Context, Hono } from "hono";
import type { Env } from "../../env.ts";

export type App = { Bindings: Env };
export type RouteContext = Context<App>;

/** Not strict, so that every route works with and without a closing slash. */
export function router(): Hono<App> {
  return new Hono<App>({ strict: false });
}
