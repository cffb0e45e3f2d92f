import type { Catalog } from "./catalog/catalog.ts";
import type { Leaderboard } from "./leaderboard/leaderboard.ts";
import type { League } from "./league/league.ts";
import type { ListReader } from "./lists/reader.ts";
import type { Profile } from "./profile/profile.ts";
import type { GameRoom } from "./room/game-room.ts";

export interface Env {
  ROOMS: DurableObjectNamespace<GameRoom>;
  PROFILES: DurableObjectNamespace<Profile>;
  CATALOG: DurableObjectNamespace<Catalog>;
  LEADERBOARDS: DurableObjectNamespace<Leaderboard>;
  LEAGUES: DurableObjectNamespace<League>;
  LIST_READERS: DurableObjectNamespace<ListReader>;
  NEW_ROOM_LIMIT: RateLimit;
  ROOM_VISIT_LIMIT: RateLimit;
  OTHER_CALL_LIMIT: RateLimit;
  TOKEN_LIMIT: RateLimit;
  KNOWN_TOKENS_LIMIT: RateLimit;
  ASSETS: Fetcher;
  ADMIN_KEY?: string;
  /** "off" lifts the limits on calls, for benchmarks. */
  RATE_LIMITS?: string;
  /** Set by the local server: its address on the home network, for links made on localhost. */
  LAN_ORIGIN?: string;
}

/** An object's methods as a caller sees them. Cloudflare's own type for a stub turns the tuples in a reply into arrays. */
export type Remote<Target> = {
  [Name in keyof Target]: Target[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};
