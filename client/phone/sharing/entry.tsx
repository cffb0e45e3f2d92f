// All that every phone loads of sharing a device. The rest is fetched once someone is added.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { isPreview } from "../../party/session/address.ts";
import type { ScreenProps } from "../../party/session/session.ts";
import { Loaded, lazy } from "../../party/session/updates.tsx";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { companions } from "../seat.ts";

export const sharing = lazy(() => import("./screens.tsx"));
export const isAdding = signal(false);

/** The players on this device, if it has several, and the way to add one. In a class's room, pupils join by card. */
export function PlayersHere({ room, onAdd }: Pick<ScreenProps, "room"> & { onAdd?(): void }): JSX.Element | null {
  if (room.needsCard || isPreview()) return null;
  function add(): void {
    onAdd?.();
    isAdding.value = true;
  }
  return (
    <>
      {companions.value.length > 0 && <Loaded part={sharing}>{({ Seats }) => <Seats room={room} />}</Loaded>}
      <Button label={t("sharing.add")} class="small" onClick={add} />
    </>
  );
}
