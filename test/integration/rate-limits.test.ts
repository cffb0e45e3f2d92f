import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { newSecret } from "../../src/secrets.ts";
import { asTeacher, setHomework } from "../support/classroom.ts";
import { rawRequest } from "../support/raw-http.ts";
import { createRoom } from "../support/room-client.ts";
import { LIMITS_SHRUNK_BY, startServer, type TestServer } from "../support/server.ts";
import { soloPlayer } from "../support/solo.ts";

const BATCH = 5;
let server: TestServer;

beforeAll(async () => {
  server = await startServer({ vars: { RATE_LIMITS: "on" } });
});
afterAll(() => server.close());

// This server has no gateway in front, so a test can say which address it calls from.
const from = (address: string) => ({ headers: { "CF-Connecting-IP": address } });

async function callUntilRefused(call: () => ReturnType<TestServer["api"]>, mostCalls: number) {
  let allowed = 0;
  while (allowed < mostCalls) {
    const replies = await Promise.all(Array.from({ length: BATCH }, call));
    allowed += replies.filter(({ status }) => status !== 429).length;
    const refused = replies.find(({ status }) => status === 429);
    if (refused) return { allowed, refused };
  }
  return { allowed };
}

test.for([
  { limit: 60, name: "60 new rooms", method: "POST", path: "/api/rooms/", other: "/api/word/1" },
  { limit: 1200, name: "1,200 calls", method: "GET", path: "/api/word/1", other: "/api/rooms/BCDFGH" },
])(
  "past $name a minute, one address is refused and nobody else notices",
  async ({ limit, name, method, path, other }) => {
    const player = soloPlayer(server);
    await player.register("Robin");
    let serial = 100 + limit / 60;
    await withinOneMinute(async () => {
      // Steps that ran into a new minute have spent some of its count, so each run has an address of its own.
      const caller = from(`192.0.2.${++serial}`);
      const { allowed, refused } = await callUntilRefused(() => server.api(method, path, caller), 200);
      expect(allowed).toBe(limit / LIMITS_SHRUNK_BY);
      expect(refused.body.error).toEqual({ code: "rate-limited", message: expect.stringContaining(name) });
      expect(refused.headers.get("Retry-After")).toBe("60");
      expect((await server.api(method, path, from("192.0.2.200"))).status).not.toBe(429);
      expect((await server.api("GET", other, caller)).status).not.toBe(429);
      // A profile's token gets its player past the calls, but makes no room.
      const withToken = (token: string) => statusOf(method, path, { ...caller, token });
      expect([await withToken(player.token), await withToken(newSecret())]).toEqual([limit === 60 ? 429 : 200, 429]);
    });
  },
);

let rooms = 0;
/** Makes a room from an address of its own, so that the tests' rooms never add up to the limit. */
const newRoom = () =>
  createRoom({
    ...server,
    api: (method, path, options) => server.api(method, path, { ...from(`203.0.113.${++rooms}`), ...options }),
  });

const spend = (call) => callUntilRefused(call, 200);
const statusOf = async (...call: Parameters<TestServer["api"]>) => (await server.api(...call)).status;

/** Runs the steps again if a new minute began during them, since the counts start again with it. */
async function withinOneMinute(steps: () => Promise<void>) {
  const minute = () => Math.floor(Date.now() / 60_000);
  const began = minute();
  await steps().catch((failure) => (minute() === began ? Promise.reject(failure) : steps()));
}

test("when wrong codes spend a school's look-ups, the key and the seats get through, and guesses learn nothing", async () => {
  const school = from("192.0.2.31");
  const [room, other] = [await newRoom(), await newRoom()];
  const seat = await room.player("Ann");
  await withinOneMinute(async () => {
    const { refused } = await spend(() => server.api("GET", "/api/rooms/BCDFGH", { ...school, token: newSecret() }));
    expect(refused.body.error.message).toContain("about 600 room look-ups");
    for (const [path, token, status] of [
      [`${room.path}/lists`, room.hostKey, 200],
      [room.path, seat.greeting.token, 200],
      [room.path, undefined, 429],
      [room.path, newSecret(), 429],
      [other.path, room.hostKey, 429],
    ])
      expect(await statusOf("GET", path, { ...school, token })).toBe(status);
  });

  await seat.close();
});

