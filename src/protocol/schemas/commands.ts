import * as v from "valibot";
import { AIDS, LEVELS } from "../levels.ts";
import { TOKEN_PATTERN } from "../limits.ts";
import type { Settings } from "../settings.ts";
import { PROTOCOL_VERSION, REACTIONS } from "../socket.ts";

export const token = v.pipe(
  v.string(),
  v.regex(TOKEN_PATTERN, "must be 22 to 128 letters, digits, dashes or underscores"),
);
const tier = v.picklist(LEVELS);
export const answerText = v.pipe(v.string(), v.maxLength(200, "can be 200 characters at most"));
const wordNumber = v.pipe(v.number(), v.integer("must be a whole number"), v.minValue(1, "starts at 1"));
const aids = v.array(v.picklist(AIDS));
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
      reclaim: v.optional(v.boolean()),
      onTv: v.optional(v.boolean()),
    }),
    v.object({ ...greeting, role: v.literal("tv"), token: v.optional(token) }),
  ]),
  v.object({
    type: v.literal("submit-answer"),
    id: v.string(),
    roundId: v.string(),
    answer: answerText,
    wordNumber: v.optional(wordNumber),
  }),
  v.object({ type: v.literal("set-tier"), tier, playerId: v.optional(v.string()) }),
  v.object({ type: v.literal("set-aids"), aids, playerId: v.optional(v.string()) }),
  v.object({ type: v.literal("draft"), roundId: v.string(), answer: answerText, wordNumber: v.optional(wordNumber) }),
  v.object({ type: v.literal("ask-help"), roundId: v.string() }),
  v.object({ type: v.literal("pass"), roundId: v.string(), wordNumber: v.optional(wordNumber) }),
  v.object({ type: v.literal("give-letter"), roundId: v.string(), playerId: v.string() }),
  v.object({ type: v.literal("swap-word"), roundId: v.string(), wordNumber }),
  v.object({ type: v.literal("bonus-word"), id: v.string(), roundId: v.string(), word: answerText }),
  v.object({ type: v.literal("react"), reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.picklist(["leave", "sync", "start", "pause", "resume", "end", "open-lobby", "clear-away"]) }),
  v.object({ type: v.literal("next"), roundId: v.string() }),
  v.object({
    type: v.literal("skip"),
    roundId: v.string(),
    stageOnly: v.optional(v.boolean()),
    wordNumber: v.optional(wordNumber),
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

export type Command = v.InferOutput<(typeof commands)[number]> | { type: "configure"; settings: Partial<Settings> };

/** The settings' schema comes from outside, since each game declares its own options. */
export function commandSchemaWith(
  settings: v.GenericSchema<unknown, Partial<Settings>>,
): v.GenericSchema<unknown, Command> {
  return v.variant("type", [...commands, v.object({ type: v.literal("configure"), settings })]);
}

export type Join = Extract<Command, { type: "join" }>;
export type PlayerJoin = Extract<Join, { role: "player" }>;
export type TvJoin = Extract<Join, { role: "tv" }>;
export type SubmitAnswer = Extract<Command, { type: "submit-answer" }>;
