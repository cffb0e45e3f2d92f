import { useEffect, useState } from "preact/hooks";
import { api, messageOf } from "../net/api.ts";
import type { Session } from "./session.ts";

interface LazyOptions {
  /** Fetches it ahead of need. A failure then disturbs nobody. */
  soon?: boolean;
  wanted: boolean;
  /** It can't be shown: close whatever asked for it. */
  onFail(): void;
}

/** A module that few players need, fetched apart, so that it costs the others nothing. */
export function useLazy<Module extends object>(
  session: Session,
  load: () => Promise<Module>,
  { soon = false, wanted, onFail }: LazyOptions,
): Module | null {
  const [outcome, setOutcome] = useState<Module | "failed" | null>(null);

  useEffect(() => {
    if (outcome === null && (soon || wanted)) load().then(setOutcome, () => setOutcome("failed"));
  }, [soon, wanted]);

  // A browser may remember a failed import, and after a deploy the script is gone, so only a reload helps. Each takes
  // a press, so they can't loop. With no connection, one would swap the game for the browser's error page.
  useEffect(() => {
    if (!wanted || outcome !== "failed") return;
    onFail();
    api("GET", `/api/rooms/${session.code}`).then(
      () => location.reload(),
      (error) => session.complain(messageOf(error)),
    );
  }, [wanted, outcome]);

  return wanted && outcome !== "failed" ? outcome : null;
}
