import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { readSample, seedSample } from "../support/compat.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { NOTHING_STORED, type SoloPlayer, soloPlayer } from "../support/solo.ts";

const SAMPLE_DATE = "2027-01-10";

let server: TestServer;
let player: SoloPlayer;
beforeAll(async () => {
  server = await startServer();
  player = soloPlayer(server, "sample-player-token-0001");
});
beforeEach(async () => {
  await seedSample(player.object, "profile-v1.json");
  await seedSample(server.object("LEADERBOARDS", `ghotidle:${SAMPLE_DATE}`), "leaderboard-v1.json");
  await server.object("LEADERBOARDS", "nag-a-ram").seed({});
  await server.clock.set(readSample("profile-v1.json").kv.outbox.value.since);
});
afterAll(() => server.close());

test("a version 1 profile opens, and play goes on from it", async () => {
  expect(await player.get("/user/stats")).toMatchObject({
    name: "Zoë",
    ghotidle: { played: 2, streak: 2, distribution: [1, 1, 0, 0, 0, 0] },
  });
  expect((await player.solveWord()).points).toBe(160);
  expect((await player.ok("POST", "/validate", { wordId: 1, guess: "trash" })).repeat).toBe(true);
  expect((await player.ok("POST", "/vocabulary/star/review", { rating: "good" })).word.reviews).toBe(2);
  const { words } = await player.ok("POST", "/vocabulary", { word: "crème brûlée" });
  expect(words).toMatchObject([{ definition: "A pudding" }]);
});

test("a version 2 profile opens with its own meaning, its review to undo and its replayed puzzle", async () => {
  await seedSample(player.object, "profile-v2.json");
  const { word } = await player.ok("POST", "/vocabulary/melon/undo-review", { reviews: 1 });
  expect(word).toMatchObject({ definition: "Green outside", reviews: 0 });
  await player.ok("POST", "/validate", { wordId: 1, guess: "fish" });
  expect((await player.get("/user/profile")).wins).toBe(1);
});

test("a version 1 outbox is delivered", async () => {
  await player.object.fireAlarm();
  expect((await player.get("/leaderboards/nag-a-ram")).you).toMatchObject({ rank: 1, name: "Zoë" });
});

test("a version 1 board opens, takes results, and remembers its removed names", async () => {
  for (const name of ["Grinch", "Newcomer"]) {
    const other = soloPlayer(server);
    await other.register(name);
    await other.winDaily(SAMPLE_DATE, 3);
  }
  expect((await player.get("/leaderboards/ghotidle")).entries).toEqual([
    { rank: 1, name: "Zoë", guesses: 2, you: true },
    { rank: 2, name: "Newcomer", guesses: 3, you: false },
  ]);
});

test("a profile of a newer version is left alone, and can be erased, from the boards too", async () => {
  const { kv } = readSample("profile-v1.json");
  const newer = Object.fromEntries(Object.keys(kv).map((key) => [key, { version: 99, value: { hearts: 3 } }]));
  await player.object.seed({ kv: newer });
  expect((await player.send("POST", "/nag-a-ram/next")).status).toBe(500);
  expect((await player.send("POST", "/user/register", { name: "Ivy" })).status).toBe(500);
  expect((await player.object.stored()).kv).toEqual(newer);

  await player.ok("DELETE", "/user");
  await expect.poll(player.object.stored).toEqual(NOTHING_STORED);
  expect((await player.get("/leaderboards/ghotidle")).entries).toEqual([]);
});

test("a board of a newer version takes no result, but lets one be erased, and is erased when it closes", async () => {
  const board = server.object("LEADERBOARDS", `ghotidle:${SAMPLE_DATE}`);
  await board.seed({ ...readSample("leaderboard-v1.json"), kv: { version: 99 } });
  const before = await board.stored();
  const other = soloPlayer(server);
  await other.register("Newcomer");
  await other.winDaily(SAMPLE_DATE);
  expect(await board.stored()).toEqual(before);

  await player.ok("DELETE", "/user");
  await expect.poll(() => board.sql("SELECT * FROM results")).toEqual([]);
  await board.fireAlarm();
  expect(await board.stored()).toEqual(NOTHING_STORED);
});

test("a version 1 league opens, with its members and their results", async () => {
  const id = readSample("league-v1.json").kv.league.value.label.id;
  await seedSample(server.object("LEAGUES", id), "league-v1.json");
  expect(await soloPlayer(server, "sample-league-founder-token").get(`/leagues/${id}?date=2026-12-20`)).toMatchObject({
    name: "The Smiths",
    members: [{ name: "Zoë" }, { name: "Ben" }],
    entries: [{ name: "Ben", guesses: 2 }],
  });
});

test("a version 2 league opens, with the points of days whose guesses have gone", async () => {
  const id = readSample("league-v2.json").kv.league.value.label.id;
  await seedSample(server.object("LEAGUES", id), "league-v2.json");
  const { week } = await soloPlayer(server, "sample-league-founder-token").get(`/leagues/${id}?date=2026-12-20`);
  expect(week.rows).toMatchObject([
    { name: "Zoë", points: 4 },
    { name: "Ben", points: 0 },
  ]);
});
