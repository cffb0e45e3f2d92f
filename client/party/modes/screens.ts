import type { RoomMessage } from "../../../src/protocol/messages.ts";
import { practice, test } from "./lesson/screens.tsx";
import type { ModeScreens } from "./mode.ts";
import { night } from "./night/screens.tsx";
import { single } from "./single/screens.ts";

const SCREENS: Record<RoomMessage["mode"], ModeScreens> = { single, night, practice, test };

export function modeScreensOf(room: RoomMessage): ModeScreens {
  return SCREENS[room.mode] ?? single;
}
