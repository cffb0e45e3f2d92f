import type { Random } from "../games/random.ts";

export type Identity =
  | { role: "guest" }
  | { role: "tv"; tvId: string; hasKey: boolean }
  | { role: "player"; playerId: string; tokenHash: string; claiming: boolean };

/** A socket, as the rules see it. */
export interface Link {
  /** Higher for a socket that was opened later. */
  serial: number;
  openedAt: number;
  heardAt: number;
  /** True only during the event that reports the close. */
  closed: boolean;
  identity: Identity;
}

/** All that a rule may know beyond the room's state. */
export interface Scene {
  now: number;
  random: Random;
  links: readonly Link[];
}
