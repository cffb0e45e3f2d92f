import type { JSX } from "preact";
import type { Session, Verdict } from "../session.ts";

const ENCOURAGING = ["other-word", "close", "homophone"];

export function verdictIn(session: Session, roundId: string): Verdict | null {
  return session.verdict.value?.roundId === roundId ? session.verdict.value : null;
}

export function isPendingIn(session: Session, roundId: string): boolean {
  return session.pending.value?.roundId === roundId;
}

interface VerdictLineProps {
  session: Session;
  roundId: string;
  /** Said in place of the last verdict, about an answer that was not worth sending. */
  remark?: string;
}

export function VerdictLine({ session, roundId, remark }: VerdictLineProps): JSX.Element {
  const verdict = remark ? null : verdictIn(session, roundId);
  const waiting = session.linked.value ? "Checking…" : "Your answer will go as soon as you’re back.";
  const tone = verdict && !verdict.correct && (ENCOURAGING.includes(verdict.reason ?? "") ? "near" : "wrong");
  return (
    <p class={`verdict-line ${tone || ""}`} role="status">
      {isPendingIn(session, roundId) ? waiting : (remark ?? verdict?.message)}
    </p>
  );
}
