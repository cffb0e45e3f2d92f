import { expect, test } from "vitest";
import { useRooms } from "../support/room-family.ts";
import { ODD_PACK } from "../support/room-variants.ts";

const { family, playingFamily } = useRooms();

async function playingWith(words, settings = {}) {
  const seated = await family(settings);
  await seated.room.setPack(words);
  await seated.room.start(seated.tv);
  return seated;
}

test("case, spaces and a closing full stop make no difference, and a wrong answer costs nothing", async () => {
  const { room, ann, ben, cat } = await playingWith([{ word: "winter", hint: "The cold season" }]);
  const before = await room.object.stored();
  for (const wrong of ["", "wintry", ann.challenge.scrambled]) expect((await ann.submit(wrong)).correct).toBe(false);
  expect(await room.object.stored()).toEqual(before);
  expect(await ann.submit(" Winter ")).toMatchObject({ correct: true, place: 1, points: 30 });
  expect(await ben.submit("WINTER")).toMatchObject({ correct: true, place: 2, points: 20 });
  expect(await cat.submit("winter.")).toMatchObject({ correct: true, place: 3, points: 10 });
});

test("another band's answer, or the right one for another round, does not count", async () => {
  const { ann, ben } = await playingFamily();
  expect(await ann.submit(ben.answer)).toMatchObject({ correct: false });
  expect(await ann.submit(ann.answer, "r0")).toMatchObject({ correct: false, reason: "round-over" });
});

test("an answer sent twice and again after a reload scores once, and keeps its verdict until the next game", async () => {
  const { room, tv, ann } = await playingFamily({ speedBonus: true, totalQuestions: 2 });
  const { answer, challenge } = ann;
  const send = (sender) => sender.submit(answer, challenge.roundId, "same-id");
  const verdict = await send(ann);
  await room.pass(30_000);
  expect(await send(ann)).toEqual(verdict);
  const reloaded = await room.rejoin(ann);
  expect(await send(reloaded)).toEqual(verdict);
  await room.runUntil("results", tv);
  await room.runUntil("round", tv);
  expect(await send(reloaded)).toEqual(verdict);
  const second = await reloaded.solve();
  await tv.command("end");
  expect(await send(reloaded)).toEqual(verdict);
  expect(tv.room.players[0].score).toBe(verdict.points + second.points);
  await room.start(tv);
  expect(await send(reloaded)).toMatchObject({ correct: false, reason: "round-over" });
});

test.each([
  [true, { correct: false, reason: "other-word" }],
  [false, { correct: true }],
])("with hints %s, “listen” for “tinsel” is %j", async (hints, verdict) => {
  const { ben } = await playingWith([{ word: "tinsel", hint: "Shiny strands" }], { hints });
  expect(await ben.submit("listen")).toMatchObject(verdict);
});

test("one band for all, and a pack shorter than the game shortens it", async () => {
  const { tv, players } = await playingWith(ODD_PACK, { tier: "teen" });
  expect(tv.challenge).toMatchObject({
    totalQuestions: 2,
    words: [{ difficulty: "teen", playerIds: players.map(({ playerId }) => playerId) }],
  });
});

test("growing hints fall by the room's own alarm, up to half the word", async () => {
  const { room, tv, ann } = await playingWith(ODD_PACK, { growingHints: true });
  await room.runUntil("results", tv);
  const stages = ann.all("player-challenge");
  expect(stages.map(({ fixedCount }) => fixedCount)).toEqual([0, 1, 2, 3]);
  expect(stages[3].scrambled.slice(0, 3)).toBe(ann.answer.slice(0, 3).toUpperCase());
});

test("a close answer earns 5 points and no place, unless the player then solves it", async () => {
  const { room, tv, ann, ben } = await playingWith(ODD_PACK, { closeEnough: true });
  for (const player of [ann, ben]) expect(await player.submit(player.answer.slice(1))).toMatchObject({ points: 5 });
  await ben.solve();
  await room.runUntil("results", tv);
  expect(tv.room.players.map(({ score }) => score)).toEqual([5, 30, 0]);
  expect(tv.last("challenge-results").placements).toHaveLength(1);
});

test("in a spelling list accents count, and only hosts get the report", async () => {
  const { room, tv, ann, ben } = await playingWith([{ word: "café" }], { spellingList: true });
  expect((await ann.submit("cafe")).correct).toBe(false);
  expect((await ben.submit("Café")).correct).toBe(true);
  await room.runUntil("podium", tv);
  expect(tv.last("report")).toMatchObject({
    words: ["café"],
    players: [{ solved: [false] }, { name: "Ben", solved: [true] }, { solved: [false] }],
  });
  expect(ann.all("report")).toEqual([]);
});

test("in Ghotidle fewer guesses place higher, a non-word or repeat is free, and six misses finish", async () => {
  const { tv, ann, ben, cat } = await playingFamily({ gameType: "ghotidle" });
  const misses = ["rhythms", "syzygy", "zephyrs", "quizzing", "jukeboxes", "sphinxes"];
  await ann.submit(misses[0]);
  await ann.solve();
  expect(await ben.submit("zzzzq")).toMatchObject({ reason: "not-a-word" });
  await ben.solve();
  for (const guess of [misses[0], ...misses]) await cat.submit(guess);
  await tv.reach("results");
  expect(tv.last("progress").players.find(({ playerId }) => playerId === cat.playerId).rows).toHaveLength(6);
  expect(tv.last("challenge-results").placements).toEqual([
    { playerId: ben.playerId, place: 1, points: 30 },
    { playerId: ann.playerId, place: 2, points: 20 },
  ]);
});

test("a seat on the TV plays the tile games, and Ghotidle does not wait for it", async () => {
  const { room, tv, players } = await family({ gameType: "mixed", totalQuestions: 3 });
  const child = await room.player("Dot", { tier: "young", onTv: true });
  await room.start(tv);
  for (const solvers of [[child, ...players], [child, ...players], players]) {
    await room.runUntil("round", tv);
    for (const solver of solvers) expect((await solver.solve()).correct).toBe(true);
    await tv.flush();
    expect(tv.room.phase).toBe("results");
  }
});
