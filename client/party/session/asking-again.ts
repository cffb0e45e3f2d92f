import type { ErrorMessage } from "../../../src/protocol/messages.ts";
import type { Join } from "../../../src/protocol/schemas/commands.ts";

/** A phone that has died counts as here for up to 20 s, so its seat is asked for a little longer than that. */
const OLD_PHONE = { everyMs: 2000, forMs: 25_000 };
/** A page that is left waiting slows down, so that it does not spend the site's daily requests. */
const REMOVAL = { everyMs: 3000, forMs: 300_000, thenEveryMs: 30_000 };

/** How long to wait before sending a refused join again. It is undefined if waiting can't change the answer. */
export function waitBeforeAskingAgain({ code }: ErrorMessage, join: Join, waitedMs: number): number | undefined {
  // The key always gets in, so asking with it would undo the removal.
  if (code === "removed" && !join.hostKey) return waitedMs < REMOVAL.forMs ? REMOVAL.everyMs : REMOVAL.thenEveryMs;
  const wantsSeat = code === "name-taken" && join.role === "player" && join.reclaim;
  return wantsSeat && waitedMs < OLD_PHONE.forMs ? OLD_PHONE.everyMs : undefined;
}
