import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { dailyBank, practiceBank } from "../../src/games/ghotidle/bank.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { missesFor, NOTHING_STORED, soloPlayer } from "../support/solo.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ now: "2027-01-10T12:00:00Z" });
});
afterAll(() => server.close());

const TODAY = "2027-01-10";
beforeEach(() => server.clock.set(`${TODAY}T12:00:00Z`));
const statsOf = async (player) => (await player.get("/user/stats")).ghotidle;
const NO_STATS = { played: 0, won: 0, streak: 0, bestStreak: 0, distribution: [0, 0, 0, 0, 0, 0] };

test("without a token a guess is only judged", async () => {
  const guess = async (word) => (await server.api("POST", "/api/validate/", { body: { wordId: 1, guess: word } })).body;
  const miss = await guess("trash");
  expect(miss.letters).toEqual(["gray", "gray", "gray", "yellow", "yellow"]);
  expect(miss.sounds).toEqual([{ sound: "sh", guess: [3, 5], phonetic: [3, 5] }]);
  expect(await guess("trash")).toEqual(miss);
  expect(await guess("FISH")).toMatchObject({ correct: true, solution: { word: "fish" } });
});

test("a daily follows the profile, and no reply holds its answer until the sixth guess", async () => {
  const player = soloPlayer(server);
  const { id, answer, misses, guess } = await player.daily(TODAY);
  const replies = [];
  for (const miss of misses.slice(0, 5)) replies.push(await guess(miss));
  await player.object.evict();
  const { game } = await player.get(`/user/games/daily/${TODAY}`);
  expect(game).toMatchObject({ status: "playing", counted: true, solution: null });
  expect(game.rows).toEqual(replies.map(({ game: _, ...row }) => row));
  for (const path of ["/user/games", "/user/stats", "/user/export"]) replies.push(await player.get(path));
  expect(JSON.stringify([game, replies])).not.toContain(`:"${answer}"`);

  const last = await guess(misses[5]);
  expect(last).toMatchObject({ correct: false, solution: { word: answer }, game: { status: "lost" } });
  expect(await guess(misses[5])).toEqual({ ...last, repeat: true });
  expect(await player.refusalOf("POST", "/validate", { wordId: id, guess: answer, date: TODAY })).toBe("409 game-over");
  expect(await statsOf(player)).toEqual({ ...NO_STATS, played: 1 });
});

test("after three misses a game has one hint, which is kept, costs no guess and does not hold the answer", async () => {
  const player = soloPlayer(server);
  const { id, answer, misses, miss, guess } = await player.daily(TODAY);
  const ask = { wordId: id, date: TODAY };
  expect(await player.refusalOf("POST", "/hint", ask)).toBe("409 too-soon");
  expect(await player.object.stored()).toEqual(NOTHING_STORED);
  await miss(2);
  expect(await player.refusalOf("POST", "/hint", ask)).toBe("409 too-soon");
  await guess(misses[2]);
  // Misses in the daily earn nothing in a practice game of the same puzzle.
  expect(await player.refusalOf("POST", "/hint", { wordId: id })).toBe("409 too-soon");
  const { game } = await player.ok("POST", "/hint", ask);
  expect(JSON.stringify(game)).not.toContain(answer);
  await guess(misses[3]);
  await player.object.evict();
  expect((await player.ok("POST", "/hint", ask)).game.hint).toEqual(game.hint);

  const won = (await guess(answer)).game;
  expect(won).toMatchObject({ status: "won", counted: true, hint: game.hint, rows: { length: 5 } });
  const { phonetic, ...piece } = game.hint;
  expect(won.solution.components).toContainEqual(piece);
  expect(won.puzzle.phonetic.slice(...phonetic)).toBe(piece.letters.toUpperCase());
});

test("there is no hint for a finished game, a coming daily or a malformed request", async () => {
  const player = soloPlayer(server);
  const { game } = await player.winDaily(TODAY, 5);
  const refusals = [{ wordId: game.puzzle.id, date: TODAY }, { wordId: dailyBank().at(-1).id }, { wordId: "1" }];
  expect(await Promise.all(refusals.map((body) => player.refusalOf("POST", "/hint", body)))).toEqual([
    "409 game-over",
    "404 unknown-puzzle",
    "400 bad-request",
  ]);
});

