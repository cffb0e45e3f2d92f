import type { RoomMessage } from "../../../src/protocol/messages.ts";
import { practice, test } from "./lesson/mode.tsx";
import type { Mode } from "./mode.ts";
import { night } from "./night/mode.ts";
import { single } from "./single/mode.ts";

const MODES: Record<RoomMessage["mode"], Mode> = { single, night, practice, test };

/** A mode that came with a deploy while this page was open is drawn as a single game, until the page reloads. */
export function modeOf(room: RoomMessage): Mode {
  return MODES[room.mode] ?? single;
}
