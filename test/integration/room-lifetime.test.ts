import { expect, test } from "vitest";
import { CLOSE_CODES } from "../../src/protocol/socket.ts";
import { TestRoom } from "../support/room-client.ts";
import { useRooms } from "../support/room-family.ts";
import { TestSocket } from "../support/room-socket.ts";

const { server, newRoom, family, playingFamily } = useRooms();
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const lookUp = (room) => server().api("GET", room.path);

async function expectNothingStored(code: string) {
  const object = server().object("ROOMS", code);
  expect([await object.stored(), await object.alarmAt()]).toEqual([{ kv: {}, schema: [], tables: {} }, null]);
}

test.each(["BBBBBB", "AEIOU", "%E0%A4%A", "BBBBBBB"])("the unknown code %s stores nothing", async (code) => {
  const room = new TestRoom(server(), { code, hostKey: "k".repeat(22) });
  for (const [method, rest, body] of [
    ["GET", ""],
    ["DELETE", ""],
    ["GET", "/lists"],
    ["POST", "/lists?name=1", "winter"],
  ]) {
    const reply = await server().api(method, room.path + rest, { token: room.hostKey, body });
    expect([reply.status, reply.body.error.code]).toEqual([404, "room-not-found"]);
  }
  const socket = await room.connect();
  expect([await socket.closed, socket.messages]).toMatchObject([4002, [{ code: "room-not-found" }]]);
  await expectNothingStored(code);
});

test("a code works in any case, with spaces or dashes, and a route with a closing slash", async () => {
  const room = await newRoom();
  const { code, hostKey: token } = room;
  const [head, tail] = [code.slice(0, 3), code.slice(3)];
  for (const typed of [code.toLowerCase(), ` ${head} ${tail} `, `${head}-${tail.toLowerCase()}`, `${head}–${tail}`]) {
    const path = `/api/rooms/${encodeURIComponent(typed)}`;
    for (const slash of ["", "/"]) {
      expect((await server().api("GET", path + slash)).body).toMatchObject({ code, phase: "lobby", playerCount: 0 });
      const socket = await new TestSocket(server().socketUrl(`${path}/ws${slash}`)).opened();
      socket.send({ type: "join", v: 1, role: "tv" });
      await socket.waitFor("room");
      await socket.close();
    }
  }
  expect((await server().api("POST", "/api/rooms/")).status).toBe(201);
  expect((await server().api("POST", `${room.path}/lists/?name=1`, { token, body: "winter" })).status).toBe(201);
  expect((await server().api("DELETE", `${room.path}/`, { token })).status).toBe(204);
});

test("erasing needs the key, closes every socket, and leaves no row and no alarm", async () => {
  const { room } = await playingFamily();
  expect((await server().api("DELETE", room.path)).status).toBe(401);
  expect((await server().api("DELETE", room.path, { token: "k".repeat(22) })).status).toBe(403);
  expect((await lookUp(room)).body.phase).toBe("round");
  expect((await server().api("DELETE", room.path, { token: room.hostKey })).status).toBe(204);
  for (const client of room.clients) {
    expect([await client.closed, client.last("error").erased]).toEqual([CLOSE_CODES["room-not-found"], true]);
  }
  await room.object.fireAlarm();
  expect((await lookUp(room)).status).toBe(404);
  await expectNothingStored(room.code);
});

test("a room erases itself when its time is up, however often it is looked up", async () => {
  const keptMs = 7 * DAY_MS;
  const { room } = await family();
  await room.close();
  await room.pass(keptMs - HOUR_MS / 4);
  expect((await lookUp(room)).status).toBe(200);
  await room.object.evict();
  await room.pass(HOUR_MS / 2);
  await expectNothingStored(room.code);
});

test("a room past its time is gone even if its alarm has not come", async () => {
  const room = await newRoom();
  await room.jump(8 * DAY_MS);
  expect(await (await room.connect()).closed).toBe(CLOSE_CODES["room-not-found"]);
  await expectNothingStored(room.code);
});

test("next year the same link shows a lobby with past games, and that visit keeps the room another year", async () => {
  const { room, ann } = await playingFamily();
  await ann.solve();
  await room.close();
  for (let year = 0; year < 2; year++) {
    await room.pass(365 * DAY_MS);
    const back = await room.rejoin(ann);
    expect([back.playerId, back.room.phase]).toEqual([ann.playerId, "lobby"]);
    expect(back.last("history")).toMatchObject({ gameCount: 1, stars: 1, wins: [{ name: "Ann", wins: 1 }] });
    await back.close();
  }
});
