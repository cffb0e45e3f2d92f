import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, GAME_TYPES } from "../../src/protocol/settings.ts";
import { shippedPack } from "../../src/words/packs/shipped.ts";
import { sortedLetters } from "../support/room-answers.ts";
import { useRooms } from "../support/room-family.ts";

const { newRoom, family, playingFamily } = useRooms();
const scoresOn = (viewer) => viewer.room.players.map(({ score }) => score);

test("a family plays five rounds to the podium, and then five more with no word repeated", async () => {
  const { room, tv, players } = await family();
  expect(tv.room).toMatchObject({ phase: "lobby", settings: DEFAULT_SETTINGS });
  const [words, roundIds] = [[], []];
  for (const gameCount of [1, 2]) {
    await room.start(tv);
    expect(scoresOn(tv)).toEqual([0, 0, 0]);
    for (let questionNumber = 1; questionNumber <= 5; questionNumber++) {
      await room.runUntil("round", tv);
      expect(tv.challenge).toMatchObject({ gameType: "word-scramble", questionNumber, totalQuestions: 5 });
      roundIds.push(tv.challenge.roundId);
      for (const [index, player] of players.entries()) {
        const { answer, challenge, greeting, playerId } = player;
        const { scrambled, hint, difficulty } = challenge;
        words.push(answer);
        expect(difficulty).toBe(greeting.tier);
        expect(shippedPack("christmas")).toContainEqual(expect.objectContaining({ word: answer, tier: difficulty }));
        expect(scrambled).toMatch(/^[A-Z]+$/);
        expect(scrambled).not.toBe(answer.toUpperCase());
        expect(sortedLetters(scrambled)).toBe(sortedLetters(answer));
        expect(tv.challenge.words[index]).toMatchObject({ difficulty, scrambled, hint, playerIds: [playerId] });
        expect(await player.solve()).toMatchObject({ correct: true, place: index + 1 });
      }
      await tv.reach("results");
    }
    await room.runUntil("podium", tv);
    expect(tv.last("game-over")).toMatchObject({
      stars: 5,
      goldStars: 5,
      standings: [
        { name: "Ann", score: 150, rank: 1 },
        { name: "Ben", score: 100, rank: 2 },
        { name: "Cat", score: 50, rank: 3 },
      ],
    });
    expect(tv.last("history")).toMatchObject({
      gameCount,
      stars: 5 * gameCount,
      wins: [{ name: "Ann", wins: gameCount }],
    });
  }
  expect(new Set(words).size).toBe(30);
  expect(new Set(roundIds).size).toBe(10);
});

test.each(GAME_TYPES)("%s: a round ends as soon as all have solved it, and pays 30, 20 and 10", async (gameType) => {
  const { room, tv, ann, ben, cat } = await playingFamily({ gameType });
  const verdicts = [await cat.solve(), await ann.solve()];
  await room.flush();
  expect(tv.last("progress")).toMatchObject({ answered: 2, total: 3 });
  expect(tv.room.phase).toBe("round");
  expect(scoresOn(tv)).toEqual([0, 0, 0]);
  expect([cat.challenge.solved, ben.challenge.solved]).toEqual([true, false]);
  verdicts.push(await ben.solve());
  await room.flush();

  const placements = [cat, ann, ben].map(({ playerId }, index) => ({
    playerId,
    place: index + 1,
    points: [30, 20, 10][index] * (verdicts[index].palindrome ? 2 : 1),
  }));
  for (const viewer of [tv, ann]) {
    expect(viewer.last("challenge-results")).toMatchObject({ placements, teamStar: true, goldStar: true });
    expect(viewer.room).toMatchObject({ phase: "results", stars: 1 });
    expect(scoresOn(viewer)).toEqual([1, 2, 0].map((index) => placements[index].points));
  }
  const placesTold = gameType === "ghotidle" ? [undefined, undefined, undefined] : [1, 2, 3];
  expect(verdicts.map(({ place }) => place)).toEqual(placesTold);
});

