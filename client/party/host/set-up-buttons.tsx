import type { JSX } from "preact";
import { t } from "../../ui/text.ts";
import { modeOf } from "../modes/registry.ts";
import type { ScreenProps } from "../session/session.ts";
import { commandButton } from "./controls.tsx";
import { DialogButton } from "./dialogs.tsx";
import { hasUnkeptWords } from "./pack/draft.ts";

export function SetUpButtons({ session, room }: ScreenProps): JSX.Element {
  const isHost = session.isHost.value;
  const inLobby = room.phase === "lobby";
  const { HostLinks } = modeOf(room);
  return (
    <>
      {!inLobby && commandButton(session, t("host.backToLobby"), { type: "open-lobby" })}
      {isHost && inLobby && <DialogButton name="options" />}
      {isHost && inLobby && session.hostKey && (
        <DialogButton name="pack" detail={hasUnkeptWords(session.code) ? t("host.changesNotKept") : undefined} />
      )}
      {HostLinks && session.hostKey && <HostLinks session={session} room={room} />}
    </>
  );
}
