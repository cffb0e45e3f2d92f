import type { ComponentChildren, JSX, RenderableProps } from "preact";
import type { ErrorMessage, Timing } from "../../../src/protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Logo } from "../../ui/logo.tsx";
import { t } from "../../ui/text.ts";
import { TimerRing } from "../../ui/timer-ring.tsx";
import { useAfter } from "../../ui/timing.ts";
import { reachOf } from "../session/address.ts";
import type { Session } from "../session/session.ts";
import styles from "./common.module.css";

export const SLOW_AFTER_MS = 4000;
export const STILL_TRYING =
  reachOf(location.href) === "this-wifi" ? t("status.stillTryingOnWifi") : t("status.stillTrying");

/** A screen outside the game. The way home is always there. */
function LoneCard({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class={`${styles.loneCard} card stack centered`}>
      <Logo still />
      <h1>{title}</h1>
      {children}
      <a class="button quiet" href="/" target="_top">
        {t("status.goHome")}
      </a>
    </main>
  );
}

export function Connecting({ session, text }: { session: Session; text: string }): JSX.Element {
  const isSlow = useAfter(SLOW_AFTER_MS);
  return (
    <LoneCard title={t("status.room", { code: session.code })}>
      <p role="status">{session.outage.value ?? (isSlow ? STILL_TRYING : text)}</p>
    </LoneCard>
  );
}

/** Tells a removed player or TV how to get back in. */
export function HowToReturn({ session }: { session: Session }): JSX.Element {
  return (
    <p class="muted">
      {t("status.howToReturn")} {session.isAskingAgain.value && t("status.keepOpen")}
    </p>
  );
}

/** Says why a name can't be had, at each step of asking for its seat. */
export function nameTakenNote({ refusal, isAskingAgain, asksForSeat }: Session): string {
  if (refusal.value?.reclaimable) return t("status.nameOffline");
  if (isAskingAgain.value) return t("status.checkingOtherDevice");
  return asksForSeat ? t("status.nameStillInUse") : t("status.nameTaken");
}

const TITLES: Partial<Record<string, string>> = {
  "room-not-found": t("status.notFound"),
  displaced: t("status.displaced"),
  "room-full": t("status.full"),
  "room-locked": t("status.locked"),
  "host-must-agree": t("status.nearlyThere"),
  "claim-refused": t("status.seatTaken"),
  replaced: t("status.replaced"),
  removed: t("status.removed"),
  outdated: t("status.outdated"),
  "key-replaced": t("sheet.keyReplaced"),
  left: t("status.left"),
};

/** Says what happened. The children are what to do next. */
export function Refused({ error, children }: RenderableProps<{ error: Omit<ErrorMessage, "type"> }>): JSX.Element {
  const { code, message, erased } = error;
  const reload = <Button label={t("status.reload")} class="primary" data-autofocus onClick={() => location.reload()} />;
  return (
    <LoneCard title={erased ? t("status.erased") : (TITLES[code] ?? t("status.notInRoom"))}>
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
