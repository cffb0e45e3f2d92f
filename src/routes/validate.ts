import { dailyPuzzle, publicPuzzle } from "../catalog/lookup.ts";
import type { Env } from "../env.ts";
import type { Puzzle } from "../games/ghotidle/puzzle.ts";
import { judgeGuess } from "../games/ghotidle/rules.ts";
import { profileOf } from "../profile/address.ts";
import type { GuessRequest } from "../protocol/profile.ts";
import { isRefusal, type Refusal, refusal } from "../protocol/refusal.ts";
import { guessSchema } from "../protocol/schemas/solo.ts";
import { optionalToken } from "./http/bearer.ts";
import { readJson } from "./http/body.ts";
import { accepted } from "./http/errors.ts";
import { router } from "./http/router.ts";

const WRONG_DATE = refusal(422, "wrong-date", "That puzzle is not the daily for that date.");

async function puzzleFor(env: Env, { wordId, date }: GuessRequest, now: number): Promise<Puzzle | Refusal> {
  if (date === undefined) return publicPuzzle(env, wordId, now);
  const daily = await dailyPuzzle(env, date, now);
  if (isRefusal(daily) || daily.id === wordId) return daily;
  const other = await publicPuzzle(env, wordId, now);
  return isRefusal(other) ? other : WRONG_DATE;
}

export const validateRoutes = router().post("/", async (c) => {
  const token = optionalToken(c);
  const request = await readJson(c, guessSchema);
  const puzzle = accepted(await puzzleFor(c.env, request, Date.now()));
  if (token === undefined) return c.json(accepted(judgeGuess(puzzle, request.guess, [])));
  return c.json(accepted(await profileOf(c.env, token).guess(puzzle, request.date ?? null, request.guess)));
});
