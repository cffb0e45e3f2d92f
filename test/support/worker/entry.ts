// The real Worker, plus a clock that tests can move and a way into its objects. Only tests load this.
import * as worker from "../../../src/index.ts";
import { setClock } from "./clock.ts";
import { inspectable } from "./inspectable.ts";

export const GameRoom = inspectable(worker.GameRoom);
export const Profile = inspectable(worker.Profile);
export const Catalog = inspectable(worker.Catalog);
export const Leaderboard = inspectable(worker.Leaderboard);

const controls = {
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
    if (new URL(request.url).pathname !== "/api/test-control") return worker.default.fetch(request, env, ctx);
    const [name, ...args] = await request.json();
    try {
      return Response.json({ result: await controls[name](env, ...args) });
    } catch (error) {
      return Response.json({ failure: String(error?.stack ?? error) });
    }
  },
};
