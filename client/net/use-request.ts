import { useEffect, useState } from "preact/hooks";
import { isOutage, messageOf } from "./api.ts";

export interface Request {
  busy: boolean;
  /** Why the last try failed, fit to show. */
  error: string | null;
  /** Does nothing while an earlier task is under way, so a double tap sends once. */
  send(task: () => Promise<unknown>): Promise<void>;
  /** `send` as the handler of a form or its button. */
  submit(task: () => Promise<unknown>): (event: Event) => void;
}

export function useRequest(): Request {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function send(task: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError(null);
    try {
      await task();
    } catch (failure) {
      setError(messageOf(failure));
    } finally {
      setBusy(false);
    }
  }

  const submit: Request["submit"] = (task) => (event) => {
    event.preventDefault();
    void send(task);
  };

  return { busy, error, send, submit };
}

export interface Reply<T> {
  /** The last that arrived. It stays while the next is on its way, so that the page does not flicker. */
  value?: T;
  problem?: string;
  isPending: boolean;
  canRetry?: boolean;

  retry(): void;
  /** Changes the value on this device. */
  update(change: (value: T) => T): void;
}

/** Asks again whenever `question` changes, after `delayMs` of quiet. A reply to an earlier question is dropped. */
export function useReply<T>(question: string, ask: () => Promise<T>, delayMs = 0): Reply<T> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<Partial<Reply<T>> & { asked?: string }>({});
  const asked = `${attempt} ${question}`;

  useEffect(() => {
    let isWanted = true;
    const fail = (error: unknown): void => {
      const canRetry = isOutage(error);
      if (isWanted)
        setLast(({ value }) => ({
          asked,
          problem: messageOf(error),
          canRetry,

          value: canRetry ? value : undefined,
        }));
    };
    const timer = setTimeout(() => ask().then((value) => isWanted && setLast({ asked, value }), fail), delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  const update = (change: (value: T) => T): void =>
    setLast((old) => ({ ...old, value: old.value && change(old.value) }));
  return { ...last, isPending: last.asked !== asked, retry: () => setAttempt((count) => count + 1), update };
}
