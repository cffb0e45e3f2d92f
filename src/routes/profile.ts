import { publicPuzzle } from "../catalog/lookup.ts";
import type { Remote } from "../env.ts";
import { dayOf, isRealDate } from "../games/ghotidle/calendar.ts";
import { climbBoard, ghotidleBoard, ghotidleLeaders, isKnownRemoved, removePlayer } from "../leaderboard/boards.ts";
import { leaveEveryLeague } from "../league/places.ts";
import { isGameOf } from "../profile/ghotidle-games.ts";
import { type Profile, playerIdOf, profileOf } from "../profile/profile.ts";
import type { ProfileExport } from "../protocol/profile.ts";
import { isRefusal, refusal } from "../protocol/refusal.ts";
import {
  answerSchema,
  meaningSchema,
  nextWordSchema,
  registerSchema,
  reviewSchema,
  saveWordSchema,
  undoReviewSchema,
} from "../protocol/schemas/solo.ts";
import type { VocabularyPage } from "../protocol/vocabulary.ts";
import { newSecret } from "../secrets.ts";
import { checkName } from "../words/names.ts";
import { callerDate, languageOf, optionalToken, readJson, requiredToken, shareableOrigin } from "./http/request.ts";
import { accepted, type RouteContext, router, writtenJson } from "./http/router.ts";

const PRACTICE_GAME = "/games/practice/:id{[0-9]{1,15}}";

export function callerProfile(c: RouteContext): Remote<Profile> {
  return profileOf(c.env, requiredToken(c));
}

/** Whether a write has `?existing=1`, which forbids it to make an erased profile anew. */
export function mustExist(c: RouteContext): boolean {
  return c.req.query("existing") === "1";
}

export function checkedToday(today: string | undefined): string | undefined {
  if (today !== undefined && !isRealDate(today)) accepted(dayOf(today));
  return today;
}

const BAD_HOUR = refusal(400, "bad-request", "hour must be a whole number from 0 to 23.");

function checkedHour(hour: string | undefined): number | undefined {
  if (hour === undefined) return undefined;
  return accepted(/^([01]?\d|2[0-3])$/.test(hour) ? Number(hour) : BAD_HOUR);
}

export const userRoutes = router()
  .post("/register", async (c) => {
    const token = optionalToken(c) ?? newSecret();
    const { name } = accepted(checkName((await readJson(c, registerSchema)).name));
    accepted(await profileOf(c.env, token).register(name, mustExist(c)));
    return c.json({ token, name, nameRemoved: await isKnownRemoved(c.env, name) }, 201);
  })
  .get("/profile", async (c) => {
    const summary = await callerProfile(c).summary();
    return c.json({ ...summary, nameRemoved: await isKnownRemoved(c.env, summary.name) });
  })
  .get("/origin", (c) => c.json({ origin: shareableOrigin(c) }))
  .get("/stats", async (c) => {
    const profile = callerProfile(c);
    const date = callerDate(c);
    const today = checkedToday(c.req.query("today"));
    const hour = checkedHour(c.req.query("hour"));
    const [stats, leaderboard] = await Promise.all([profile.stats(today, hour), ghotidleLeaders(c.env, date)]);
    return c.json({ ...stats, leaderboard });
  })
  .get("/export", async (c) => writtenJson<ProfileExport>(c, await callerProfile(c).exportJson(languageOf(c))))
  .post("/recovery-offered", async (c) => {
    await callerProfile(c).noteRecoveryOffered();
    return c.body(null, 204);
  })
  .delete("/name", async (c) => {
    await callerProfile(c).leaveBoards();
    return c.body(null, 204);
  })
  .delete("/", async (c) => {
    const token = requiredToken(c);
    try {
      await profileOf(c.env, token).erase();
    } catch (error) {
      const player = playerIdOf(c.env, token);
      await Promise.allSettled([removePlayer(c.env, player), leaveEveryLeague(c.env, player)]);
      throw error;
    }
    return c.body(null, 204);
  })
  .get("/games", async (c) => c.json(await callerProfile(c).games()))
  .get("/games/daily/:date", async (c) => {
    const profile = callerProfile(c);
    const date = c.req.param("date");
    accepted(dayOf(date));
    return c.json({ game: await profile.dailyGame(date) });
  })
  .get(PRACTICE_GAME, async (c) => {
    const id = Number(c.req.param("id"));
    const [game, puzzle] = await Promise.all([callerProfile(c).practiceGame(id), publicPuzzle(c.env, id, Date.now())]);
    return c.json({ game: game && !isRefusal(puzzle) && isGameOf(game, puzzle) ? game : null });
  })
  .delete(PRACTICE_GAME, async (c) => {
    await callerProfile(c).forgetPractice(Number(c.req.param("id")));
    return c.body(null, 204);
  });

export const nagARamRoutes = router()
  .get("/run", async (c) => c.json(await callerProfile(c).run()))
  .post("/next", async (c) => {
    const profile = callerProfile(c);
    return c.json(accepted(await profile.nextWord(await readJson(c, nextWordSchema), mustExist(c))));
  })
  .post("/answer", async (c) => {
    const profile = callerProfile(c);
    return c.json(accepted(await profile.answer(await readJson(c, answerSchema))));
  });

export const vocabularyRoutes = router()
  .get("/", async (c) => {
    const profile = callerProfile(c);
    return writtenJson<VocabularyPage>(c, await profile.vocabularyJson(c.req.query("after") ?? ""));
  })
  .post("/", async (c) => {
    const profile = callerProfile(c);
    return c.json(accepted(await profile.saveWord(await readJson(c, saveWordSchema), mustExist(c))));
  })
  .delete("/:word", async (c) => c.json(await callerProfile(c).removeWord(c.req.param("word"))))
  .put("/:word/meaning", async (c) => {
    const profile = callerProfile(c);
    const { meaning } = await readJson(c, meaningSchema);
    return c.json(accepted(await profile.setMeaning(c.req.param("word"), meaning)));
  })
  .post("/:word/undo-review", async (c) => {
    const profile = callerProfile(c);
    const { reviews } = await readJson(c, undoReviewSchema);
    return c.json(accepted(await profile.undoReview(c.req.param("word"), reviews)));
  })
  .post("/:word/review", async (c) => {
    const profile = callerProfile(c);
    return c.json(accepted(await profile.reviewWord(c.req.param("word"), await readJson(c, reviewSchema))));
  });

function viewerOf(c: RouteContext): string | null {
  const token = optionalToken(c);
  return token === undefined ? null : playerIdOf(c.env, token);
}

export const leaderboardRoutes = router()
  .get("/ghotidle", async (c) => c.json(await ghotidleBoard(c.env, callerDate(c), viewerOf(c))))
  .get("/nag-a-ram", async (c) => c.json(await climbBoard(c.env, viewerOf(c))));
