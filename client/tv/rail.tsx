import type { ComponentChildren, JSX } from "preact";
import type { Timing } from "../../src/protocol/messages.ts";
import { TimerRing } from "../ui/timer-ring.tsx";

/** The column beside the stage: the clock, then whatever the phase adds. */
export function Rail({
  timing,
  calm,
  children,
}: {
  timing: Timing;
  calm?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { endsAt, durationMs, remainingMs } = timing;
  return (
    <div class={calm ? "tv-rail calm" : "tv-rail"}>
      {durationMs !== null && <TimerRing endsAt={endsAt} totalMs={durationMs} frozenMs={remainingMs} calm={calm} />}
      {children}
    </div>
  );
}
