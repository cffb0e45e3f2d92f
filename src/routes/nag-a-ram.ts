import { answerSchema, nextWordSchema } from "../protocol/schemas/solo.ts";
import { readJson } from "./http/body.ts";
import { callerProfile } from "./http/caller.ts";
import { accepted } from "./http/errors.ts";
import { router } from "./http/router.ts";

export const nagARamRoutes = router()
  .get("/run", async (c) => c.json(await callerProfile(c).run()))
  .post("/next", async (c) => {
    const profile = callerProfile(c);
    return c.json(accepted(await profile.nextWord(await readJson(c, nextWordSchema))));
  })
  .post("/answer", async (c) => {
    const profile = callerProfile(c);
    return c.json(accepted(await profile.answer(await readJson(c, answerSchema))));
  });
