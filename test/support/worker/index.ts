// The real Worker, plus a clock that tests can move and a way into its objects. Only tests load this.
import "./made-up-language.ts";
import { SharedCache } from "../../../src/catalog/shared-cache.ts";
import * as worker from "../../../src/index.ts";
import { resetClock, setClock } from "./clock.ts";
import { inspectable, startedObjects } from "./inspectable.ts";
import { setSeed } from "./luck.ts";
import { outages, withOutages } from "./outages.ts";

export const GameRoom = inspectable(worker.GameRoom, "ROOMS");
export const Profile = inspectable(worker.Profile, "PROFILES");
export const Catalog = inspectable(worker.Catalog, "CATALOG");
export const Leaderboard = inspectable(worker.Leaderboard, "LEADERBOARDS");
export const League = inspectable(worker.League, "LEAGUES");
export const { ListReader } = worker;

/** Imported by name at run time, since wrangler would try to bundle it. */
const RUNTIME_CONTROLS = "workerd:unsafe";
let vars = {};
/** Errors that the next calls to a binding will throw, in place of Cloudflare's own. */
let failures = {};

function withFailures(env) {
  const failing = (binding: string, target: object) =>
    new Proxy(target, {
      get(real, key) {
        if (key === "getByName") return (name) => failing(binding, real.getByName(name));
        const fails = key !== "idFromName" && failures[binding].length > 0;
        return (...args) =>
          fails ? Promise.reject(Object.assign(new Error(), failures[binding].shift())) : real[key](...args);
      },
    });
  return {
    ...env,
    ...Object.fromEntries(Object.keys(failures).map((binding) => [binding, failing(binding, env[binding])])),
  };
}

// What the isolate remembers of the catalog must be forgotten along with the catalog.
const caches = new Set<SharedCache<object>>();
const { get } = SharedCache.prototype;
SharedCache.prototype.get = function (...args) {
  caches.add(this);
  return get.apply(this, args);
};

const controls = {
  /** Makes this server as good as new: no objects, sockets, alarms or rate counts, and the real time. */
  async reset(env, newVars) {
    // The runtime deletes only the objects that are awake.
    await Promise.allSettled(
      [...startedObjects].map(([id, binding]) => controls.callObject(env, binding, { id }, "testAlarmAt")),
    );
    startedObjects.clear();
    await (await import(RUNTIME_CONTROLS)).default.deleteAllDurableObjects();
    for (const cache of caches) cache.clear();
    resetClock();
    outages.clear();
    vars = newVars;
    failures = {};
    console.error("reset");
  },
  failNext(_env, binding, errors) {
    const unused = failures[binding]?.length ?? 0;
    failures[binding] = errors;
    return unused;
  },
  setOutage: (_env, binding, outage) => void (outage ? outages.set(binding, outage) : outages.delete(binding)),
  setSeed: (_env, seed) => setSeed(seed),
  now: () => Date.now(),
  setClock: (_env, timeMs) => setClock(timeMs),
  shiftClock: (_env, byMs) => setClock(Date.now() + byMs),
  callObject(env, binding, { name, id }, method, ...args) {
    const stub = id ? env[binding].get(env[binding].idFromString(id)) : env[binding].getByName(name);
    return stub[method](...args);
  },
};

export default {
  async fetch(request, env, ctx) {
    if (new URL(request.url).pathname !== "/api/test-control")
      return worker.default.fetch(request, withFailures(withOutages({ ...env, ...vars })), ctx);
    const [name, ...args] = await request.json();
    try {
      return Response.json({ result: await controls[name](env, ...args) });
    } catch (error) {
      return Response.json({ failure: String(error?.stack ?? error) });
    }
  },
};
