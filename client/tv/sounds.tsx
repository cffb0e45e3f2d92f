import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RoomDialog } from "../party/screens/alerts.tsx";
import type { ScreenProps } from "../party/session/session.ts";
import { audio, isAudible, isBlocked } from "../party/sound/audio.ts";
import { SoundSwitches } from "../party/sound/controls.tsx";
import { muted } from "../party/sound/switches.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/text.ts";
import { focusMainControl } from "./remote.ts";

/** The TV's sound buttons. While the browser keeps it silent, they take the focus, so that OK does nothing else. */
export function SoundButtons({ session, room }: ScreenProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (document.activeElement === document.body) focusMainControl();
  }, [isBlocked.value]);
  if (!audio) return null;
  // Any press wakes the sound, so this button has nothing of its own to do.
  if (isBlocked.value) return <Button key="wake" label={`🔇 ${t("sound.pressOk")}`} class="small" data-autofocus />;
  return (
    <>
      <Button
        label={isAudible.value ? "🔊" : "🔇"}
        class="small quiet"
        aria-label={t("tv.sound")}
        aria-pressed={isAudible.value}
        onClick={() => (muted.value = !muted.value)}
      />
      <Button label="♫" class="small quiet" aria-label={t("sound.options")} onClick={() => setOpen(true)} />
      {isOpen && (
        <RoomDialog session={session} room={room} title={t("sound.options")} onClose={() => setOpen(false)}>
          <SoundSwitches />
        </RoomDialog>
      )}
    </>
  );
}
