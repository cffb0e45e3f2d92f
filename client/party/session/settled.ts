import { effect } from "@preact/signals";
import type { ErrorMessage } from "../../../src/protocol/messages.ts";
import { t } from "../../ui/text.ts";
import type { Session } from "./session.ts";

const PATIENCE_MS = 10_000;

/** Waits for something to become true of a session. It gives why not, if the room refuses or can't be reached. */
export function settled(
  session: Session,
  isDone = (): boolean => session.me.value !== undefined,
): Promise<Omit<ErrorMessage, "type"> | null> {
  return new Promise((resolve) => {
    const finish = (problem: Omit<ErrorMessage, "type"> | null): void => {
      clearTimeout(timer);
      // The effect can finish in its first run, before it has given back its `stop`.
      Promise.resolve().then(() => stop());
      resolve(problem);
    };
    const timer = setTimeout(
      () => finish({ code: "offline", message: session.outage.value ?? t("failure.offline") }),
      PATIENCE_MS,
    );
    const stop = effect(() => {
      if (session.refusal.value) finish(session.refusal.value);
      else if (isDone()) finish(null);
    });
  });
}
