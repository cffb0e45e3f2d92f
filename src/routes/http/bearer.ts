import { TOKEN_PATTERN } from "../../protocol/limits.ts";
import { refusal } from "../../protocol/refusal.ts";
import { Refused } from "./errors.ts";
import type { RouteContext } from "./router.ts";

const NO_TOKEN = refusal(401, "no-token", "This needs a token or key, sent as “Authorization: Bearer …”.");
const BAD_TOKEN = refusal(401, "bad-token", "A token is 22 to 128 letters, digits, dashes or underscores.");

/** The bearer secret as sent, whatever its form. */
export function bearerSecret(c: RouteContext): string | undefined {
  return c.req.header("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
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
