// Wraps the built Worker for the benchmarks. It is loaded beside dist/worker/index.js, unbundled.
import { speedUp } from "./fast-clock.js";
import * as worker from "./index.js";
import { metered, tallyOf } from "./meter.js";

export { BareRoom } from "./bare-room.js";
export { Catalog, Leaderboard, League, ListReader, Profile } from "./index.js";

const MeteredRoom = metered(worker.GameRoom);

export const GameRoom = new Proxy(worker.GameRoom, {
  construct(Room, [ctx, env]) {
    if (env.SPEED !== 1) speedUp(ctx, env.SPEED);
    return env.METERED ? new MeteredRoom(ctx, env) : new Room(ctx, env);
  },
});

const CONTROLS = {
  nothing: () => Response.json({}),
  bare: (request, env, name) => env.BARE_ROOMS.getByName(name).fetch(request),
  tally: (_request, env, code) => Response.json(tallyOf(env.ROOMS.idFromName(code))),
};

export default {
  fetch(request, env, ctx) {
    const [, control, name] = request.url.match(/\/api\/bench\/(\w+)\/?(.*)/) ?? [];
    return control ? CONTROLS[control](request, env, name) : worker.default.fetch(request, env, ctx);
  },
};
