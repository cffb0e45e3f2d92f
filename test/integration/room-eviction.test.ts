import { expect, test } from "vitest";
import { useRooms } from "../support/room-family.ts";
import { playScriptedGame } from "../support/room-script.ts";
import { VARIANTS } from "../support/room-variants.ts";

const { newRoom, family, playingFamily } = useRooms();
const frameCounts = (room) => room.clients.map(({ frames }) => frames.length);

/** The messages that said the same as the one of their type before them. */
function repeatsSentTo(viewer) {
  const latest = new Map();
  return viewer.messages.filter(({ now: _, ...content }) => {
    const isRepeat = latest.get(content.type) === JSON.stringify(content);
    latest.set(content.type, JSON.stringify(content));
    // A reply is owed to each command, and the history is off the screen during a game.
    return isRepeat && content.type !== "answer-submitted" && content.type !== "history";
  });
}

test.each(VARIANTS)("%s plays to the podium, evicted before every message and alarm", async (_name, settings) => {
  const room = await newRoom(settings);
  room.beforeCommand = room.object.evict;
  const { tv, ann, ben, cat, promised } = await playScriptedGame(room);
  for (const viewer of [tv, ann, ben, cat]) {
    const { standings, stars, goldStars } = viewer.last("game-over");
    expect(Object.fromEntries(standings.map(({ name, score }) => [name, score]))).toEqual(promised);
    expect([stars, goldStars]).toEqual([2, 1]);
    expect(repeatsSentTo(viewer)).toEqual([]);
  }
});

test("a viewer is sent only what changed for them, before an eviction and after", async () => {
  const { room, tv, ann, ben, cat } = await playingFamily();
  const typesSince = (viewer, count) => viewer.messages.slice(count).map(({ type }) => type);
  for (const solver of [ann, ben]) {
    const counts = frameCounts(room);
    await tv.command("sync");
    await cat.submit("nothing");
    await solver.solve();
    await room.flush();
    const [tvCount, , , catCount] = counts;
    expect(typesSince(tv, tvCount)).toEqual(["progress"]);
    expect(typesSince(cat, catCount)).toEqual(["answer-submitted", "progress"]);
    expect(typesSince(solver, counts[room.clients.indexOf(solver)])).toEqual([
      "answer-submitted",
      "player-challenge",
      "progress",
    ]);
    await room.object.evict();
  }
});

test("a close that wakes the room is seen by the others", async () => {
  const { room, tv, ben } = await family();
  await room.object.evict();
  const update = tv.next("room");
  await ben.close();
  expect((await update).players.map(({ online }) => online)).toEqual([true, false, true]);
});

test("pings keep a player online through an eviction, and store nothing", async () => {
  const { room, tv } = await family();
  const before = await room.object.stored();
  await room.object.evict();
  await room.jump(60_000);
  await tv.command("sync");
  expect(tv.room.players.map(({ online }) => online)).toEqual([true, true, true]);
  expect(await room.object.stored()).toEqual(before);
});

test("an alarm that comes early or twice changes nothing, in any phase", async () => {
  const { room, tv } = await family({ totalQuestions: 1, resultsSeconds: 60 });
  for (const phase of ["lobby", "round", "results", "podium"]) {
    if (phase === "round") await tv.command("start");
    await room.runUntil(phase, tv);
    const before = [await room.object.stored(), frameCounts(room)];
    await room.object.fireAlarm();
    await room.object.evict();
    await room.object.fireAlarm();
    await room.flush();
    expect([await room.object.stored(), frameCounts(room)]).toEqual(before);
    expect(await room.object.alarmAt()).toBeGreaterThan(tv.room.now);
  }
});

test("an alarm that is minutes late skips no phase, and shortens none", async () => {
  const { room, tv, ann } = await playingFamily();
  await ann.solve();
  for (const [phase, durationMs] of [
    ["results", 8000],
    ["round", 60_000],
  ]) {
    await room.jump(5 * 60_000);
    await room.object.fireAlarm();
    await room.flush();
    const { endsAt, now } = tv.last((message) => message.endsAt);
    expect([tv.room.phase, endsAt - now]).toEqual([phase, durationMs]);
  }
  expect([tv.challenge.questionNumber, tv.room.players[0].score]).toEqual([2, 30]);
});

test("with the alarm late, an answer after the deadline does not count, and a sync moves the game on", async () => {
  const { room, tv, ann } = await playingFamily();
  await room.jump(61_000);
  expect(await ann.solve()).toMatchObject({ correct: false, reason: "round-over" });
  await tv.reach("results");
  await room.jump(9000);
  await ann.command("sync");
  expect(ann.challenge.questionNumber).toBe(2);
});

test("a shared phone's turns, and each player's own time, outlast eviction", async () => {
  const room = await newRoom({ totalQuestions: 1 });
  room.beforeCommand = room.object.evict;
  const tv = await room.hostTv();
  const device = { token: "the-token-of-one-shared-phone" };
  const [mia, ben] = [await room.player("Mia", { device }), await room.player("Ben", { device })];
  await room.start(tv);
  for (const [player, tookMs] of [
    [mia, 9000],
    [ben, 3000],
  ] as const) {
    expect(player.challenge).toBeUndefined();
    await player.command("take-turn", { roundId: tv.challenge.roundId });
    await room.pass(tookMs);
    await player.solve();
    await room.flush();
  }
  expect(tv.last("challenge-results").placements.map(({ playerId }) => playerId)).toEqual([ben.playerId, mia.playerId]);
});
