// What a route reads from its request. Each reader throws the refusal for what it can't accept.

import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { dayOf, utcDate } from "../../games/ghotidle/calendar.ts";
import { screenLanguageOf } from "../../messages/say.ts";
import { LIMITS, TOKEN_PATTERN } from "../../protocol/limits.ts";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { describeIssue } from "../../protocol/schemas/describe.ts";
import { accepted, Refused, type RouteContext } from "./router.ts";

const LONGEST_DRAINED = 1024 * 1024;
const NO_TOKEN = refusal(401, "no-token", "This needs a token or key, sent as “Authorization: Bearer …”.");
const BAD_TOKEN = refusal(401, "bad-token", "A token is 22 to 128 letters, digits, dashes or underscores.");

/** The bearer secret as sent, whatever its form. */
export function bearerSecret(c: RouteContext): string | undefined {
  return c.req.header("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
}

/** The token that a socket offers as its subprotocol, since a browser can give a socket no other header. */
export function socketToken(c: RouteContext): string | undefined {
  const offered = c.req.header("Sec-WebSocket-Protocol") ?? "";
  return TOKEN_PATTERN.test(offered) ? offered : undefined;
}

export function optionalToken(c: RouteContext): string | undefined {
  if (c.req.header("Authorization") === undefined) return undefined;
  const token = bearerSecret(c) ?? "";
  if (!TOKEN_PATTERN.test(token)) throw new Refused(BAD_TOKEN);
  return token;
}

export function requiredToken(c: RouteContext): string {
  const token = optionalToken(c);
  if (token === undefined) throw new Refused(NO_TOKEN);
  return token;
}

/** The caller's local date, from `?date=`, or else UTC's. */
export function callerDate(c: RouteContext): string {
  const date = c.req.query("date");
  if (date === undefined) return utcDate(Date.now());
  accepted(dayOf(date));
  return date;
}

/** The number in the path's `:id`. Anything else there names nothing. */
export function numericId(c: RouteContext, unknown: Refusal): number {
  const id = c.req.param("id") ?? "";
  if (!/^\d{1,15}$/.test(id)) throw new Refused(unknown);
  return Number(id);
}

/** An oversized body is refused before any of it is parsed. */
export async function readBytes(c: RouteContext, maxSize: number, what: string): Promise<Uint8Array> {
  const onError = async (): Promise<never> => {
    // A connection that closes on an unread body is reset, and its sender may never see the refusal.
    if (Number(c.req.header("Content-Length")) <= LONGEST_DRAINED) await c.req.raw.body?.pipeTo(new WritableStream());
    throw new Refused(refusal(413, "too-large", `${what} can be ${maxSize / 1024} KB at most.`));
  };
  // Called here, not mounted, so that a route checks the caller's token first.
  await bodyLimit({ maxSize, onError })(c, async () => {});
  return new Uint8Array(await c.req.arrayBuffer());
}

/** No body at all reads as `{}`. */
export function parseJson<Schema extends v.GenericSchema>(bytes: Uint8Array, schema: Schema): v.InferOutput<Schema> {
  let json: unknown;
  try {
    json = bytes.length === 0 ? {} : JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refused(refusal(400, "bad-request", "The request's body is not valid JSON."));
  }
  // Valibot would take an array for an object with no fields.
  if (Array.isArray(json)) throw new Refused(refusal(400, "bad-request", "The request's body must be a JSON object."));
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (!parsed.success) throw new Refused(refusal(400, "bad-request", describeIssue(parsed.issues[0])));
  return parsed.output;
}

export async function readJson<Schema extends v.GenericSchema>(
  c: RouteContext,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  return parseJson(await readBytes(c, LIMITS.bodyBytes, "A request"), schema);
}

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

export function isUpgrade({ req }: RouteContext): boolean {
  return req.header("Upgrade")?.toLowerCase() === "websocket";
}

/** The language for a reply's messages. A page can't set a socket's headers, so its own choice comes in the query. */
export function languageOf({ req }: RouteContext): string {
  return screenLanguageOf(req.query("screenLanguage") ?? req.header("Accept-Language"));
}
