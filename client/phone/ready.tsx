import type { JSX } from "preact";
import { useSpokenToAll } from "../party/games/shared/parts.tsx";
import { SkipRulesButton, useSpokenRule } from "../party/screens/lead-in.tsx";
import type { ScreenProps } from "../party/session/session.ts";
import { isSpeaker } from "../party/sound/switches.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";
import styles from "./phone.module.css";

/** Whether the rules are waiting for this player. */
export function isUnready({ session, room }: ScreenProps): boolean {
  const me = session.me.value;
  return !!me && !me.teacher && room.leadIn?.readyIds?.includes(me.id) === false;
}

/** A phone's buttons under rules that wait. With no TV, a player who is read to hears the rules here. */
export function ReadyButtons({ session, room }: ScreenProps): JSX.Element {
  const rule = useSpokenRule(room.leadIn);
  useSpokenToAll(session, room.tvs.length === 0 && !isSpeaker(session) ? (rule ?? null) : null);
  return (
    <div class={`stack ${styles.action}`} style={{ "--gap": "0.5rem" }}>
      <SkipRulesButton session={session} room={room} look="small" />
      {isUnready({ session, room }) ? (
        <Button label={`✓ ${t("rules.ready")}`} class="primary" onClick={() => session.send({ type: "ready" })} />
      ) : (
        !session.me.value?.teacher && (
          <p class={styles.waiting} role="status">
            {t("rules.waiting")}
          </p>
        )
      )}
    </div>
  );
}
