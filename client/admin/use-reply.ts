import { useEffect, useState } from "preact/hooks";
import { ApiError, messageOf } from "../net/api.ts";

export interface Reply<T> {
  /** The last that arrived. It stays while the next is on its way, so that the page does not flicker. */
  value?: T;
  problem?: string;
  isPending: boolean;
  canRetry?: boolean;
  retry: () => void;
}

/** Asks again whenever `question` changes, after `delayMs` of quiet. A reply to an earlier question is dropped. */
export function useReply<T>(question: string, ask: () => Promise<T>, delayMs = 0): Reply<T> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ asked?: string; value?: T; problem?: string; canRetry?: boolean }>({});
  const asked = `${attempt} ${question}`;

  useEffect(() => {
    let isWanted = true;
    const fail = (error: unknown): void => {
      const canRetry = !(error instanceof ApiError) || ["offline", "server-error", "rate-limited"].includes(error.code);
      if (isWanted)
        setLast(({ value }) => ({ asked, problem: messageOf(error), canRetry, value: canRetry ? value : undefined }));
    };
    const timer = setTimeout(() => ask().then((value) => isWanted && setLast({ asked, value }), fail), delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  return { ...last, isPending: last.asked !== asked, retry: () => setAttempt(attempt + 1) };
}
