// On the local server each object is a file. One whose file is damaged can't start, even to erase itself, so the local
// server looks at the file for it: see server/data-files.ts.
import type { MiddlewareHandler } from "hono";
import { DAMAGED, type Failure } from "../../failures.ts";
import type { App, RouteContext, UsedObject } from "./router.ts";

const ASK_OWNER = "Whoever runs this site can mend it: the server’s log names the file.";
const MESSAGES: Record<UsedObject["binding"], string> = {
  ROOMS: "This room’s saved data is damaged, so it can’t be opened. Please make a new room.",
  PROFILES: "This profile’s saved data is damaged, so it can’t be opened. You can erase it and start again.",
  CATALOG: `This site’s saved puzzles are damaged. ${ASK_OWNER}`,
  LEADERBOARDS: `This leaderboard’s saved data is damaged. ${ASK_OWNER}`,
  LEAGUES: `This league’s saved data is damaged. ${ASK_OWNER}`,
};
/** A room is not among these: its key can't be checked, so anyone with its code could erase it. */
const ERASED_BY: Partial<Record<UsedObject["binding"], RegExp>> = {
  PROFILES: /^\/api\/user$/,
  CATALOG: /^\/api\/admin\/catalog$/,
};

/** An error does not say which object it came from, so each one that a request calls is noted. */
export const noteUsedObjects: MiddlewareHandler<App> = async (c, next) => {
  if (!c.env.DATA_FILES) return next();
  const used: UsedObject[] = [];
  const noting = Object.keys(MESSAGES).map((key) => {
    const binding = key as UsedObject["binding"];
    const namespace = c.env[binding];
    const idFromName = (name: string): DurableObjectId => namespace.idFromName(name);
    const getByName = (name: string): unknown => {
      used.push({ binding, id: idFromName(name).toString() });
      return namespace.getByName(name);
    };
    return [binding, { idFromName, getByName }];
  });
  c.env = { ...c.env, ...Object.fromEntries(noting) };
  c.set("usedObjects", used);
  await next();
};

/** The first of these objects whose file is damaged. POST has the file logged, and DELETE has it deleted. */
async function askLocalServer(
  c: RouteContext,
  method: "POST" | "DELETE",
  objects: UsedObject[] = [],
): Promise<UsedObject | undefined> {
  if (!c.env.DATA_FILES || objects.length === 0) return undefined;
  const reply = await c.env.DATA_FILES.fetch("http://data-files/", { method, body: JSON.stringify(objects) });
  // It can't look at a file when the disk is full.
  return (reply.ok && (await reply.json<UsedObject | null>())) || undefined;
}

export async function findDamage(c: RouteContext): Promise<Failure | undefined> {
  const damaged = await askLocalServer(c, "POST", c.get("usedObjects"));
  return damaged && { ...DAMAGED, message: MESSAGES[damaged.binding] };
}

/** True if the request was to erase an object that is damaged, and now gone. */
export async function eraseDamaged(c: RouteContext): Promise<boolean> {
  const meant = c.get("usedObjects")?.filter(({ binding }) => ERASED_BY[binding]?.test(c.req.path));
  return c.req.method === "DELETE" && (await askLocalServer(c, "DELETE", meant)) !== undefined;
}
