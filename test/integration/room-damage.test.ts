import { afterAll, beforeAll, expect, test } from "vitest";
import { startServer, type TestServer } from "../support/server.ts";
import { createTimedRoom } from "../support/timed-room.ts";

// These tests expect errors in the log, so they have a server of their own.
let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

test("in a damaged room an answer gets an error, the log names nobody, and the host can still erase it", async () => {
  const room = await createTimedRoom(server, { roundSeconds: 600 });
  const zelda = await room.player("Zelda", { hostKey: room.hostKey });
  await room.start(zelda);
  await room.pass(20_000);
  await room.object.sql("UPDATE documents SET json = json_set(json, '$.game.rounds[0].deal', NULL)");
  await room.object.evict();

  expect(await zelda.submit("xylophone")).toMatchObject({ type: "error", code: "server-error" });
  await expect.poll(() => server.logs()).toHaveLength(1);
  const [{ message }] = server.logs();
  expect(JSON.parse(message)).toMatchObject({ event: "message-failed", command: "submit-answer" });
  expect(message).not.toMatch(/Zelda|xylophone/);
  expect((await server.api("DELETE", room.path, { token: room.hostKey })).status).toBe(204);
  expect((await room.object.stored()).tables).toEqual({});
});

test("a room stored by a later release is refused, not misread", async () => {
  const room = await createTimedRoom(server);
  await room.object.sql("UPDATE documents SET version = version + 1");
  await room.object.evict();
  const { status, body } = await server.api("GET", room.path);
  expect([status, body.error.code]).toEqual([500, "server-error"]);
});
