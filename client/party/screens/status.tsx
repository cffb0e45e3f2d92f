import type { ComponentChildren, JSX, RenderableProps } from "preact";
import type { ErrorMessage, Timing } from "../../../src/protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Logo } from "../../ui/logo.tsx";
import { TimerRing } from "../../ui/timer-ring.tsx";
import { useAfter } from "../../ui/timing.ts";
import { reachOf } from "../session/address.ts";
import type { Session } from "../session/session.ts";
import styles from "./common.module.css";

export const SLOW_AFTER_MS = 4000;
export const STILL_TRYING = `Still trying to reach the room. ${
  reachOf(location.href) === "this-wifi" ? "Are you on the right wifi?" : "Is this device online?"
}`;

/** A screen outside the game. The way home is always there. */
function LoneCard({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class={`${styles.loneCard} card stack centered`}>
      <Logo still />
      <h1>{title}</h1>
      {children}
      <a class="button quiet" href="/" target="_top">
        Go to the home page
      </a>
    </main>
  );
}

export function Connecting({ session, text }: { session: Session; text: string }): JSX.Element {
  const isSlow = useAfter(SLOW_AFTER_MS);
  return (
    <LoneCard title={`Room ${session.code}`}>
      <p role="status">{session.outage.value ?? (isSlow ? STILL_TRYING : text)}</p>
    </LoneCard>
  );
}

/** Tells a removed player or TV how to get back in. */
export function HowToReturn({ session }: { session: Session }): JSX.Element {
  return (
    <p class="muted">
      If that was a mistake, a host can let you back in, under Players and room.
      {session.isAskingAgain.value && " Keep this page open, and it will bring you back."}
    </p>
  );
}

/** Says why a name can't be had, at each step of asking for its seat. */
export function nameTakenNote({ refusal, isAskingAgain, asksForSeat }: Session): string {
  if (refusal.value?.reclaimable)
    return "Someone with that name was here, and is offline. If it wasn’t you, choose another name.";
  if (isAskingAgain.value) return "Checking that your other device has gone. This can take 25 seconds…";
  return asksForSeat
    ? "Another device is still using that name. Close the game there and ask again, or choose another name."
    : "Someone here already has that name. If it isn’t you, choose another.";
}

const TITLES: Partial<Record<string, string>> = {
  "room-not-found": "We can’t find that room",
  displaced: "This TV has made way",
  "room-full": "The room is full",
  "room-locked": "The room is locked",
  "host-must-agree": "Nearly there",
  "claim-refused": "That seat is taken",
  replaced: "You’ve moved",
  removed: "You’ve been removed",
  outdated: "Tinsel has been updated",
  left: "Thanks for playing",
};

/** Says what happened. The children are what to do next. */
export function Refused({ error, children }: RenderableProps<{ error: Omit<ErrorMessage, "type"> }>): JSX.Element {
  const { code, message, erased } = error;
  const reload = <Button label="Reload" class="primary" data-autofocus onClick={() => location.reload()} />;
  return (
    <LoneCard title={erased ? "This room has been erased" : (TITLES[code] ?? "You’re not in the room")}>
      <p role="alert">{message}</p>
      {code === "outdated" ? reload : children}
    </LoneCard>
  );
}

/** The ring for a phase, if it has a clock. */
export function Clock({ timing, calm }: { timing: Timing; calm?: boolean }): JSX.Element | null {
  const { endsAt, durationMs, remainingMs } = timing;
  return durationMs ? <TimerRing endsAt={endsAt} totalMs={durationMs} frozenMs={remainingMs} calm={calm} /> : null;
}
