import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Name } from "./chip.tsx";
import type { Session } from "./session.ts";
import "./alerts.css";

const PROBLEM_MS = 6000;

/** What floats above any screen: a lost link, a refused command, someone asking for their seat back. */
export function Alerts({ session }: { session: Session }): JSX.Element {
  const problem = session.problem.value;
  const claimed = session.isHost.value ? session.state.room.value?.players.find((player) => player.claimed) : undefined;

  useEffect(() => {
    const timer = setTimeout(() => {
      session.problem.value = null;
    }, PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  const answer = (allow: boolean): void =>
    claimed && session.send({ type: "answer-claim", playerId: claimed.id, allow });
  return (
    <div class="alerts" role="status">
      {!session.linked.value && <p class="alert quiet">Reconnecting…</p>}
      {problem && <p class="alert">{problem.message}</p>}
      {claimed && (
        <div class="alert row centered">
          <p>
            Someone says they are <Name player={claimed} />, on another device.
          </p>
          <button type="button" class="button small primary" onClick={() => answer(true)}>
            Give them the seat
          </button>
          <button type="button" class="button small" onClick={() => answer(false)}>
            No
          </button>
        </div>
      )}
    </div>
  );
}
