import { dailyPuzzle, practicePuzzle, publicPuzzle } from "../catalog/lookup.ts";
import { UNKNOWN_PUZZLE } from "../catalog/rules.ts";
import type { Env } from "../env.ts";
import { dayNumber, utcDate } from "../games/ghotidle/calendar.ts";
import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import { judgeGuess, viewOf } from "../games/ghotidle/rules.ts";
import { difficultyOf } from "../games/ghotidle/traps.ts";
import { secureRandom } from "../games/random.ts";
import { profileOf } from "../profile/profile.ts";
import type { DailyView } from "../protocol/ghotidle.ts";
import type { GuessRequest } from "../protocol/profile.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { guessSchema, hintSchema } from "../protocol/schemas/solo.ts";
import { text } from "../protocol/text.ts";
import { numericId, optionalToken, readJson, requiredToken } from "./http/request.ts";
import { accepted, router } from "./http/router.ts";
import { checkedToday, mustExist } from "./profile.ts";

export const wordRoutes = router()
  .get("/daily", async (c) => {
    const now = Date.now();
    const date = c.req.query("date") ?? utcDate(now);
    const puzzle = accepted(await dailyPuzzle(c.env, date, now));
    return c.json({ ...viewOf(puzzle), date, number: dayNumber(date), ...difficultyOf(puzzle) } satisfies DailyView);
  })
  .get("/random", async (c) => c.json(viewOf(await practicePuzzle(c.env, Date.now(), secureRandom))))
  .get("/:id", async (c) => {
    const id = numericId(c, UNKNOWN_PUZZLE);
    return c.json(viewOf(accepted(await publicPuzzle(c.env, id, Date.now()))));
  });

const WRONG_DATE = refusal(422, "wrong-date", text("refused.puzzleNotDailyDate"));

async function puzzleFor(
  env: Env,
  { wordId, date }: Pick<GuessRequest, "wordId" | "date">,
  now: number,
): Promise<Puzzle | Refusal> {
  if (date === undefined) return publicPuzzle(env, wordId, now);
  const daily = await dailyPuzzle(env, date, now);
  if (isRefusal(daily) || daily.id === wordId) return daily;
  const other = await publicPuzzle(env, wordId, now);
  return isRefusal(other) ? other : WRONG_DATE;
}

export const validateRoutes = router().post("/", async (c) => {
  const token = optionalToken(c);
  const request = await readJson(c, guessSchema);
  checkedToday(request.today);
  const puzzle = accepted(await puzzleFor(c.env, request, Date.now()));
  if (token === undefined) return c.json(accepted(judgeGuess(puzzle, request.guess, [])));
  return c.json(accepted(await profileOf(c.env, token).guess(puzzle, request, mustExist(c))));
});

export const hintRoutes = router().post("/", async (c) => {
  const profile = profileOf(c.env, requiredToken(c));
  const request = await readJson(c, hintSchema);
  const puzzle = accepted(await puzzleFor(c.env, request, Date.now()));
  return c.json({ game: accepted(await profile.hint(puzzle, request.date ?? null, mustExist(c))) });
});
