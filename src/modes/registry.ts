import * as v from "valibot";
import type { Option } from "../games/kit/options.ts";
import { GAME_TYPES, type GameChoice, type ModeName, type Settings } from "../protocol/settings.ts";
import { type Room, runningGame } from "../room/state.ts";
import { practice } from "./lesson/practice.ts";
import { test } from "./lesson/test.ts";
import type { Mode } from "./mode.ts";
import { night } from "./night/night.ts";
import { single } from "./single.ts";

export const MODES: Record<ModeName, Mode> = { night, test, practice, single };
const MODE_NAMES = Object.keys(MODES) as ModeName[];

export const GAME_CHOICE: Option<GameChoice> = {
  schema: v.picklist([...GAME_TYPES, "game-night"]),
  default: "word-scramble",
};

export function pickedMode(settings: Settings): ModeName {
  return MODE_NAMES.find((name) => MODES[name].isPicked(settings)) ?? "single";
}

/** The mode of the game in play, or else of the one that is picked. */
export function modeOf(room: Room): Mode {
  return MODES[runningGame(room)?.mode ?? pickedMode(room.settings)];
}
