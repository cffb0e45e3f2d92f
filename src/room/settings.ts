// A room's settings: its own, its modes' and its games', as one flat object.
import * as v from "valibot";
import { OFF, ON, type Option, type Options, wholeNumber } from "../games/kit/options.ts";
import { GAMES } from "../games/registry.ts";
import { GAME_CHOICE, MODES } from "../modes/registry.ts";
import { LEVELS } from "../protocol/levels.ts";
import { SHIPPED_PACKS } from "../protocol/pack.ts";
import { type Settings, TEAM_COUNTS } from "../protocol/settings.ts";
import { THEMES } from "../protocol/themes.ts";

const ROOM_OPTIONS: Options = {
  gameType: GAME_CHOICE,
  totalQuestions: { schema: wholeNumber(1, 20), default: 5 },
  roundSeconds: {
    schema: v.union(
      [wholeNumber(5, 600), v.literal("auto"), v.null()],
      'must be a whole number from 5 to 600, "auto" or null',
    ),
    default: "auto",
  },
  resultsSeconds: { schema: v.nullable(wholeNumber(1, 60, ", or null")), default: 8 },
  pack: { schema: v.picklist([...SHIPPED_PACKS, "theme", "custom"]), default: "christmas" },
  theme: { schema: v.picklist([...THEMES, "auto"]), default: "auto" },
  waitForReady: OFF,
  tier: { schema: v.nullable(v.picklist(LEVELS)), default: null },
  standIn: ON,
  teams: { schema: v.nullable(wholeNumber(TEAM_COUNTS.min, TEAM_COUNTS.max, ", or null")), default: null },
  reactions: ON,
};

const declared = [...Object.values(MODES), ...Object.values(GAMES)].map(({ options }) => options);
const OPTIONS = Object.entries<Option<unknown>>(Object.assign({}, ROOM_OPTIONS, ...declared));

export const DEFAULT_SETTINGS: Settings = Object.assign({}, ...OPTIONS.map(([name, own]) => ({ [name]: own.default })));

/** A host's changes, with the others that they imply. */
export function withImplied(changes: Partial<Settings>): Partial<Settings> {
  return Object.assign({}, ...OPTIONS.map(([name, { implies }]) => name in changes && implies), changes);
}

export const settingsSchema = v.pipe(
  v.unknown(),
  // Valibot would take an array for an object with no fields.
  v.check((input) => !Array.isArray(input), "must be an object"),
  v.strictObject(Object.fromEntries(OPTIONS.map(([name, { schema }]) => [name, v.optional(schema)]))),
) as v.GenericSchema<unknown, Partial<Settings>>;

export const newRoomSchema = v.object({
  settings: v.optional(settingsSchema, {}),
  preview: v.optional(v.boolean(), false),
});
