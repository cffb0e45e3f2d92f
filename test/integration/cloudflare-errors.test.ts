// Cloudflare's own failures can't be caused here, so stand-ins throw errors of the same text and fields.
import { afterEach, beforeEach, expect, test } from "vitest";
import { createRoom, type TestRoom } from "../support/room-client.ts";
import { startServer, type TestServer } from "../support/server.ts";

const QUOTA = { message: "Exceeded allowed rows written in Durable Objects free tier." };
const OVERLOADED = { message: "Durable Object is overloaded.", overloaded: true, retryable: true };
const RETRYABLE = { message: "Network connection lost.", retryable: true };
let server: TestServer;
let room: TestRoom;

beforeEach(async () => {
  server = await startServer({ now: "2027-01-10T19:00:00Z" });
  room = await createRoom(server);
});
afterEach(() => server.close());

const loggedCauses = () => server.logs().map(({ message }) => JSON.parse(message).cause);

test.for([
  ["ROOMS", "POST", "/api/rooms"],
  ["PROFILES", "GET", "/api/user/profile"],
  ["CATALOG", "GET", "/api/word/daily"],
])("a spent quota in %s says what happened and when it ends, and is logged", async ([binding, method, path]) => {
  await server.failNext(binding, QUOTA);
  const { status, headers, body } = await server.api(method, path, { token: room.hostKey });
  expect([status, body.error.code, headers.get("Retry-After")]).toEqual([503, "over-quota", "300"]);
  expect(body.error.message).toMatch(/free allowance for today.*midnight UTC, in about 5 hours/);
  await expect.poll(loggedCauses).toEqual(["over-quota"]);
});

test("just before midnight, the wait ends at midnight", async () => {
  await server.clock.set("2027-01-10T23:59:00Z");
  await server.failNext("ROOMS", QUOTA);
  const { headers, body } = await server.api("GET", room.path);
  expect(body.error.message).toContain("within the hour");
  expect(Number(headers.get("Retry-After"))).toBeLessThanOrEqual(60);
});

test.for([
  [QUOTA, "over-quota", 300_000],
  [OVERLOADED, "overloaded", 10_000],
  [{ message: "internal error" }, "server-error", 2000],
])("a socket is told of %o, and closed so that it comes back", async ([error, code, retryAfterMs]) => {
  await server.failNext("ROOMS", error);
  const socket = await room.connect();
  expect(await socket.closed).toBe(1013);
  expect(socket.messages).toEqual([{ type: "error", code, message: expect.any(String), retryAfterMs }]);
});

test("an overloaded object is never called again", async () => {
  await server.failNext("ROOMS", OVERLOADED, OVERLOADED);
  const { status, body } = await server.api("GET", room.path);
  expect([status, body.error.code]).toEqual([503, "overloaded"]);
  expect(await server.failNext("ROOMS")).toBe(1);
  await expect.poll(loggedCauses).toEqual(["overloaded"]);
});

test("a read or a socket that fails in passing is tried again, twice at most", async () => {
  await server.failNext("ROOMS", RETRYABLE, RETRYABLE);
  expect(await server.api("GET", room.path)).toMatchObject({ status: 200, body: { code: room.code } });
  await server.failNext("ROOMS", RETRYABLE);
  expect((await room.player("Ann")).playerId).toBeDefined();
  await server.failNext("ROOMS", RETRYABLE, RETRYABLE, RETRYABLE, RETRYABLE);
  expect((await server.api("GET", room.path)).status).toBe(500);
  expect(await server.failNext("ROOMS")).toBe(1);
});

test("a call that may have taken effect is not repeated", async () => {
  await server.failNext("ROOMS", RETRYABLE, RETRYABLE);
  expect((await server.api("POST", "/api/rooms")).status).toBe(500);
  expect(await server.failNext("ROOMS")).toBe(1);
  await expect.poll(loggedCauses).toEqual(["retryable"]);
});

test("data of a newer version is named as such, to the caller and in the log", async () => {
  const object = server.object("ROOMS", room.code);
  await object.sql("UPDATE documents SET version = version + 1");
  await object.evict();
  const { status, body } = await server.api("GET", room.path);
  expect([status, body.error.message]).toEqual([500, expect.stringContaining("newer version")]);
  await expect.poll(loggedCauses).toContain("newer-version");
});
