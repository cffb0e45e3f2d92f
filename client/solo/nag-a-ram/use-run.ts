import { useEffect, useState } from "preact/hooks";
import type { NextWordRequest, Run } from "../../../src/protocol/nag-a-ram.ts";
import { callApi, hasCode, messageOf } from "../../net/api.ts";
import { serverNow, syncClock } from "../../net/clock.ts";
import { existingProfileToken, postToProfile, profileToken } from "../../storage/profile-token.ts";

/** A server that has answered with a failure is not helped by being asked again at once. */
const RETRY_MS = { offline: 3000, refused: 60_000 };
/** Refusals that mean the run has moved on in another tab. */
const STALE_CODES = ["cooldown", "unknown-puzzle"];

export interface RunControls {
  run: Run | null;
  /** Why the run could not be brought up to date. It is tried again by itself. */
  error: string | null;
  refresh(): Promise<void>;
  next(request: NextWordRequest): Promise<void>;
  answer(puzzleId: string, answer: string): Promise<void>;
}

/** The server holds the run. The page only shows it, and asks again whenever it may have changed. */
export function useRun(): RunControls {
  const [run, setRun] = useState<Run | null>(null);
  const [failure, setFailure] = useState<{ message: string; retryMs: number } | null>(null);

  function accept(fresh: Run): void {
    syncClock(fresh.now);
    setFailure(null);
    // Replies can overtake each other.
    setRun((held) => (held && held.now > fresh.now ? { ...held } : fresh));
  }

  async function refresh(): Promise<void> {
    try {
      accept(await callApi("GET", "/api/nag-a-ram/run", { token: profileToken() }));
    } catch (error) {
      setFailure({ message: messageOf(error), retryMs: RETRY_MS[hasCode(error, "offline") ? "offline" : "refused"] });
    }
  }

  async function follow(write: Promise<Run>): Promise<void> {
    try {
      accept(await write);
    } catch (error) {
      if (!hasCode(error, ...STALE_CODES)) throw error;
      await refresh();
    }
  }

  useEffect(() => {
    const catchUp = (): void => void (document.hidden || refresh());
    const events = ["visibilitychange", "focus", "online"];
    for (const name of events) addEventListener(name, catchUp);
    void refresh();
    return () => {
      for (const name of events) removeEventListener(name, catchUp);
    };
  }, [existingProfileToken()]);

  useEffect(() => {
    const dueAt = failure ? serverNow() + failure.retryMs : (run?.puzzle?.endsAt ?? run?.cooldownEndsAt);
    if (!dueAt) return;
    const timer = setTimeout(refresh, dueAt - serverNow());
    return () => clearTimeout(timer);
  }, [run, failure]);

  return {
    run,
    error: failure?.message ?? null,
    refresh,
    next: (request) => follow(postToProfile("/api/nag-a-ram/next", request)),
    answer: (puzzleId, answer) =>
      follow(postToProfile("/api/nag-a-ram/answer", { puzzleId, answer }).then((reply) => reply.run)),
  };
}
