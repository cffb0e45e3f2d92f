import type { Hono } from "hono";
import * as v from "valibot";
import { shippedPuzzle } from "./games/ghotidle/bank.ts";
import { entries } from "./games/spell-it-wrong/creations.ts";
import { saveWordSchema } from "./protocol/schemas/solo.ts";
import type { App } from "./routes/http/router.ts";
import { hashSecret } from "./secrets.ts";
import { checkName } from "./words/names.ts";

/**
 * Builds what would otherwise be built by an isolate's first request: the router, the banks and the tables that check
 * names and hints. Start-up may take a second of CPU time, and a request on the free plan only 10 ms.
 */
export function warmUp(app: Hono<App>): void {
  app.router.match("GET", "/api");
  hashSecret("");
  checkName("Zoë");
  v.parse(saveWordSchema, { word: "", hint: "Zoë", language: "en" });
  shippedPuzzle(0);
  entries();
}