test("a guess sent again costs nothing, and a daily is won once", async () => {
  const player = soloPlayer(server);
  const { answer, misses, guess } = await player.daily(TODAY);
  const first = await guess(misses[0]);
  expect(await guess(` ${misses[0].toUpperCase()} `)).toEqual({ ...first, repeat: true });
  const wins = await Promise.all([guess(answer), guess(answer), guess(answer)]);
  expect(wins.map(({ repeat }) => repeat).sort()).toEqual([false, true, true]);
  expect(await statsOf(player)).toMatchObject({ played: 1, won: 1, distribution: [0, 1, 0, 0, 0, 0] });
});

test("two devices guessing at once share six turns", async () => {
  const player = soloPlayer(server);
  const { id, misses } = await player.daily(TODAY);
  const send = (guess) => player.send("POST", "/validate", { wordId: id, guess, date: TODAY });
  const replies = await Promise.all(misses.map(send));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 200, 409]);
});

test("each bad guess has its own error, and stores nothing", async () => {
  const player = soloPlayer(server);
  const { id } = await player.daily(TODAY);
  const refusalOf = (change) =>
    player.refusalOf("POST", "/validate", { wordId: id, guess: "trash", date: TODAY, ...change });
  expect(await refusalOf({ guess: "zzzzq" })).toBe("422 not-a-word");
  expect(await refusalOf({ date: "2027-02-30" })).toBe("400 bad-date");
  expect(await refusalOf({ date: "2026-11-30" })).toBe("404 before-first-day");
  expect(await refusalOf({ date: "2027-01-13" })).toBe("404 not-begun");
  expect(await refusalOf({ date: "2027-01-09" })).toBe("422 wrong-date");
  expect(await refusalOf({ wordId: 987_654 })).toBe("404 unknown-puzzle");
  expect(await refusalOf({ wordId: dailyBank().at(-1).id, date: undefined })).toBe("404 unknown-puzzle");
  expect((await player.send("POST", "/validate", { wordId: 1, guess: "phish" })).body.homophone).toBe(true);
  expect(await player.object.stored()).toEqual(NOTHING_STORED);
});

test("a daily begun at 23:59 in the last time zone and solved at 00:01 counts for the first date", async () => {
  const player = soloPlayer(server);
  await player.register("Owl");
  await server.clock.set("2027-01-10T23:59:00-12:00");
  const { answer, miss, guess } = await player.daily(TODAY);
  await miss(1);
  await server.clock.set("2027-01-11T00:01:00-12:00");
  await guess(answer);
  expect(await statsOf(player)).toMatchObject({ won: 1, streak: 1 });
  expect((await player.get(`/user/stats?date=${TODAY}`)).leaderboard).toEqual([{ rank: 1, name: "Owl", guesses: 2 }]);
  expect((await player.get("/user/stats")).leaderboard).toEqual([]);
  expect((await player.get("/user/games/daily/2027-01-11")).game).toBeNull();
});

test("wins on three days, a day off and a win give a streak of 3, then 1 with a best of 3", async () => {
  const player = soloPlayer(server);
  async function winOn(date) {
    await server.clock.set(`${date}T12:00:00Z`);
    await player.winDaily(date);
  }
  for (const date of ["2026-12-30", "2026-12-31", "2027-01-01"]) await winOn(date);
  await player.object.evict();
  expect(await statsOf(player)).toMatchObject({ streak: 3, bestStreak: 3 });
  await winOn("2027-01-03");
  expect(await statsOf(player)).toMatchObject({ played: 4, won: 4, streak: 1, bestStreak: 3 });
});

