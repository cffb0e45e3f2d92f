import type { JSX } from "preact";
import { Modal } from "../../ui/modal.tsx";
import { PackEditor } from "../pack/pack-editor.tsx";
import type { ScreenProps } from "../session.ts";
import { Options } from "./options.tsx";
import { Report } from "./report.tsx";
import { RoomTools } from "./room-tools.tsx";

export type SheetName = "options" | "pack" | "room" | "report";

interface HostSheetProps extends ScreenProps {
  name: SheetName;
  joinUrl: string;
  onClose(): void;
}

/** All that only a host opens. It is fetched apart from the game, so that other phones never load it. */
export function HostSheet({ name, session, room, joinUrl, onClose }: HostSheetProps): JSX.Element | null {
  const report = session.state.report.value;
  if (name === "pack")
    return session.hostKey ? <PackEditor code={session.code} hostKey={session.hostKey} onClose={onClose} /> : null;
  if (name === "report") return report && <Report report={report} onClose={onClose} />;
  return (
    <Modal title={name === "options" ? "Options" : "Players and room"} wide={name === "options"} onClose={onClose}>
      {name === "options" ? (
        <Options session={session} room={room} />
      ) : (
        <RoomTools session={session} room={room} joinUrl={joinUrl} />
      )}
    </Modal>
  );
}
