import { createHash, randomBytes } from "node:crypto";

export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

/** Tokens and keys are stored and compared only in this form. Synchronous, so an object's event needs no await. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}
