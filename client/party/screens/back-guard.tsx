import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomMessage } from "../../../src/protocol/messages.ts";
import { askOnBack } from "../../ui/back.ts";
import { Confirm } from "../../ui/modal.tsx";
import { t } from "../../ui/text.ts";
import { isPreview } from "../session/address.ts";
import { isCheckingKey } from "../session/my-rooms.ts";
import { isBetweenGames } from "../session/room-state.ts";

/** Makes Back ask before it leaves a game. `home` is where leaving goes. */
export function BackGuard({ room, home }: { room: RoomMessage; home: string }): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  // The guard adds an entry to the tab's history, so it waits until a host link's key is off the address.
  const isOn = !isBetweenGames(room) && !isPreview() && !isCheckingKey.value;
  useEffect(() => {
    setAsking(false);
    return isOn ? askOnBack(() => setAsking(true)) : undefined;
  }, [isOn]);
  if (!isAsking) return null;
  return (
    <Confirm
      title={t("leaving.title")}
      verb={t("leaving.yes")}
      keep={t("leaving.no")}
      onConfirm={() => location.assign(home)}
      onClose={() => setAsking(false)}
    >
      {t("leaving.detail")}
    </Confirm>
  );
}
