import { secureRandom } from "../games/random.ts";
import { refusal } from "../protocol/refusal.ts";
import type { CreatedRoom, RoomLookUp } from "../protocol/rooms.ts";
import { newCode, readCode } from "../room/code.ts";
import { closeAtOnce } from "../room/connections.ts";
import { newRoomSchema } from "../room/settings.ts";
import { hashSecret, newSecret } from "../secrets.ts";
import { isFromOwnPage, isUpgrade, languageOf, readJson, shareableOrigin } from "./http/request.ts";
import { keyHashOf, roomOf } from "./http/room.ts";
import { accepted, Refused, type RouteContext, router } from "./http/router.ts";

const NOT_AN_UPGRADE = refusal(426, "upgrade-required", "This address takes only WebSocket connections.");
const OTHER_ORIGIN = refusal(403, "wrong-origin", "Pages of other sites may not connect to a room.");

function joinUrlOf(c: RouteContext, code: string): string {
  return `${shareableOrigin(c)}/r/${code}`;
}

export const roomRoutes = router()
  .post("/", async (c) => {
    const hostKey = newSecret();
    const request = {
      ...(await readJson(c, newRoomSchema)),
      hostKeyHash: hashSecret(hostKey),
      language: languageOf(c),
    };
    for (;;) {
      const code = newCode(secureRandom);
      if (!accepted(await c.env.ROOMS.getByName(code).create(request))) continue;
      const joinUrl = joinUrlOf(c, code);
      const tvUrl = `${shareableOrigin(c)}/tv/${code}`;
      return c.json(
        { code, hostKey, joinUrl, tvUrl, hostUrl: `${joinUrl}#host=${hostKey}` } satisfies CreatedRoom,
        201,
      );
    }
  })

  .get("/:code", async (c) => {
    const { code, room } = roomOf(c);
    return c.json({ code, ...accepted(await room.summary()), joinUrl: joinUrlOf(c, code) } satisfies RoomLookUp);
  })

  .get("/:code/ws", (c) => {
    if (!isUpgrade(c)) throw new Refused(NOT_AN_UPGRADE);
    if (!isFromOwnPage(c)) throw new Refused(OTHER_ORIGIN);
    return readCode(c.req.param("code"))
      ? roomOf(c).room.fetch(c.req.raw)
      : closeAtOnce("room-not-found", languageOf(c));
  })

  .delete("/:code", async (c) => {
    accepted(await roomOf(c).room.erase(keyHashOf(c)));
    return c.body(null, 204);
  });
