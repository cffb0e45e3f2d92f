import { TOKEN_PATTERN } from "../../src/protocol/limits.ts";
import { api, hasCode } from "../net/api.ts";
import type { MethodOf, ReplyOf } from "../net/routes.ts";
import { isBoolean } from "./slot.ts";
import { stored } from "./stored.ts";

/** People read and type this token as their recovery code. So: no look-alikes, no capitals, and no vowels to spell with. */
const ALPHABET = "bdhjmpqrtvwz2679";

/** 128 random bits. */
function newProfileToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** A code of ours as it was made, if this is one with capitals or dashes added. */
export function asOwnToken(code: string): string | null {
  const plain = code.toLowerCase().replace(/[^a-z\d]/g, "");
  return new RegExp(`^[${ALPHABET}]{32}$`).test(plain) ? plain : null;
}

export function isToken(value: unknown): value is string {
  return typeof value === "string" && TOKEN_PATTERN.test(value);
}

const token = stored<string | null>("profile", isToken, null);
/** Whether the server has been seen to hold that profile. If it then does not, the profile has been erased. */
const isMade = stored("profile-made", isBoolean, false);

/** This device's token, or null if it has played nothing. A component that calls this follows other tabs. */
export function existingProfileToken(): string | null {
  return token.value;
}

/** This device's token for a write, which is made the first time. */
export function profileToken(): string {
  token.value ??= newProfileToken();
  return token.value;
}

/** Opens another profile on this device, or none. */
export function replaceProfileToken(next: string | null): void {
  token.value = next;
  isMade.value = next !== null;
}

export function noteProfileExists(): void {
  isMade.value = true;
}

/** Sends a write that makes the profile if need be. An erased profile's code is dropped, and play goes on under a new one. */
export async function postToProfile<const Path extends string>(
  path: Path & ("POST" extends MethodOf<Path> ? unknown : never),
  body: unknown,
): Promise<ReplyOf<"POST", Path>> {
  const used = profileToken();
  const query = isMade.value ? "?existing=1" : "";
  try {
    const reply = await api<ReplyOf<"POST", Path>>("POST", path + query, { body, token: used });
    if (token.value === used) noteProfileExists();
    return reply;
  } catch (error) {
    if (!hasCode(error, "erased")) throw error;
    if (token.value === used) replaceProfileToken(null);
    return postToProfile<Path>(path, body);
  }
}
