import { computed, signal } from "@preact/signals";
import type { ThemeName } from "../../src/protocol/themes.ts";
import { themeOf } from "../../src/protocol/themes.ts";
import { christmas } from "./christmas/theme.ts";
import { lesson } from "./lesson/theme.ts";
import { party } from "./party/theme.ts";
import { seaside } from "./seaside/theme.ts";
import { spooky } from "./spooky/theme.ts";
import type { Theme, Tint } from "./theme.ts";

/** A lesson has no season, whatever its room has picked. */
export type ShownTheme = ThemeName | "lesson";

const THEME_ENTRIES: Record<ShownTheme, Theme> = { christmas, party, spooky, seaside, lesson };

/** The theme on this page: its room's, or until it has one, the date's. */
export const themeName = signal<ShownTheme>(themeOf("auto", Date.now()));

/** A theme that came with a deploy while this page was open is shown as the party. */
export const theme = computed(() => THEME_ENTRIES[themeName.value] ?? party);

/** Colours the whole page. */
export function paint({ hue, lift }: Tint): void {
  const { style } = document.documentElement;
  style.setProperty("--hue", String(hue));
  style.setProperty("--lift", String(lift));
}
