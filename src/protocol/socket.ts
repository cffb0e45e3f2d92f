export const PROTOCOL_VERSION = 1;

export const PING = "ping";
export const PONG = "pong";
export const PING_EVERY_MS = 5000;

export const REACTIONS = ["laugh", "love", "wow", "clap", "think", "party"] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A client does not reconnect after a code from here up. */
export const FIRST_FINAL_CLOSE_CODE = 4000;

/** Each close comes after an `error` message whose code is the name here. */
export const CLOSE_CODES = {
  "no-join": 1008,
  flooding: 1008,
  "gone-quiet": 1013,
  replaced: 4000,
  removed: 4001,
  "room-not-found": 4002,
  outdated: 4003,
  left: 4004,
  "claim-refused": 4005,
  displaced: 4006,
  "key-replaced": 4007,
} as const;

export type CloseReason = keyof typeof CLOSE_CODES;
