import * as v from "valibot";
import { answerText, token } from "./commands.ts";

/** The link's secret is the request's bearer. `token` is the pupil's own, which their device makes. */
const pupil = v.object({ name: v.string(), token });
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
  v.object({ type: v.literal("again"), pupil, step }),
]);

export const pupilIdsSchema = v.object({ pupilIds: v.pipe(v.array(v.string()), v.nonEmpty("must name a pupil")) });

export type HomeworkRequest = v.InferOutput<typeof homeworkRequestSchema>;
