import type { ExtractSchema } from "hono/types";
import { adminRoutes } from "./routes/admin.ts";
import { classroomRoutes } from "./routes/classroom.ts";
import { creationRoutes } from "./routes/creations.ts";
import { hintRoutes, validateRoutes, wordRoutes } from "./routes/ghotidle.ts";
import { answerErrors, answerNotFound } from "./routes/http/errors.ts";
import { acceptSocketToken, securityHeaders } from "./routes/http/middleware.ts";
import { rateLimits } from "./routes/http/rate-limits.ts";
import { router } from "./routes/http/router.ts";
import { leagueRoutes, roomLeagueRoutes } from "./routes/leagues.ts";
import { listRoutes } from "./routes/lists.ts";
import { leaderboardRoutes, nagARamRoutes, userRoutes, vocabularyRoutes } from "./routes/profile.ts";
import { roomRoutes } from "./routes/rooms.ts";
import { warmUp } from "./warm-up.ts";

export { Catalog } from "./catalog/catalog.ts";
export { Leaderboard } from "./leaderboard/leaderboard.ts";
export { League } from "./league/league.ts";
export { ListReader } from "./lists/reader.ts";
export { Profile } from "./profile/profile.ts";
export { GameRoom } from "./room/game-room.ts";

const app = router()
  .use("/api/*", securityHeaders, acceptSocketToken, rateLimits)
  .route("/api/rooms", roomRoutes)
  .route("/api/rooms", roomLeagueRoutes)
  .route("/api/leagues", leagueRoutes)
  .route("/api/rooms", listRoutes)
  .route("/api/rooms", classroomRoutes)
  .route("/api/creations", creationRoutes)
  .route("/api/word", wordRoutes)
  .route("/api/validate", validateRoutes)
  .route("/api/hint", hintRoutes)
  .route("/api/user", userRoutes)
  .route("/api/nag-a-ram", nagARamRoutes)
  .route("/api/vocabulary", vocabularyRoutes)
  .route("/api/leaderboards", leaderboardRoutes)
  .route("/api/admin", adminRoutes)
  .notFound(answerNotFound);

/** Every route with its replies. The pages' calls are typed from this: see client/net/routes.ts. */
export type Routes = ExtractSchema<typeof app>;

warmUp(app);

export default app.onError(answerErrors(app));
