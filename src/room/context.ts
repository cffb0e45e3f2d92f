// What a rule is told beside the room's state: the time, randomness, and the sockets as data.
import type { Random } from "../games/random.ts";
import type { Effect } from "../modes/mode.ts";

export type Identity =
  | { role: "guest" }
  | { role: "tv"; tvId: string; hasKey: boolean }
  | { role: "player"; playerId: string; tokenHash: string; claiming: boolean };

/** What a player has typed so far. It rides on their socket, so that typing writes nothing. */
export interface Draft {
  roundId: string;
  stageNumber?: number;
  wordNumber?: number;
  answer: string;
}

/** A socket, as the rules see it. */
export interface SocketInfo {
  /** Counts the sockets in the order in which they were opened. */
  serial: number;
  openedAt: number;
  /** When it last sent a message or a ping. */
  heardAt: number;
  /** When it last sent a message. */
  spokeAt: number;
  draft?: Draft;
  /** True while its page says that nobody has touched it for a while. */
  isIdle?: boolean;
  /** True only during the event that reports the close. */
  closed: boolean;
  identity: Identity;
}

/** All that a rule may know beyond the room's state. */
export interface RuleContext {
  now: number;
  random: Random;
  sockets: readonly SocketInfo[];
}

/** The context of a rule that can end a round. What it emits is stored with the room, in one transaction. */
export interface StepContext extends RuleContext {
  emit(effect: Effect): void;
}
