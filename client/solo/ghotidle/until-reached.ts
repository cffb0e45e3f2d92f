import { ApiError } from "../../net/api.ts";

const RETRY_MS = 3000;

interface Outcomes<T> {
  onReply(reply: T): void;
  onRefusal(error: unknown): void;
  onOffline(): void;
}

/** Repeats a call that is safe to repeat until the server answers. Returns a function that gives up. */
export function untilReached<T>(call: () => Promise<T>, { onReply, onRefusal, onOffline }: Outcomes<T>): () => void {
  let isWanted = true;
  let timer: number | undefined;

  function stopWaiting(): void {
    clearTimeout(timer);
    removeEventListener("online", attempt);
  }

  function onFailure(error: unknown): void {
    if (error instanceof ApiError && error.code === "offline") {
      timer = window.setTimeout(attempt, RETRY_MS);
      addEventListener("online", attempt);
      onOffline();
    } else onRefusal(error);
  }

  function attempt(): void {
    stopWaiting();
    call().then(
      (reply) => isWanted && onReply(reply),
      (error: unknown) => isWanted && onFailure(error),
    );
  }

  attempt();
  return () => {
    isWanted = false;
    stopWaiting();
  };
}
