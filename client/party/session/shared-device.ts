import { signal } from "@preact/signals";
import type { PlayerJoin } from "../../../src/protocol/schemas/commands.ts";

/** In CSS pixels: the shorter side of a small tablet, and far more than any phone's. */
const TABLET_PX = 600;

/** The ids of the players on this screen, while it has several. */
export const playersHere = signal<string[] | undefined>(undefined);

/** How a seat names the device that it shares. Two can play at once on a large screen that takes touches. */
export function sharedAs(token: string): NonNullable<PlayerJoin["device"]> {
  const isTablet = navigator.maxTouchPoints > 0 && Math.min(screen.width, screen.height, innerWidth) >= TABLET_PX;
  return { token, atOnce: isTablet ? 2 : 1 };
}
