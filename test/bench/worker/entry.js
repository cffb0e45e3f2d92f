// Wraps the built Worker for the benchmarks. It is loaded beside dist/worker/index.js, unbundled.
import { speedUp } from "./fast-clock.js";
import * as worker from "./index.js";
import { metered, tallyOf } from "./meter.js";

export { BareRoom } from "./bare-room.js";
export { Catalog, Leaderboard, League, ListReader, Profile } from "./index.js";

const MeteredRoom = metered(worker.GameRoom);

/** A room that can copy its one report, since doing a year's homework for 300 pupils would take an hour. */
class CopyingRoom extends worker.GameRoom {
  copyReport(copies) {
    const { sql } = this.ctx.storage;
    const { id } = sql.exec("SELECT id FROM reports").one();
    for (let copy = 1; copy <= copies; copy++) {
      sql.exec(
        `INSERT INTO reports SELECT ?2, kind, started_at - ?3, updated_at, NULL, NULL, version,
          json_remove(json_set(json, '$.id', ?2), '$.link') FROM reports WHERE id = ?1`,
        ...[id, `${id}-${copy}`, copy],
      );
      sql.exec(
        "INSERT INTO report_pupils SELECT ?2, id, version, json FROM report_pupils WHERE report_id = ?1",
        id,
        `${id}-${copy}`,
      );
    }
  }
}

export const GameRoom = new Proxy(worker.GameRoom, {
  construct(Room, [ctx, env]) {
    if (env.SPEED !== 1) speedUp(ctx, env.SPEED);
    if (env.COPYING) return new CopyingRoom(ctx, env);
    return env.METERED ? new MeteredRoom(ctx, env) : new Room(ctx, env);
  },
});

const CONTROLS = {
  nothing: () => Response.json({}),
  bare: (request, env, name) => env.BARE_ROOMS.getByName(name).fetch(request),
  copy: async (request, env, code) => {
    await env.ROOMS.getByName(code).copyReport((await request.json()).copies);
    return Response.json({});
  },
  tally: (_request, env, code) => Response.json(tallyOf(env.ROOMS.idFromName(code))),
};

export default {
  fetch(request, env, ctx) {
    const [, control, name] = request.url.match(/\/api\/bench\/(\w+)\/?(.*)/) ?? [];
    return control ? CONTROLS[control](request, env, name) : worker.default.fetch(request, env, ctx);
  },
};
