import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { RoomDialog } from "../screens/alerts.tsx";
import { isBetweenGames } from "../session/room-state.ts";
import type { ScreenProps } from "../session/session.ts";
import { Loaded, lazy } from "../session/updates.tsx";

const TITLES = { options: t("host.options"), pack: t("host.ownWords"), room: t("host.playersAndRoom") };

export type DialogName = keyof typeof TITLES;

/** The dialogs' contents are fetched apart from the game, so that only a host's device loads them. */
const contents = lazy(() => import("./dialog-contents.tsx"));
const opened = signal<DialogName | null>(null);

export function showDialog(name: DialogName | null): void {
  opened.value = name;
}

export function DialogButton({
  name,
  label = TITLES[name],
  detail,
}: {
  name: DialogName;
  label?: string;
  detail?: string;
}): JSX.Element {
  return <Button label={label} detail={detail} class="small" onClick={() => showDialog(name)} />;
}

/** Whichever of a host's dialogs is open. */
export function HostDialog({ session, room }: ScreenProps): JSX.Element | null {
  const isHost = session.isHost.value;
  const name = opened.value;
  const close = (): void => showDialog(null);
  useEffect(() => (isHost ? contents.preload() : close()), [isHost]);
  // A game that starts or ends must not find a dialog in front of it.
  useEffect(() => close, [isBetweenGames(room)]);
  if (!isHost || !name) return null;
  return (
    <RoomDialog
      session={session}
      room={room}
      title={TITLES[name]}
      wide={name === "options" || name === "pack"}
      onClose={close}
    >
      <Loaded part={contents}>
        {({ DIALOGS: { [name]: Contents } }) => <Contents session={session} room={room} onClose={close} />}
      </Loaded>
    </RoomDialog>
  );
}