test("the archive and practice touch neither stats nor boards, even with today's puzzle", async () => {
  const player = soloPlayer(server);
  await player.register("Archivist");
  await player.winDaily("2027-01-08", 2);
  const { id, answer } = await player.daily(TODAY);
  await player.ok("POST", "/validate", { wordId: id, guess: answer });
  expect(await statsOf(player)).toEqual(NO_STATS);
  for (const date of ["2027-01-08", TODAY]) {
    expect((await player.get(`/leaderboards/ghotidle?date=${date}`)).you).toBeNull();
  }
  expect((await player.get("/user/games")).dailies).toEqual([
    { date: "2027-01-08", status: "won", guesses: 2, counted: false },
  ]);
});

test("a practice game can be resumed, and once forgotten played again", async () => {
  const player = soloPlayer(server);
  const [{ id, answer }] = practiceBank();
  const guess = (word) => player.ok("POST", "/validate", { wordId: id, guess: word });
  const { game } = await guess(missesFor(id)[0]);
  expect(await player.get("/user/games")).toEqual({ dailies: [], practice: game, practiced: [] });
  await guess(answer);
  expect(await player.get("/user/games")).toEqual({ dailies: [], practice: null, practiced: [id] });
  expect((await player.get(`/user/games/practice/${id}`)).game.solution.word).toBe(answer);
  await player.ok("DELETE", `/user/games/practice/${id}`);
  expect((await guess(answer)).game.rows).toHaveLength(1);
  expect((await player.get("/user/games")).practiced).toEqual([id]);
});

test("with the player's own date, only that day's daily counts, and a missed day ends the streak", async () => {
  const player = soloPlayer(server);
  const statsOn = async (today) => (await player.get(`/user/stats?today=${today}`)).ghotidle;
  async function win(date, today) {
    const { id, answer } = await player.daily(date);
    return (await player.ok("POST", "/validate", { wordId: id, guess: answer, date, today })).game.counted;
  }
  await server.clock.set("2027-01-08T12:00:00Z");
  expect(await win("2027-01-08", "2027-01-08")).toBe(true);
  await (await player.daily("2027-01-09")).miss(1);

  // At this hour the 9th, 10th and 11th are each today somewhere.
  await server.clock.set(`${TODAY}T11:00:00Z`);
  expect([await win("2027-01-09", TODAY), await win("2027-01-11", TODAY)]).toEqual([false, false]);
  expect(await statsOn(TODAY)).toMatchObject({ played: 1, streak: 0, bestStreak: 1 });
  for (const unsure of [statsOn("2027-01-09"), statsOn("2030-01-01"), statsOf(player)])
    expect((await unsure).streak).toBe(1);
  expect(await player.refusalOf("GET", "/user/stats?today=soon")).toBe("400 bad-date");
});

test("winning a replayed puzzle is no new win", async () => {
  const player = soloPlayer(server);
  for (const _ of [1, 2, 3]) {
    await player.ok("POST", "/validate", { wordId: 1, guess: "fish" });
    await player.ok("DELETE", "/user/games/practice/1");
  }
  expect((await player.get("/user/profile")).wins).toBe(1);
});

test("a daily left open keeps the streak until 04:00, and days later it is an archive game", async () => {
  await server.clock.set("2027-05-01T12:00:00Z");
  const [player, forgetful] = [soloPlayer(server), soloPlayer(server)];
  await player.winDaily("2027-05-01");
  await server.clock.set("2027-05-02T23:50:00Z");
  const [game, leftOpen] = [await player.daily("2027-05-02"), await forgetful.daily("2027-05-02")];
  await Promise.all([game.miss(1), leftOpen.miss(1)]);
  await server.clock.set("2027-05-03T00:10:00Z");
  const streakAt = async (hour: number) =>
    (await player.get(`/user/stats?today=2027-05-03&hour=${hour}`)).ghotidle.streak;
  expect([await streakAt(0), await streakAt(3), await streakAt(4)]).toEqual([1, 1, 0]);
  expect(await player.refusalOf("GET", "/user/stats?hour=24")).toBe("400 bad-request");
  await game.guess(game.answer);
  expect(await streakAt(4)).toBe(2);

  await server.clock.set("2027-05-06T12:00:00Z");
  expect((await leftOpen.guess(leftOpen.answer)).game).toMatchObject({ status: "won", counted: false });
  expect((await forgetful.get("/user/stats")).ghotidle.played).toBe(0);
});
