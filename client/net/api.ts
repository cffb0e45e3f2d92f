import type { ErrorBody } from "../../src/protocol/refusal.ts";
import { LANGUAGE, t } from "../ui/text.ts";
import type { MethodOf, ReplyOf } from "./routes.ts";

const TIMEOUT_MS = 12_000;
const OFFLINE = { code: "offline", message: t("failure.offline") };
const OVER_QUOTA = { code: "over-quota", message: t("failure.allowanceUsedUp") };

/** Its message is fit to show. The code is `offline` when no proper reply came, and the call may be sent again. */
export class ApiError extends Error {
  readonly code: string;
  /** The reply's whole `error`. */
  readonly details: object;

  constructor(error: ErrorBody["error"]) {
    super(error.message);
    this.code = error.code;
    this.details = error;
  }
}

interface CallOptions {
  /** Sent as JSON, unless it is a Blob. */
  body?: unknown;
  token?: string | null;
}

/** Calls a route, whose reply is typed by the method and the path. Write the path in the call, as a string or a template. */
export function callApi<const Path extends string, Method extends MethodOf<Path>>(
  method: Method,
  path: Path,
  options?: CallOptions,
): Promise<ReplyOf<Method, Path>> {
  return api(method, path, options);
}

/** Sends a request to any path. Prefer `callApi`, which checks the path and knows the reply. */
export async function api<T>(method: string, path: string, { body, token }: CallOptions = {}): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": LANGUAGE };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body !== undefined)
    headers["Content-Type"] = body instanceof Blob ? "application/octet-stream" : "application/json";
  // A silent link never fails by itself.
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(path, { method, headers, body: sent, signal: abort.signal });
    const text = await response.text();
    // Once the day's requests are spent, Cloudflare answers in the Worker's place, with a page. Our own 429 is JSON.
    if (response.status === 429 && !response.headers.get("Content-Type")?.includes("json"))
      throw new ApiError(OVER_QUOTA);
    // A gateway or a proxy gives this when Tinsel itself did not answer.
    if (response.status === 502) throw new ApiError(OFFLINE);
    const reply: unknown = response.status === 204 ? undefined : JSON.parse(text);
    if (!response.ok) throw new ApiError((reply as Partial<ErrorBody>).error ?? OFFLINE);
    return reply as T;
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(OFFLINE);
  } finally {
    clearTimeout(timer);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : t("failure.unknown");
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

/** Whether nothing was wrong with the call itself, so that it may work later. */
export function isOutage(error: unknown): boolean {
  return (
    !(error instanceof ApiError) ||
    hasCode(error, "offline", "server-error", "rate-limited", "over-quota", "overloaded")
  );
}

const RESEND = { everyMs: 1000, forMs: 90_000 };

/** Sends a call again while its reply is lost or the server is restarting. The server must count a repeat once. */
export async function resending<T>(call: () => Promise<T>, onWaiting: () => void): Promise<T> {
  for (let waitedMs = 0; ; waitedMs += RESEND.everyMs) {
    try {
      return await call();
    } catch (error) {
      if (!hasCode(error, "offline") || waitedMs >= RESEND.forMs) throw error;
      onWaiting();
      await new Promise((resolve) => setTimeout(resolve, RESEND.everyMs));
    }
  }
}
