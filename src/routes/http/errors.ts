import type { ErrorHandler, Hono } from "hono";
import { routePath } from "hono/route";
import { causeOf, type Failure, failureOf } from "../../failures.ts";
import { logFailure } from "../../log.ts";
import { say } from "../../messages/say.ts";
import { type ErrorBody, type Refusal, refusal } from "../../protocol/refusal.ts";
import { isUpgrade, languageOf } from "./request.ts";
import { type App, Refused, type RouteContext } from "./router.ts";

const RETRY_AFTER_MS = [100, 400];
const TRY_AGAIN_LATER = 1013;

const retriesOf = new WeakMap<Request, number>();

function answer(c: RouteContext, reason: Refusal | Failure): Response {
  const { status, code } = reason;
  const message = say(reason.message, languageOf(c));
  return c.json({ error: { code, message, ...("details" in reason && reason.details) } } satisfies ErrorBody, status);
}

/** Opens a socket just long enough to report a failure, since a browser can't read why an upgrade failed. */
function answerSocket(c: RouteContext, { code, message, retryAfterMs }: Failure): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.send(JSON.stringify({ type: "error", code, message: say(message, languageOf(c)), retryAfterMs }));
  server.close(TRY_AGAIN_LATER, code);
  return new Response(null, { status: 101, webSocket: client });
}

export async function answerNotFound(c: RouteContext): Promise<Response> {
  if (/^\/api(\/|$)/.test(c.req.path)) return answer(c, refusal(404, "not-found", "There is nothing at this address."));
  const page = await c.env.ASSETS.fetch(new URL("/404", c.req.url));
  const headers = new Headers(page.headers);
  headers.set("Cache-Control", "no-store");
  return new Response(page.body, { status: 404, headers });
}

/** The one error handler. It takes the app so that it can run a request again. */
export function answerErrors(app: Hono<App>): ErrorHandler<App> {
  return async (error, c) => {
    if (error instanceof Refused) return answer(c, error.refusal);
    logFailure("request-failed", error, { method: c.req.method, route: routePath(c, -1) });

    const retries = retriesOf.get(c.req.raw) ?? 0;
    const waitMs = RETRY_AFTER_MS[retries];
    // Only a read is safe to repeat: any other call may have taken effect before it failed.
    if (causeOf(error) === "retryable" && c.req.method === "GET" && waitMs) {
      retriesOf.set(c.req.raw, retries + 1);
      await scheduler.wait(waitMs * (0.5 + Math.random()));
      return app.fetch(c.req.raw, c.env);
    }

    const failure = failureOf(error);
    if (isUpgrade(c)) return answerSocket(c, failure);
    if (failure.status === 503) c.header("Retry-After", String(Math.ceil(failure.retryAfterMs / 1000)));
    return answer(c, failure);
  };
}
