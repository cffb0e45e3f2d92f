import type { ComponentType } from "preact";
import type { ScreenProps } from "../session/session.ts";
import type { DialogName } from "./dialogs.tsx";
import { Options } from "./options.tsx";
import { PackEditor } from "./pack/pack-editor.tsx";
import { RoomTools } from "./room-tools.tsx";

export const DIALOGS: Record<DialogName, ComponentType<ScreenProps & { onClose(): void }>> = {
  options: Options,
  pack: PackEditor,
  room: RoomTools,
};