test("wrong codes share one count of 600, however they are sent, and a class's homework goes on", async () => {
  const room = await newRoom();
  const { link } = await setHomework(room, { words: ["friend", "because"] });
  let serial = 0;
  await withinOneMinute(async () => {
    const school = from(`198.51.100.${++serial}`);
    const homework = (path: string, token: string) =>
      server.api("POST", `${path}/homework`, {
        ...school,
        token,
        body: { type: "open", pupil: { name: "Ann", token: newSecret() } },
      });
    const headers = { ...school.headers, Connection: "Upgrade", Upgrade: "websocket", Origin: "http://other.test" };
    const guesses = [
      () => server.api("GET", "/api/rooms/BCDFGH", school),
      () => rawRequest(server.url, { path: "/api/rooms/BCDFGH/ws", headers }),
      () => homework("/api/rooms/BCDFGH", newSecret()),
    ];
    for (let pupils = 0; pupils < 10; pupils++) expect((await homework(room.path, link)).status).toBe(200);
    const { allowed } = await spend(() => guesses[serial++ % guesses.length]());
    expect(allowed).toBe(600 / LIMITS_SHRUNK_BY);
    // A room that exists now answers a guess as one that does not.
    for (const guess of [...guesses, () => homework(room.path, newSecret())]) expect((await guess()).status).toBe(429);
    expect((await homework(room.path, link)).status).toBe(200);
  });
});

test("when a school's sockets are spent, one that offers a seat's token still opens", async () => {
  const { headers } = from("192.0.2.32");
  const room = await newRoom();
  const seat = await room.player("Ann");
  const path = "/api/rooms/-/ws";
  const upgrade = { ...headers, Connection: "Upgrade", Upgrade: "websocket", Origin: "http://other.test" };
  await withinOneMinute(async () => {
    await spend(async () => ({ status: (await rawRequest(server.url, { path, headers: upgrade })).status }));
    const opens = (token: string) =>
      new Promise((resolve) => {
        const socket = new WebSocket(server.socketUrl(`${room.path}/ws`), { headers, protocols: [token] });
        socket.onerror = () => resolve(false);
        socket.onopen = () => resolve(socket.close() ?? socket.protocol === token);
      });
    expect([await opens(newSecret()), await opens(seat.greeting.token)]).toEqual([false, true]);
  });
  await seat.close();
});

test("a pupil who floods homework stops only themselves, and made-up tokens stop no pupil who has begun", async () => {
  const school = from("192.0.2.34");
  const room = await newRoom();
  const { link } = await setHomework(room, { words: ["friend", "because"] });
  let serial = 0;
  const send = (type: string, pupil) =>
    server.api("POST", `${room.path}/homework`, { ...school, token: link, body: { type, pupil } });
  await withinOneMinute(async () => {
    const [ann, ben, cy] = ["Ann", "Ben", "Cy"].map((name) => ({ name: `${name} ${++serial}`, token: newSecret() }));
    await send("begin", ann);
    expect((await spend(() => send("open", ann))).refused.body.error.message).toContain("One player");
    expect((await send("begin", ben)).status).toBe(200);
    await spend(() => send("open", { name: "Nobody", token: newSecret() }));
    expect([(await send("open", ben)).status, (await send("begin", cy)).status]).toEqual([200, 429]);
  });
  expect(await statusOf("GET", room.path, school)).toBe(200);
});

test("made-up cards stop no pupil who has a real one", async () => {
  const room = await newRoom();
  const { link } = await setHomework(room, { words: ["friend", "because"] });
  const [{ card }] = (await asTeacher(room, "POST", "/pupils", { names: ["Ann"] })).body.pupils;
  const send = (pupil) =>
    server.api("POST", `${room.path}/homework`, { ...from("192.0.2.35"), token: link, body: { type: "open", pupil } });
  await withinOneMinute(async () => {
    await spend(() => send({ card: newSecret() }));
    await spend(() => send(undefined));
    expect((await send({ card: card.toLowerCase() })).status).toBe(200);
  });
});

test("a limiter that fails lets calls through, and the log names the cause once", async () => {
  const full = { message: "database or disk is full: SQLITE_FULL" };
  await server.failNext("OTHER_CALL_LIMIT", full, full);
  for (const _ of [1, 2]) expect((await server.api("GET", "/api/word/1")).status).toBe(200);
  await expect
    .poll(() => server.logs().map(({ message }) => JSON.parse(message)))
    .toMatchObject([{ event: "rate-limiter-failed", cause: "disk-full" }]);
});

test("RATE_LIMITS=off lifts the limits", async () => {
  const unlimited = await startServer({ vars: { RATE_LIMITS: "off" } });
  onTestFinished(() => unlimited.close());
  expect(await callUntilRefused(() => unlimited.api("POST", "/api/rooms"), 20)).toEqual({ allowed: 20 });
});
