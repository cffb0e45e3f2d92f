import { climbBoard, ghotidleBoard } from "../leaderboard/boards.ts";
import { playerIdOf } from "../profile/address.ts";
import { optionalToken } from "./http/bearer.ts";
import { callerDate } from "./http/caller.ts";
import { type RouteContext, router } from "./http/router.ts";

function viewerOf(c: RouteContext): string | null {
  const token = optionalToken(c);
  return token === undefined ? null : playerIdOf(c.env, token);
}

export const leaderboardRoutes = router()
  .get("/ghotidle", async (c) => c.json(await ghotidleBoard(c.env, callerDate(c), viewerOf(c))))
  .get("/nag-a-ram", async (c) => c.json(await climbBoard(c.env, viewerOf(c))));
