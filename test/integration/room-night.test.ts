import { expect, test } from "vitest";
import { useRooms } from "../support/room-family.ts";

const { server, family, playingFamily } = useRooms();

test("a night in teams plays Spell It Wrong and a finale, evicted before every message and alarm, and leaks no word", async () => {
  const { room, tv, ann, ben, cat, players } = await family({
    gameType: "game-night",
    nightGames: ["spell-it-wrong"],
    teams: 2,
    roundSeconds: 10,
  });
  await room.start(tv);
  const words = players.map(({ challenge }) => challenge.word);
  room.beforeCommand = room.object.evict;
  for (await room.flush(); tv.room.phase === "round"; await room.flush()) {
    if (tv.challenge.stage === "reveal") await room.runAlarm();
    else for (const player of players.filter(({ challenge }) => !challenge.finished)) await player.solve();
  }
  const { creations, points } = tv.last("challenge-results");
  expect(creations.map(({ word }) => word).sort()).toEqual(words.toSorted());
  for (const { word, authorId } of creations) {
    for (const viewer of [tv, ben, cat].filter(({ playerId }) => playerId !== authorId)) {
      const revealAt = viewer.messages.findIndex(({ creation }) => creation?.word === word);
      expect(viewer.frames.slice(0, revealAt).join()).not.toMatch(
        new RegExp(`"(word|answer|phonetic)":"${word}"`, "i"),
      );
    }
  }

  room.beforeCommand = undefined;
  await room.runUntil("round", tv);
  await room.object.evict();
  for (const player of [ann, cat, ben]) await player.finishRace();
  await room.flush();
  await room.runUntil("podium", tv);
  const { standings, teamStandings, byFinale } = tv.last("game-over");
  expect([byFinale, standings.map(({ name }) => name)]).toEqual([true, ["Ann", "Cat", "Ben"]]);
  expect(standings[0].score).toBe(points[ann.playerId] + 30);
  expect(teamStandings.flatMap(({ playerIds }) => playerIds)).toHaveLength(3);
});

test("a creation's link is a puzzle that does not show its answer", async () => {
  const { room, tv, players } = await playingFamily({ gameType: "spell-it-wrong" });
  for (const player of players) await player.solve();
  await tv.command("skip", { roundId: tv.challenge.roundId });
  await room.flush();
  const [{ id, word, phonetic, components }] = tv.last("challenge-results").creations;
  const path = `/api/creations/${id}`;
  const guess = async (guess) => (await server().api("POST", `${path}/guess`, { body: { guess } })).body;
  expect(path.replaceAll("-", "").slice("/api/creations/".length)).not.toContain(word);
  expect((await server().api("GET", path)).body).toEqual({ phonetic, length: word.length });
  expect([await guess("rhythms"), await guess("zzzq")]).toMatchObject([
    { correct: false },
    { error: { code: "not-a-word" } },
  ]);
  expect(await guess("rhythms")).not.toHaveProperty("solution");
  expect([await guess(` ${word.toUpperCase()}`), await guess(null)]).toMatchObject(
    [true, false].map((correct) => ({ correct, solution: { word, components } })),
  );
  for (const other of [id.slice(0, -1), `x-${id}`, "%E0"])
    expect((await server().api("GET", `/api/creations/${other}`)).status).toBe(404);
});
