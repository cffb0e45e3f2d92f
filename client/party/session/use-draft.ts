import { useEffect, useRef, useState } from "preact/hooks";
import { isRecord, slot } from "../../storage/slot.ts";
import type { Session } from "./session.ts";

/** Five drafts a second at most, which leaves room for other commands within the room's limit. */
const GAP_MS = 200;

/** The round, and its stage, that a draft is for. */
interface Place {
  roundId: string;
  stageNumber?: number;
}

interface Draft extends Place {
  playerId?: string;
  answer: string;
}

function isDraft(value: unknown): value is Draft {
  return isRecord(value) && typeof value.roundId === "string" && typeof value.answer === "string";
}

/**
 * Holds what a player has typed or built so far, like `useState("")`, and starts afresh for each round or stage.
 * The tab keeps it through a reload. The room is sent it too, and hands it in if the stage ends first.
 */
export function useDraft(session: Session, { roundId, stageNumber }: Place): [string, (answer: string) => void] {
  const saved = slot("sessionStorage", `draft.${session.code}`, isDraft);
  const [kept, keep] = useState(saved.read);
  const sentAt = useRef(Number.NEGATIVE_INFINITY);
  const playerId = session.state.joined.value?.playerId;
  const isCurrent = kept?.roundId === roundId && kept.stageNumber === stageNumber && kept.playerId === playerId;
  const answer = isCurrent ? kept.answer : undefined;
  const canSend = session.connected.value && !session.state.room.value?.paused;

  useEffect(() => {
    if (answer === undefined || !canSend) return;
    const send = (): void => {
      sentAt.current = performance.now();
      session.tell({ type: "draft", roundId, stageNumber, answer });
    };
    const timer = setTimeout(send, Math.max(0, sentAt.current + GAP_MS - performance.now()));
    return () => clearTimeout(timer);
  }, [answer, roundId, stageNumber, canSend]);

  function change(next: string): void {
    const draft = { playerId, roundId, stageNumber, answer: next };
    saved.write(draft);
    keep(draft);
  }

  return [answer ?? "", change];
}
