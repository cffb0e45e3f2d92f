import { router } from "./http/router.ts";

export const leaderboardRoutes = router();
