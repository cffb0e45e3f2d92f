import type { Env } from "../env.ts";
import { hashSecret } from "../secrets.ts";
import type { Profile } from "./profile.ts";

/** A profile's name is its token's hash, so the token itself is stored nowhere. */
export function profileOf(env: Env, token: string): DurableObjectStub<Profile> {
  return env.PROFILES.getByName(hashSecret(token));
}

/** The id under which a profile's results stand on a board. */
export function playerIdOf(env: Env, token: string): string {
  return env.PROFILES.idFromName(hashSecret(token)).toString();
}
