import * as v from "valibot";
import { type Creation, creationById, judgeReading } from "../games/spell-it-wrong/creations.ts";
import { refusal } from "../protocol/refusal.ts";
import type { CreationVerdict, SharedCreation } from "../protocol/spell-it-wrong.ts";
import { text } from "../protocol/text.ts";
import { readJson } from "./http/request.ts";
import { accepted, type RouteContext, router } from "./http/router.ts";

const UNKNOWN = refusal(404, "creation-not-found", text("refused.sharedPuzzleNotFound"));
const guessSchema = v.object({
  guess: v.nullable(v.pipe(v.string(), v.maxLength(200, "can be 200 characters at most"))),
});

function creationOf(c: RouteContext): Creation {
  return accepted(creationById(c.req.param("id") ?? "") ?? UNKNOWN);
}

export const creationRoutes = router()
  .get("/:id", (c) => {
    const { phonetic, word } = creationOf(c);
    return c.json({ phonetic, length: word.length } satisfies SharedCreation);
  })

  .post("/:id/guess", async (c) => {
    const creation = creationOf(c);
    const { guess } = await readJson(c, guessSchema);
    const correct = guess !== null && accepted(judgeReading(creation, guess)).correct;
    const { word, picture, components } = creation;
    return c.json({
      correct,
      solution: correct || guess === null ? { word, picture, components } : undefined,
    } satisfies CreationVerdict);
  });
