import type { Refusal } from "../../protocol/refusal.ts";
import { Refused } from "./errors.ts";
import type { RouteContext } from "./router.ts";

/** The number in the path's `:id`. Anything else there names nothing. */
export function numericId(c: RouteContext, unknown: Refusal): number {
  const id = c.req.param("id") ?? "";
  if (!/^\d{1,15}$/.test(id)) throw new Refused(unknown);
  return Number(id);
}
