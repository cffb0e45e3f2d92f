import * as v from "valibot";
import { LEVELS } from "../levels.ts";
import { answerText, token } from "./commands.ts";

/** The link's secret is the request's bearer. `token` is the pupil's own, which their device makes. */
const pupil = v.union(
  [v.object({ card: answerText }), v.object({ name: v.string(), token })],
  "must have a card, or a name and a token",
);
const step = v.pipe(v.number(), v.integer("must be a whole number"));

export const homeworkRequestSchema = v.variant("type", [
  v.object({ type: v.literal("open"), pupil: v.optional(pupil) }),
  v.object({ type: v.literal("begin"), pupil }),
  v.object({
    type: v.literal("answer"),
    pupil,
    step,
    answer: answerText,
    looked: v.optional(v.boolean()),
    method: v.optional(v.literal("look-cover-write")),
  }),
  v.object({ type: v.literal("raced"), pupil, step, ms: v.pipe(v.number(), v.minValue(1000), v.maxValue(3_600_000)) }),
  v.object({ type: v.literal("again"), pupil, step }),
]);

export const pupilIdsSchema = v.object({ pupilIds: v.pipe(v.array(v.string()), v.nonEmpty("must name a pupil")) });

export const newPupilsSchema = v.object({
  names: v.union([v.string(), v.array(v.string())], "must be text, or an array of names"),
  tier: v.optional(v.picklist(LEVELS)),
  dryRun: v.optional(v.boolean()),
  requestId: v.optional(token),
});
export type NewPupils = v.InferOutput<typeof newPupilsSchema>;
export const pupilChangesSchema = v.object({
  name: v.optional(v.string()),
  tier: v.optional(v.picklist(LEVELS)),
  earlierId: v.optional(v.string()),
});
export const cardSchema = v.object({ card: answerText });
/** A caller who makes the new key can store it first, and so is not locked out if the reply is lost. */
export const newKeySchema = v.object({ hostKey: v.optional(token) });
export const classNameSchema = v.object({ name: v.string() });

export type HomeworkRequest = v.InferOutput<typeof homeworkRequestSchema>;
