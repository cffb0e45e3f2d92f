import { useState } from "preact/hooks";
import { messageOf } from "./api.ts";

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
