import { expect, test } from "vitest";
import { shippedPack } from "../../src/words/packs/shipped.ts";
import { sortedLetters } from "../support/room-answers.ts";
import { useRooms } from "../support/room-family.ts";

const { newRoom, family, playingFamily } = useRooms();
const scoresOn = (viewer) => viewer.room.players.map(({ score }) => score);

test("a family plays five rounds to the podium, and then five more with no word repeated", async () => {
  const { room, tv, players } = await family();
  expect(tv.room).toMatchObject({ phase: "lobby", settings: { gameType: "word-scramble", hints: true } });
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

test.each(["word-scramble", "nag-a-ram", "ghotidle"])(
  "%s: a round ends as soon as all have solved it, and pays 30, 20 and 10",
  async (gameType) => {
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
  },
);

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

test("a preview's two bots race by themselves", async () => {
  const room = await newRoom({ totalQuestions: 3 }, { preview: true });
  const visitor = await room.player("Visitor", { hostKey: room.hostKey });
  await room.start(visitor);
  await room.runUntil("podium", visitor);
  expect(visitor.last("game-over").standings.map(({ solved }) => solved)).toEqual([3, 3, 0]);
});
