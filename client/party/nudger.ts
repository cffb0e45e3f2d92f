import { serverNow } from "../net/clock.ts";

const OVERDUE_MS = 1200;
const SHORTEST_QUIET_MS = 8000;

/**
 * Asks a quiet room to catch up: its alarm may be late, and it sets none just to notice a phone that went silent in
 * the lobby. The gaps grow with the quiet, so a room left open all day still sleeps.
 */
export class Nudger {
  readonly #nudge: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(nudge: () => void) {
    this.#nudge = nudge;
  }

  /** Call on any news from the room. */
  restart(endsAt: number | null, quietMs = 0): void {
    this.stop();
    const untilOverdueMs = endsAt === null ? Number.POSITIVE_INFINITY : Math.max(0, endsAt - serverNow()) + OVERDUE_MS;
    const waitMs = Math.min(untilOverdueMs, Math.max(SHORTEST_QUIET_MS, quietMs / 2));
    this.#timer = setTimeout(() => {
      this.#nudge();
      this.restart(endsAt, quietMs + waitMs);
    }, waitMs);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
