import type { JSX } from "preact";
import { Switch } from "../party/host/switch.tsx";
import type { ScreenProps, Session } from "../party/session/session.ts";
import { lazy } from "../party/session/updates.tsx";
import { canBeSpeaker, isSpeaker, muted, wantsToBeSpeaker } from "../party/sound/switches.ts";
import { t } from "../ui/text.ts";

const sound = lazy(() => import("../party/sound/speaker.tsx"));

/** Gives the room's sound if this phone is its speaker. Only then is it fetched. */
function soundFor(session: Session): Exclude<typeof sound.module.value, "failed"> {
  if (!isSpeaker(session)) return null;
  sound.load();
  return sound.module.value === "failed" ? null : sound.module.value;
}

export function PhoneSpeaker(props: ScreenProps): JSX.Element | null {
  const Speaker = soundFor(props.session)?.Speaker;
  return Speaker ? <Speaker {...props} /> : null;
}

/** Offers a host with no TV the sound of the show. */
export function SpeakerSwitch({ session }: { session: Session }): JSX.Element | null {
  const SoundSwitches = soundFor(session)?.SoundSwitches;
  function turn(on: boolean): void {
    wantsToBeSpeaker.value = on;
    if (on) muted.value = false;
  }
  if (!canBeSpeaker(session)) return null;
  return (
    <>
      <Switch label={t("sound.speaker")} detail={t("sound.speakerDetail")} on={isSpeaker(session)} onChange={turn} />
      {SoundSwitches && <SoundSwitches />}
    </>
  );
}
