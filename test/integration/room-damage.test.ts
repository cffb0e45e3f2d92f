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
  await room.object.sql("UPDATE documents SET json = json_set(json, '$.assignments', NULL) WHERE name = 'round 0'");
  await room.object.evict();

  expect(await zelda.submit("xylophone")).toMatchObject({ type: "error", code: "server-error" });
  await expect.poll(() => server.logs()).toHaveLength(1);
  const [{ message }] = server.logs();
  expect(JSON.parse(message)).toMatchObject({ event: "message-failed", command: "submit-answer" });
  expect(message).not.toMatch(/Zelda|xylophone/);
  expect((await server.api("DELETE", room.path, { token: room.hostKey })).status).toBe(204);
  expect((await room.object.stored()).tables).toEqual({});
});

test.each([
  ["a later version", "SET version = version + 1"],
  ["a later version of its game", "SET json = json_set(json, '$.version', 99) WHERE name = 'round 0'"],
  ["a setting that is not known", `SET json = json_set(json, '$.settings.charades', json('{}')) WHERE name = 'room'`],
])("a room with %s is never overwritten, and its key's holder can still erase it", async (_, change) => {
  const room = await createTimedRoom(server);
  const ann = await room.player("Ann", { hostKey: room.hostKey });
  await room.start(ann);
  await room.object.sql(`UPDATE documents ${change}`);
  await room.object.evict();
  const before = await room.object.stored();
  expect((await server.api("GET", room.path)).status).toBe(500);
  expect(await ann.command("end")).toMatchObject({ type: "error" });
  expect((await server.api("DELETE", room.path, { token: "k".repeat(22) })).status).toBe(403);
  expect(await room.object.stored()).toEqual(before);
  expect((await server.api("DELETE", room.path, { token: room.hostKey })).status).toBe(204);
  expect((await room.object.stored()).tables).toEqual({});
});

test("a socket from before attachments had a version plays on, and one from a later release connects again", async () => {
  const room = await createTimedRoom(server);
  const [ann, bob] = [await room.player("Ann"), await room.player("Bob")];
  await room.object.call("testSetAttachmentVersions", { [ann.playerId]: undefined, [bob.playerId]: 2 });
  await room.object.evict();
  expect(await ann.command("set-tier", { tier: "teen" })).toBeUndefined();
  expect(await bob.closed).toBe(1012);
  expect((await room.rejoin(bob)).room.players).toMatchObject([{ tier: "teen" }, { id: bob.playerId, online: true }]);
});

test("an alarm that fails is set again, so even a room that can't be read is erased on time", async () => {
  const room = await createTimedRoom(server);
  await room.object.sql("UPDATE documents SET json = substr(json, 1, 200)");
  await room.object.evict();
  expect((await server.api("GET", room.path)).body.error.code).toBe("server-error");
  for (let failures = 0; failures < 7; failures++) await room.object.fireAlarm();
  expect(await room.object.alarmAt()).toBeGreaterThan(await server.clock.now());
  await room.jump(8 * 86_400_000);
  await room.object.fireAlarm();
  expect((await room.object.stored()).tables).toEqual({});
});

test("a room whose key can't be read is erased by no key, and expires after 400 days", async () => {
  const room = await createTimedRoom(server);
  await room.object.sql("UPDATE documents SET json = 'x'");
  await room.object.evict();
  expect((await server.api("DELETE", room.path, { token: "k".repeat(22) })).status).toBe(403);
  await room.object.fireAlarm();
  expect((await room.object.stored()).tables).not.toEqual({});
  await room.jump(401 * 86_400_000);
  await room.object.fireAlarm();
  expect((await room.object.stored()).tables).toEqual({});
});
