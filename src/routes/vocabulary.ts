import { reviewSchema, saveWordSchema } from "../protocol/schemas/solo.ts";
import { readJson } from "./http/body.ts";
import { callerProfile } from "./http/caller.ts";
import { accepted } from "./http/errors.ts";
import { type RouteContext, router } from "./http/router.ts";

/** A Save button has no use for a list of thousands. */
function replyOptions(c: RouteContext): { brief: boolean } {
  return { brief: c.req.query("brief") === "1" };
}

export const vocabularyRoutes = router()
  .get("/", async (c) => {
    const profile = callerProfile(c);
    const after = c.req.query("after");
    return c.json(await (after === undefined ? profile.vocabulary() : profile.vocabularyPage(after)));
  })
  .post("/", async (c) => {
    const profile = callerProfile(c);
    return c.json(accepted(await profile.saveWord(await readJson(c, saveWordSchema), replyOptions(c))));
  })
  .delete("/:word", async (c) => c.json(await callerProfile(c).removeWord(c.req.param("word"), replyOptions(c))))
  .post("/:word/review", async (c) => {
    const profile = callerProfile(c);
    return c.json(accepted(await profile.reviewWord(c.req.param("word"), await readJson(c, reviewSchema))));
  });
