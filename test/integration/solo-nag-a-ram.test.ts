import { afterAll, beforeAll, expect, test } from "vitest";
import { familiarAnagrams } from "../../src/words/anagrams.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { soloPlayer } from "../support/solo.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ now: "2027-01-10T12:00:00Z" });
});
afterAll(() => server.close());

const next = (player, length) => player.ok("POST", "/nag-a-ram/next", { length });
const rightAnswer = ({ id, base }) => ({ puzzleId: id, answer: familiarAnagrams(base)[0] });

test("three right answers of 4 letters score 40, 80 and 120", async () => {
  const player = soloPlayer(server);
  const replies = [await player.solveWord(4), await player.solveWord(4), await player.solveWord(4)];
  expect(replies.map(({ points }) => points)).toEqual([40, 80, 120]);
  expect(replies[2].run).toMatchObject({ lives: 5, score: 240, streak: 3, puzzle: null, best: 240 });
  expect((await player.get("/user/stats")).nagARam).toEqual({ best: 240, bestClimb: 0 });
});

test("a second tab gets the open word and its deadline, and none of its answers", async () => {
  const player = soloPlayer(server);
  const { puzzle, now } = await next(player, 8);
  expect(puzzle).toEqual({ id: expect.any(String), base: expect.any(String), seconds: 55, endsAt: now + 55_000 });
  await player.object.evict();
  const replies = [await next(player, 3), await player.get("/nag-a-ram/run")];
  for (const run of replies) expect(run).toMatchObject({ puzzle, mode: 8 });
  const everything = JSON.stringify([replies, await player.get("/user/export")]);
  for (const answer of familiarAnagrams(puzzle.base)) expect(everything).not.toContain(`"${answer}"`);
});

test("an answer counts once, sent five times at once and again after the next word is dealt", async () => {
  const player = soloPlayer(server);
  const answer = rightAnswer((await next(player, 4)).puzzle);
  const send = () => player.ok("POST", "/nag-a-ram/answer", answer);
  const replies = await Promise.all(Array.from({ length: 5 }, send));
  const { puzzle } = await next(player, 4);
  replies.push(await send());
  for (const reply of replies) expect(reply).toMatchObject({ correct: true, points: 40, run: { score: 40 } });
  expect(replies[5].run.puzzle).toEqual(puzzle);
});

test("a wrong answer costs one life, and can't be put right once the answers are shown", async () => {
  const player = soloPlayer(server);
  const { answers, run } = await player.failWord();
  const again = await player.ok("POST", "/nag-a-ram/answer", { puzzleId: run.last.puzzleId, answer: answers[0] });
  expect(again).toMatchObject({ correct: false, points: 0, answers, run: { lives: 4, score: 0 } });
});

test("other letters, the base word and an unknown word id are each refused at no cost", async () => {
  const player = soloPlayer(server);
  const { id, base } = (await next(player, 5)).puzzle;
  const before = await player.object.stored();
  const refusalOf = (puzzleId, answer) => player.refusalOf("POST", "/nag-a-ram/answer", { puzzleId, answer });
  expect(await refusalOf(id, `${base}z`)).toBe("422 wrong-letters");
  expect(await refusalOf(id, base.toUpperCase())).toBe("422 same-word");
  expect(await refusalOf("other", familiarAnagrams(base)[0])).toBe("404 unknown-puzzle");
  expect(await player.object.stored()).toEqual(before);
});

test("running out of time costs a life and the streak, shows the answers, and deals nothing", async () => {
  const player = soloPlayer(server);
  await player.solveWord(4);
  const { puzzle } = await next(player, 4);
  await player.object.evict();
  await server.clock.set(puzzle.endsAt);
  const last = { base: puzzle.base, outcome: "timed-out", answers: familiarAnagrams(puzzle.base) };
  const run = { lives: 4, streak: 0, score: 40, puzzle: null, last };
  expect(await player.get("/nag-a-ram/run")).toMatchObject(run);
  const late = await player.ok("POST", "/nag-a-ram/answer", rightAnswer(puzzle));
  expect(late).toMatchObject({ correct: false, timedOut: true, points: 0, run });
});

test("the fifth lost life starts a five-minute cooldown, and then a new run", async () => {
  const player = soloPlayer(server);
  await player.solveWord(4);
  for (let life = 0; life < 4; life++) await player.failWord();
  const { run } = await player.failWord();
  expect(run).toMatchObject({ lives: 0, score: 40, cooldownEndsAt: run.now + 300_000 });
  expect(await player.refusalOf("POST", "/nag-a-ram/next", { restart: true })).toBe("409 cooldown");
  await server.clock.set(run.cooldownEndsAt);
  expect(await next(player)).toMatchObject({ lives: 5, score: 0, best: 40, cooldownEndsAt: null, mode: 8 });
});

test("a player of short words soon doubles their points with a palindrome", async () => {
  const player = soloPlayer(server);
  const replies = [];
  for (let word = 0; word < 10; word++) replies.push(await player.solveWord(3));
  const surprise = replies.find(({ palindrome }) => palindrome);
  expect(surprise.points).toBe(30 * surprise.run.streak * 2);
});
