import * as v from "valibot";
import type { GameCommand } from "../game-views.ts";
import { AIDS, LEVELS } from "../levels.ts";
import { LIMITS, TOKEN_PATTERN } from "../limits.ts";
import type { Settings } from "../settings.ts";
import { PROTOCOL_VERSION, REACTIONS } from "../socket.ts";

export const token = v.pipe(
  v.string(),
  v.regex(TOKEN_PATTERN, "must be 22 to 128 letters, digits, dashes or underscores"),
);
const tier = v.picklist(LEVELS);
export const answerText = v.pipe(v.string(), v.maxLength(200, "can be 200 characters at most"));
export const wordNumberSchema = v.pipe(v.number(), v.integer("must be a whole number"), v.minValue(1, "starts at 1"));
const look = v.pipe(v.number(), v.integer("must be a whole number"), v.minValue(0), v.maxValue(LIMITS.looks - 1));
const aids = v.array(v.picklist(AIDS));
/** Names the stage that a command was meant for. Spell It Wrong's `wordNumber` is its stage's number. */
const stage = {
  roundId: v.string(),
  stageNumber: v.optional(wordNumberSchema),
  wordNumber: v.optional(wordNumberSchema),
};
const greeting = { type: v.literal("join"), v: v.literal(PROTOCOL_VERSION), hostKey: v.nullish(v.string()) };

const commands = [
  v.variant("role", [
    v.object({
      ...greeting,
      role: v.literal("player"),
      token,
      name: v.optional(v.string()),
      tier: v.optional(tier),
      aids: v.optional(aids),
      language: v.optional(v.string()),
      card: v.optional(answerText),
      reclaim: v.optional(v.boolean()),
      onTv: v.optional(v.boolean()),
      device: v.optional(v.object({ token, atOnce: v.optional(v.picklist([1, 2])) })),
    }),
    v.object({ ...greeting, role: v.literal("tv"), token: v.optional(token) }),
  ]),
  v.object({
    type: v.literal("submit-answer"),
    id: v.string(),
    roundId: v.string(),
    answer: answerText,
    wordNumber: v.optional(wordNumberSchema),
  }),
  v.object({ type: v.literal("set-tier"), tier, playerId: v.optional(v.string()) }),
  v.object({ type: v.literal("set-aids"), aids, playerId: v.optional(v.string()) }),
  v.object({ type: v.literal("set-language"), language: v.string(), playerId: v.optional(v.string()) }),
  v.object({ type: v.literal("draft"), ...stage, answer: answerText }),
  v.object({ type: v.literal("pass"), ...stage }),
  v.object({ type: v.literal("take-turn"), ...stage }),
  v.object({ type: v.literal("end-turn"), ...stage }),
  v.object({ type: v.literal("react"), reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.literal("set-idle"), idle: v.boolean() }),
  v.object({ type: v.literal("set-look"), look }),
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("leave") }),
  v.object({ type: v.literal("sync") }),
  v.object({ type: v.picklist(["start", "pause", "resume", "end", "open-lobby", "clear-away", "skip-rules"]) }),
  v.object({ type: v.literal("next"), roundId: v.string() }),
  v.object({
    type: v.literal("skip"),
    ...stage,
    stageOnly: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("kick"), playerId: v.string() }),
  v.object({ type: v.literal("set-team"), playerId: v.string(), team: v.number() }),
  v.object({ type: v.literal("remove-tv"), tvId: v.string() }),
  v.object({ type: v.literal("readmit"), removedId: v.string() }),
  v.object({ type: v.literal("lock"), locked: v.boolean() }),
  v.object({
    type: v.picklist(["make-host", "unmake-host"]),
    playerId: v.optional(v.string()),
    tvId: v.optional(v.string()),
  }),
  v.object({ type: v.literal("answer-claim"), playerId: v.string(), allow: v.boolean() }),
] as const;

export type RoomCommand = v.InferOutput<(typeof commands)[number]> | { type: "configure"; settings: Partial<Settings> };
export type Command = RoomCommand | GameCommand;

/** The whole schema, given the parts that games and modes declare: the settings, and the fields of each game's commands. */
export function commandSchemaWith(
  settings: v.GenericSchema<unknown, Partial<Settings>>,
  gameCommands: Record<string, { fields: v.ObjectEntries }>,
): v.GenericSchema<unknown, Command> {
  const ofGames = Object.entries(gameCommands).map(([type, { fields }]) =>
    v.object({ type: v.literal(type), roundId: v.string(), ...fields }),
  );
  const configure = v.object({ type: v.literal("configure"), settings });
  return v.variant("type", [...commands, configure, ...ofGames]) as v.GenericSchema<unknown, Command>;
}

export type Join = Extract<Command, { type: "join" }>;
export type PlayerJoin = Extract<Join, { role: "player" }>;
export type TvJoin = Extract<Join, { role: "tv" }>;
export type SubmitAnswer = Extract<Command, { type: "submit-answer" }>;
