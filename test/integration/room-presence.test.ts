import { expect, test } from "vitest";
import { useRooms } from "../support/room-family.ts";

const { family, playingFamily } = useRooms();
const onlineOn = (viewer) => viewer.room.players.map(({ online }) => online);
const hostsOn = (viewer) => viewer.room.players.filter(({ host }) => host).map(({ name }) => name);

test("a socket that is silent for 15 s is offline though it never closed, and online again once heard", async () => {
  const { room, tv, ben } = await family();
  ben.goSilent();
  await room.jump(15_000);
  await tv.command("sync");
  expect(onlineOn(tv)).toEqual([true, false, true]);
  await ben.command("sync");
  await tv.flush();
  expect(onlineOn(tv)).toEqual([true, true, true]);
});

test.each(["goSilent", "close"])("a round waits 15 s for a player who is gone (%s), and no longer", async (how) => {
  const { room, tv, ann, ben, cat } = await playingFamily({ roundSeconds: 600 });
  // Clears the alarm that the joins left. It falls just before the one under test, which would then ring by itself.
  await room.pass(40_000);
  const goneAt = await room.site.clock.now();
  await cat.ping();
  await cat[how]();
  await ann.solve();
  await ben.solve();
  await room.runUntil("results", tv);
  const { now, goldStar } = tv.last("challenge-results");
  expect(now - goneAt).toBeGreaterThanOrEqual(15_000);
  expect(now).toBeLessThan(tv.challenge.endsAt);
  expect([goldStar, tv.last("progress").total]).toEqual([true, 2]);
});

test("a round waits its whole time for a player who only pings", async () => {
  const { room, tv, ann, ben } = await playingFamily();
  await ann.solve();
  await ben.solve();
  await room.runUntil("results", tv);
  expect(tv.last("challenge-results").now).toBeGreaterThanOrEqual(tv.challenge.endsAt);
});

test("with everyone offline the game pauses at the end of the round, until a host resumes it", async () => {
  const { room, tv, ann, players } = await playingFamily();
  for (const player of players) player.goSilent();
  await room.pass(10 * 60_000);
  expect(tv.room).toMatchObject({ phase: "results", paused: true });
  expect(tv.last("challenge-results")).toMatchObject({ questionNumber: 1, endsAt: null, remainingMs: 8000 });
  const back = await room.rejoin(ann);
  expect(back.room.paused).toBe(true);
  await tv.command("resume");
  await room.runUntil("round", back);
  expect(back.challenge.questionNumber).toBe(2);
});

test("when the whole house loses its wifi, the first phone back does not end the round on the others", async () => {
  const { room, tv, ann, ben } = await playingFamily({ roundSeconds: 600 });
  await ann.solve();
  for (const client of room.clients) client.goSilent();
  await room.jump(20_000);
  await room.object.fireAlarm();
  await room.rejoin(ann);
  expect(await (await room.rejoin(ben)).solve()).toMatchObject({ correct: true, place: 2 });
  const back = await room.rejoin(tv);
  await room.runUntil("results", back);
  expect(back.last("challenge-results").now).toBeLessThan(tv.challenge.endsAt);
});

test("30 s after the last host goes, the longest-seated of the oldest band stands in until one returns", async () => {
  const { room, tv, ann, cat } = await family();
  await room.player("Dan", { tier: "teen" });
  const goneAt = await room.site.clock.now();
  await Promise.all([ann.next(({ tvs }) => tvs?.length === 0), tv.close()]);
  expect(await cat.command("start")).toMatchObject({ code: "not-host" });
  await room.pass(30_000);
  expect(hostsOn(ann)).toEqual(["Cat"]);
  expect(ann.room.now - goneAt).toBeGreaterThanOrEqual(30_000);

  const { playerId } = ann;
  const forbidden = { kick: { playerId }, "make-host": { playerId }, lock: { locked: true }, end: {} };
  for (const [type, fields] of [...Object.entries(forbidden), ["configure", { settings: { hints: false } }]]) {
    expect(await cat.command(type, fields), type).toMatchObject({ code: "not-host" });
  }
  expect(await cat.command("configure", { settings: { gameType: "nag-a-ram" } })).toBeUndefined();
  await room.start(cat);
  expect(await cat.command("pause")).toBeUndefined();
  await room.rejoin(tv);
  expect(await cat.command("resume")).toMatchObject({ code: "not-host" });
  expect(hostsOn(cat)).toEqual([]);
});

test.each([
  [true, ["Cat"]],
  [false, []],
])("with standIn %s, a host who went silent is stood in for by %j", async (standIn, hosts) => {
  const { room, tv, ann } = await family({ standIn });
  tv.goSilent();
  await room.jump(30_000);
  await ann.command("sync");
  expect(hostsOn(ann)).toEqual(hosts);
});