test("the timer ends a round, not before its time, and one solver earns a plain star", async () => {
  const { room, tv, ann, ben, cat, players } = await playingFamily();
  const { endsAt, now } = ben.challenge;
  expect(endsAt - now).toBe(60_000);
  await ben.solve();
  await room.runUntil("results", tv);
  const results = tv.last("challenge-results");
  expect(results.now).toBeGreaterThanOrEqual(endsAt);
  expect(results).toMatchObject({
    answers: players.map(({ answer, greeting }) => ({ answer, difficulty: greeting.tier })),
    points: { [ann.playerId]: 0, [ben.playerId]: 30, [cat.playerId]: 0 },
    teamStar: true,
    goldStar: false,
  });
  expect(await ann.solve()).toMatchObject({ correct: false, reason: "round-over" });
});

test("when nobody answers there is the reveal, no points, no star, and then the next round", async () => {
  const { room, tv } = await playingFamily();
  await room.runUntil("results", tv);
  expect(tv.last("challenge-results")).toMatchObject({ placements: [], teamStar: false });
  expect(tv.last("challenge-results").answers).toHaveLength(3);
  expect([tv.room.stars, scoresOn(tv)]).toEqual([0, [0, 0, 0]]);
  await room.runUntil("round", tv);
  expect(tv.challenge.questionNumber).toBe(2);
});

test("equal totals share a rank", async () => {
  const { room, tv, ann, ben } = await playingFamily({ totalQuestions: 2 });
  for (const solver of [ann, ben]) {
    await room.runUntil("round", tv);
    await solver.solve();
    await room.runUntil("results", tv);
  }
  await room.runUntil("podium", tv);
  expect(tv.last("game-over").standings.map(({ rank }) => rank)).toEqual([1, 1, 3]);
});

test("a late joiner enters the running round, with a word for a band that was not there", async () => {
  const { room, tv, ann, ben, cat } = await family();
  await cat.command("leave");
  await room.start(tv);
  expect(tv.challenge.words.map(({ difficulty }) => difficulty)).toEqual(["young", "middle"]);
  await ann.solve();
  const dan = await room.player("Dan", { tier: "teen" });
  expect(dan.challenge).toMatchObject({ roundId: ann.challenge.roundId, endsAt: ann.challenge.endsAt });
  await ben.solve();
  await room.flush();
  expect(tv.challenge.words[2]).toMatchObject({ difficulty: "teen", playerIds: [dan.playerId] });
  expect(tv.last("progress")).toMatchObject({ answered: 2, total: 3 });
  expect(await dan.solve()).toMatchObject({ place: 3, points: 10 });
  await tv.reach("results");
});

test("a mixed game takes the three games in turn, and explains each first", async () => {
  const { room, tv, players } = await playingFamily({ gameType: "mixed", totalQuestions: 4 });
  const played = [];
  for (let round = 0; round < 4; round++) {
    await room.runUntil("round", tv);
    played.push(tv.challenge.gameType);
    for (const player of players) await player.solve();
  }
  expect(played).toEqual([...GAME_TYPES, "word-scramble"]);
  expect(tv.all(({ leadIn }) => leadIn).map(({ leadIn }) => leadIn.gameType)).toEqual(GAME_TYPES);
});

test("two rooms never mix", async () => {
  const [one, other] = [await family(), await family()];
  const zed = await one.room.player("Zed");
  await other.room.start(other.tv);
  await one.room.start(one.tv);
  await other.room.flush();
  const seen = other.room.clients.map(({ frames }) => frames.length);
  await one.ann.solve();
  await one.tv.command("end");
  await other.room.flush();
  expect(other.room.clients.map(({ frames }) => frames.length)).toEqual(seen);
  expect(other.tv.frames.join()).not.toContain("Zed");

  const stranger = await other.room.knock({ role: "player", token: zed.greeting.token });
  expect(stranger.messages).toMatchObject([{ code: "no-seat" }]);
  const otherHost = await other.room.tv({ hostKey: one.room.hostKey });
  expect(await otherHost.command("end")).toMatchObject({ code: "not-host" });
  expect(await other.ben.solve()).toMatchObject({ place: 1 });
});

test("a preview's two rivals race by themselves", async () => {
  const room = await newRoom({ gameType: "mixed", totalQuestions: 3 }, { preview: true });
  const visitor = await room.player("Visitor", { hostKey: room.hostKey });
  await room.start(visitor);
  await room.runUntil("podium", visitor);
  expect(visitor.last("game-over").standings.map(({ solved }) => solved)).toEqual([3, 3, 0]);
});
