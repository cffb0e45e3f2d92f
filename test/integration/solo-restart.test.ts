import { afterAll, beforeAll, expect, test } from "vitest";
import { startProcess, type TestProcess } from "../support/process.ts";
import { soloPlayer } from "../support/solo.ts";

let server: TestProcess;
beforeAll(async () => {
  server = await startProcess();
});
afterAll(() => server.close());

test("a killed server keeps cooldowns, lives, deadlines, guesses, saved words and boards", async () => {
  const resting = soloPlayer(server);
  await resting.register("Resting");
  await resting.solveWord("climb");
  for (let life = 0; life < 5; life++) await resting.failWord();
  const { now: _, ...cooldown } = await resting.get("/nag-a-ram/run");

  const playing = soloPlayer(server);
  await playing.failWord();
  const { game } = await playing.ok("POST", "/validate", { wordId: 1, guess: "trash" });
  const { words } = await playing.ok("POST", "/vocabulary", { word: "star" });
  const { puzzle } = await playing.ok("POST", "/nag-a-ram/next", { length: 9 });

  await server.restart();

  expect(await playing.get("/nag-a-ram/run")).toMatchObject({ lives: 4, puzzle });
  expect(await playing.get("/user/games/practice/1")).toEqual({ game });
  expect(await playing.get("/vocabulary")).toMatchObject({ words });
  expect(await resting.get("/nag-a-ram/run")).toMatchObject(cooldown);
  expect(await resting.refusalOf("POST", "/nag-a-ram/next")).toBe("409 cooldown");
  expect((await resting.get("/leaderboards/nag-a-ram")).you).toMatchObject({ name: "Resting", score: cooldown.score });
});
