// A room's own words: its named lists, and `pack`, which is the one in play.
import type { ListReader } from "../lists/reader.ts";
import type { ListRequest } from "../lists/request.ts";
import { LIMITS } from "../protocol/limits.ts";
import { readBytes } from "./http/request.ts";
import { keyHashOf, roomOf } from "./http/room.ts";
import { accepted, type RouteContext, router } from "./http/router.ts";

/** The request of a caller who holds the room's key. Reading a list is dear, so nobody else's is read. */
async function hostsRequest(c: RouteContext): Promise<ListRequest> {
  const keyHash = keyHashOf(c);
  const bytes = await readBytes(c, LIMITS.packBytes, "A word list");
  accepted(await roomOf(c).room.checkKey(keyHash));
  return { bytes, contentType: c.req.header("Content-Type") ?? "", query: { ...c.req.query() } };
}

/** The reader for this room. Rooms share one by their code's first letter, since at home each object leaves a file. */
function readerOf(c: RouteContext): DurableObjectStub<ListReader> {
  return c.env.LIST_READERS.getByName(roomOf(c).code.charAt(0));
}

export const listRoutes = router()
  .get("/:code/pack", async (c) => c.json(accepted(await roomOf(c).room.pack(keyHashOf(c)))))

  .put("/:code/pack", async (c) => {
    const request = await hostsRequest(c);
    const { reading, language, dryRun } = accepted(await readerOf(c).pack(request));
    if (!dryRun) accepted(await roomOf(c).room.setPack(keyHashOf(c), reading.words, language));
    return c.json(reading);
  })

  .get("/:code/lists", async (c) => c.json({ lists: accepted(await roomOf(c).room.lists(keyHashOf(c))) }))

  .post("/:code/lists", async (c) => {
    const request = await hostsRequest(c);
    const { reading, label, inPlay } = accepted(await readerOf(c).newList(request));
    if (!label) return c.json(reading);
    const { id } = accepted(await roomOf(c).room.addList(keyHashOf(c), { ...label, words: reading.words }, inPlay));
    return c.json({ id, ...reading }, 201);
  })

  .get("/:code/lists/:id", async (c) => c.json(accepted(await roomOf(c).room.list(keyHashOf(c), c.req.param("id")))))

  .patch("/:code/lists/:id", async (c) => {
    const request = await hostsRequest(c);
    const { room } = roomOf(c);
    const before = accepted(await room.list(keyHashOf(c), c.req.param("id")));
    const { reading, label, inPlay } = accepted(await readerOf(c).changes(request, before));
    const changes = { ...label, ...(reading && { words: reading.words }) };
    return c.json({ ...reading, ...accepted(await room.changeList(keyHashOf(c), before.id, changes, inPlay)) });
  })

  .delete("/:code/lists/:id", async (c) => {
    accepted(await roomOf(c).room.deleteList(keyHashOf(c), c.req.param("id")));
    return c.body(null, 204);
  });
