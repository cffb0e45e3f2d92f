import { dailyPuzzle, practicePuzzle, publicPuzzle } from "../catalog/lookup.ts";
import { UNKNOWN_PUZZLE } from "../catalog/refusals.ts";
import { dayNumber, utcDate } from "../games/ghotidle/calendar.ts";
import { viewOf } from "../games/ghotidle/rules.ts";
import { secureRandom } from "../games/random.ts";
import { accepted } from "./http/errors.ts";
import { numericId } from "./http/id.ts";
import { router } from "./http/router.ts";

export const wordRoutes = router()
  .get("/daily", async (c) => {
    const now = Date.now();
    const date = c.req.query("date") ?? utcDate(now);
    const puzzle = accepted(await dailyPuzzle(c.env, date, now));
    return c.json({ ...viewOf(puzzle), date, number: dayNumber(date) });
  })
  .get("/random", async (c) => c.json(viewOf(await practicePuzzle(c.env, Date.now(), secureRandom))))
  .get("/:id", async (c) => {
    const id = numericId(c, UNKNOWN_PUZZLE);
    return c.json(viewOf(accepted(await publicPuzzle(c.env, id, Date.now()))));
  });
