import type { ComponentChildren, JSX } from "preact";
import type { ErrorMessage } from "../../src/protocol/messages.ts";
import { Logo } from "../ui/logo.tsx";

const TITLES: Partial<Record<string, string>> = {
  "room-not-found": "We can’t find that room",
  erased: "This room has been erased",
  "room-full": "The room is full",
  "room-locked": "The room is locked",
  "host-must-agree": "Nearly there",
  "claim-refused": "That seat is taken",
  replaced: "You’ve moved",
  removed: "You’ve been removed",
  outdated: "Tinsel has been updated",
  left: "Thanks for playing",
};

const ERASED = { code: "erased", message: "Its players, words and past games have gone with it." };

interface TurnedAwayProps {
  error: Pick<ErrorMessage, "code" | "message">;
  /** The room was on this screen a moment ago, so its code was not mistyped. */
  wasIn?: boolean;
  children?: ComponentChildren;
}

/** Says what happened. The children are what to do next; the way home is always there. */
export function TurnedAway({ error, wasIn, children }: TurnedAwayProps): JSX.Element {
  const { code, message } = wasIn && error.code === "room-not-found" ? ERASED : error;
  return (
    <main class="lone-card card stack centered">
      <Logo still />
      <h1>{TITLES[code] ?? "You’re not in the room"}</h1>
      <p role="alert">{message}</p>
      {code === "outdated" ? (
        <button type="button" class="button primary" data-autofocus onClick={() => location.reload()}>
          Reload
        </button>
      ) : (
        children
      )}
      <a class="button quiet" href="/" target="_top">
        Go to the home page
      </a>
    </main>
  );
}
