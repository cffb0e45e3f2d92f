// A host's phone as the speaker of a room with no TV. No other phone loads this.
import type { JSX } from "preact";
import { t } from "../../ui/text.ts";
import type { ScreenProps } from "../session/session.ts";
import { isBlocked } from "./audio.ts";
import styles from "./sound.module.css";
import { Soundtrack } from "./soundtrack.tsx";

export { SoundSwitches } from "./controls.tsx";

export function Speaker(props: ScreenProps): JSX.Element {
  return (
    <div class={styles.onPhone}>
      {isBlocked.value && <p class={styles.caption}>{t("sound.tapForSound")}</p>}
      <Soundtrack {...props} />
    </div>
  );
}
