import { type Context, Hono, type TypedResponse } from "hono";
import type { Env } from "../../env.ts";
import { isRefusal, type Refusal } from "../../protocol/refusal.ts";

export type App = { Bindings: Env };
export type RouteContext = Context<App>;

/** Not strict, so that every route works with and without a closing slash. */
export function router(): Hono<App> {
  return new Hono<App>({ strict: false });
}

/** Carries a refusal out of a route, to the one error handler. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal) {
    super(reason.code);
    this.refusal = reason;
  }
}

/** The value that a rule or an object gave. Its refusal ends the request instead. */
export function accepted<T>(outcome: T): Exclude<T, Refusal> {
  if (isRefusal(outcome)) throw new Refused(outcome);
  return outcome as Exclude<T, Refusal>;
}

/** Replies with JSON that an object has written. A long reply is written there, where CPU time is plentiful. */
export function writtenJson<Reply>(c: RouteContext, json: string): Response & TypedResponse<Reply, 200, "json"> {
  const reply: Response = c.body(json, 200, { "Content-Type": "application/json" });
  return reply as Response & TypedResponse<Reply, 200, "json">;
}
