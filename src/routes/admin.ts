import { catalogOf, forgetCatalog, forgetVisibility } from "../catalog/lookup.ts";
import { DRAFT_ID, puzzleFrom, soundsOfAnswer, UNKNOWN_PATTERN, UNKNOWN_PUZZLE } from "../catalog/rules.ts";
import { dayOf, utcDate } from "../games/ghotidle/calendar.ts";
import { judgeGuess } from "../games/ghotidle/rules.ts";
import { removeName } from "../leaderboard/boards.ts";
import type { PuzzleList } from "../protocol/admin.ts";
import * as schemas from "../protocol/schemas/admin.ts";
import { requireAdminKey } from "./http/middleware.ts";
import { numericId, readJson } from "./http/request.ts";
import { accepted, router, writtenJson } from "./http/router.ts";

const puzzleRoutes = router()
  .use(async (c, next) => {
    await next();
    if (c.req.method !== "GET") forgetVisibility();
  })
  .get("/", async (c) => writtenJson<PuzzleList>(c, await catalogOf(c.env).puzzlesJson()))
  .get("/:id", async (c) => c.json(accepted(await catalogOf(c.env).puzzle(numericId(c, UNKNOWN_PUZZLE)))))
  .post("/", async (c) => {
    const fields = await readJson(c, schemas.puzzleSchema);
    return c.json(accepted(await catalogOf(c.env).savePuzzle(fields)), 201);
  })
  .put("/:id", async (c) => {
    const fields = await readJson(c, schemas.puzzleSchema);
    return c.json(accepted(await catalogOf(c.env).savePuzzle(fields, numericId(c, UNKNOWN_PUZZLE))));
  })
  .put("/:id/date", async (c) => {
    const { date } = await readJson(c, schemas.dateSchema);
    return c.json(accepted(await catalogOf(c.env).schedulePuzzle(numericId(c, UNKNOWN_PUZZLE), date)));
  })
  .delete("/:id", async (c) => {
    accepted(await catalogOf(c.env).removePuzzle(numericId(c, UNKNOWN_PUZZLE)));
    return c.body(null, 204);
  });

// These store nothing. They are POSTs so that no answer stands in a URL, and so in a log.
const draftRoutes = router()
  .post("/sounds", async (c) => {
    const { answer } = await readJson(c, schemas.answerSchema);
    return c.json(accepted(soundsOfAnswer(answer)));
  })
  .post("/review", async (c) => {
    const { id, ...fields } = await readJson(c, schemas.reviewSchema);
    return c.json(accepted(await catalogOf(c.env).review(fields, id)));
  })
  .post("/guess", async (c) => {
    const { guess, ...fields } = await readJson(c, schemas.trialSchema);
    return c.json(accepted(judgeGuess(accepted(puzzleFrom(fields, DRAFT_ID)), guess, [])));
  });

const patternRoutes = router()
  .get("/", async (c) => c.json(await catalogOf(c.env).patterns()))
  .post("/", async (c) => {
    const fields = await readJson(c, schemas.patternSchema);
    return c.json(accepted(await catalogOf(c.env).addPattern(fields)), 201);
  })
  .put("/:id", async (c) => {
    const fields = await readJson(c, schemas.patternSchema);
    return c.json(accepted(await catalogOf(c.env).editPattern(numericId(c, UNKNOWN_PATTERN), fields)));
  })
  .delete("/:id", async (c) => {
    accepted(await catalogOf(c.env).removePattern(numericId(c, UNKNOWN_PATTERN)));
    return c.body(null, 204);
  });

export const adminRoutes = router()
  .use(requireAdminKey)
  .route("/puzzles", puzzleRoutes)
  .route("/drafts", draftRoutes)
  .route("/patterns", patternRoutes)
  .get("/calendar", async (c) => {
    const month = c.req.query("month") ?? utcDate(Date.now()).slice(0, 7);
    return c.json(accepted(await catalogOf(c.env).month(month)));
  })
  .delete("/catalog", async (c) => {
    await catalogOf(c.env).erase().finally(forgetCatalog);
    return c.body(null, 204);
  })
  .post("/name-removals", async (c) => {
    const { name, ...board } = await readJson(c, schemas.nameRemovalSchema);
    if (board.game === "ghotidle") accepted(dayOf(board.date));
    return c.json(accepted(await removeName(c.env, board, name)));
  });
