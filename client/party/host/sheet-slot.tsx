import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isBetweenGames } from "../phase.ts";
import type { ScreenProps } from "../session.ts";
import { useLazy } from "../use-lazy.ts";
import type { SheetName } from "./sheets.tsx";

const openSheet = signal<SheetName | null>(null);

export function showSheet(name: SheetName | null): void {
  openSheet.value = name;
}

export function SheetButton({ name, label }: { name: SheetName; label: string }): JSX.Element {
  return (
    <button type="button" class="button small" onClick={() => showSheet(name)}>
      {label}
    </button>
  );
}

export function SheetSlot({ session, room, joinUrl }: ScreenProps & { joinUrl: string }): JSX.Element | null {
  const sheets = useLazy(session, () => import("./sheets.tsx"), {
    soon: session.isHost.value,
    wanted: session.isHost.value && openSheet.value !== null,
    onFail: () => showSheet(null),
  });
  // A game that starts or ends must not find a sheet in front of it.
  useEffect(() => () => showSheet(null), [isBetweenGames(room)]);
  if (!sheets || !openSheet.value) return null;
  return (
    <sheets.HostSheet
      name={openSheet.value}
      session={session}
      room={room}
      joinUrl={joinUrl}
      onClose={() => showSheet(null)}
    />
  );
}
