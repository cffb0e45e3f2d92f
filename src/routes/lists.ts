// A room's own words: its named lists.
import type { ListReader } from "../lists/reader.ts";
import type { ListRequest } from "../lists/request.ts";
import { LIMITS } from "../protocol/limits.ts";
import { languageOf, readBytes, requiredToken } from "./http/request.ts";
import { asTeacher, checkKey, roomOf } from "./http/room.ts";
import { accepted, type RouteContext, router } from "./http/router.ts";

/** The request of a caller who holds the room's key. Reading a list is dear, so nobody else's is read. */
async function hostsRequest(c: RouteContext): Promise<ListRequest> {
  requiredToken(c);
  const bytes = await readBytes(c, LIMITS.packBytes, "A word list");
  await checkKey(c);
  return {
    bytes,
    contentType: c.req.header("Content-Type") ?? "",
    query: { ...c.req.query() },
    screenLanguage: languageOf(c),
  };
}

/** The reader for this room. Rooms share one by their code's first letter, since at home each object leaves a file. */
function readerOf(c: RouteContext): DurableObjectStub<ListReader> {
  return c.env.LIST_READERS.getByName(roomOf(c).code.charAt(0));
}

export const listRoutes = router()
  .get("/:code/lists", async (c) => c.json({ lists: await asTeacher(c, "lists") }))

  .post("/:code/lists", async (c) => {
    const request = await hostsRequest(c);
    const { reading, label, inPlay } = accepted(await readerOf(c).newList(request));
    if (!label) return c.json(reading);
    const { id } = await asTeacher(c, "addList", { ...label, words: reading.words }, inPlay);
    return c.json({ id, ...reading }, 201);
  })

  .get("/:code/lists/:id", async (c) => c.json(await asTeacher(c, "list", c.req.param("id"))))

  .patch("/:code/lists/:id", async (c) => {
    const request = await hostsRequest(c);
    const before = await asTeacher(c, "list", c.req.param("id"));
    const { reading, label, inPlay } = accepted(await readerOf(c).changes(request, before));
    const changes = { ...label, ...(reading && { words: reading.words }) };
    return c.json({ ...reading, ...(await asTeacher(c, "changeList", before.id, changes, inPlay)) });
  })

  .delete("/:code/lists/:id", async (c) => {
    await asTeacher(c, "deleteList", c.req.param("id"));
    return c.body(null, 204);
  });
