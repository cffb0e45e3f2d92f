import { afterAll, beforeAll, expect, test } from "vitest";
import { newSecret } from "../../src/secrets.ts";
import { createRoom } from "../support/room-client.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { NOTHING_STORED, soloPlayer } from "../support/solo.ts";

const DATE = "2027-01-13";
let server: TestServer;
beforeAll(async () => {
  server = await startServer({ now: `${DATE}T12:00:00Z` });
});
afterAll(() => server.close());

const newPlayer = () => soloPlayer(server);
const found = async (player, name = "The Smiths") =>
  (await player.ok("POST", "/leagues", { name, memberName: "Ann" })).id;

async function leagueOf(...names: string[]) {
  const ann = newPlayer();
  const id = await found(ann);
  const path = `/leagues/${id}`;
  const others = [];
  for (const memberName of names) {
    others.push(newPlayer());
    await others.at(-1).ok("POST", `${path}/members`, { memberName });
  }
  const view = (player = ann) => player.get(`${path}?date=${DATE}`);
  const memberNames = async (player = ann) => (await view(player)).members.map(({ name }) => name);
  return { id, path, ann, others, view, memberNames, object: server.object("LEAGUES", id) };
}

/** Gives it a header of a later release, so that it throws on every call that reads. Gives the repair. */
async function breakLeague({ object }) {
  const { kv } = await object.stored();
  await object.seed({ kv: Object.fromEntries(Object.entries(kv).map(([key, row]) => [key, { ...row, version: 99 }])) });
  return () => object.seed({ kv });
}

test("members see who has finished, in colours until they have too, and are on no public board", async () => {
  const { path, ann, others, view } = await leagueOf("Ben");
  const [ben] = others;
  const early = newPlayer();
  await early.winDaily(DATE, 3);
  await early.ok("POST", `${path}/members`, { memberName: "Cy" });
  await (await ben.daily(DATE)).miss(6);
  const { answer, misses, miss, guess } = await ann.daily(DATE);
  await miss(1);
  const before = await view();
  expect(before.entries).toMatchObject([
    { name: "Cy", guesses: 3, solved: true },
    { name: "Ben", guesses: 6, solved: false },
  ]);
  expect(before.entries.flatMap(({ rows }) => rows.map(Object.keys))).toEqual(Array(9).fill(["letters"]));
  await guess(answer);
  const { entries, week } = await view();
  expect(entries[1].rows.map((row) => row.guess)).toEqual([misses[0], misses[1], answer]);
  expect(week.rows.map(({ name, points }) => [name, points])).toEqual([
    ["Ann", 5],
    ["Cy", 4],
    ["Ben", 0],
  ]);
  expect(await ann.get(`/leagues?date=${DATE}`)).toMatchObject({ leagues: [{ memberCount: 3, playedCount: 3 }] });
  expect((await ann.get(`/leaderboards/ghotidle?date=${DATE}`)).entries).toEqual([]);
});

test("a daily from the archive does not count", async () => {
  const { ann, view } = await leagueOf();
  await ann.winDaily("2027-01-11");
  await ann.winDaily(DATE, 2);
  expect((await view()).week.rows[0]).toMatchObject({ points: 5, played: 1 });
});

test("a stranger reads nothing and changes nothing, and a bad link stores nothing", async () => {
  const { path, others, memberNames } = await leagueOf("Ben");
  const [stranger, unknown] = [newPlayer(), newSecret()];
  expect((await server.api("GET", `/api${path}`)).status).toBe(401);
  for (const [player, method, at, body, outcome] of [
    [stranger, "GET", path, undefined, "403 not-member"],
    [stranger, "DELETE", path, undefined, "403 not-founder"],
    [others[0], "DELETE", `${path}/members/m1`, undefined, "403 not-founder"],
    [others[0], "DELETE", `${path}/removed`, undefined, "403 not-founder"],
    [others[0], "GET", `${path}?date=soon`, undefined, "400 bad-date"],
    [stranger, "GET", "/leagues/cut-short", undefined, "404 league-not-found"],
    [stranger, "POST", `/leagues/${unknown}/members`, { memberName: "Cy" }, "404 league-not-found"],
    [stranger, "POST", `${path}/members`, { memberName: " ben " }, "409 name-taken"],
    [stranger, "POST", `${path}/members`, { memberName: "shit" }, "422 rude-name"],
    [stranger, "POST", `${path}/members`, {}, "400 bad-request"],
    [stranger, "POST", "/leagues", { name: "x".repeat(41), memberName: "Cy" }, "422 bad-name"],
  ])
    expect(await player.refusalOf(method, at, body), `${method} ${at}`).toBe(outcome);
  await stranger.ok("DELETE", `${path}/members/me`);
  expect([await memberNames(), (await stranger.get("/user/export")).leagues]).toEqual([["Ann", "Ben"], []]);
  expect(await server.object("LEAGUES", unknown).stored()).toEqual(NOTHING_STORED);
});

test("joining again renames, a removed member is kept out until readmitted, and closing erases it", async () => {
  const { path, ann, others, memberNames, object } = await leagueOf("Ben");
  const [ben] = others;
  const join = ["POST", `${path}/members`, { memberName: "Benny" }];
  await ben.ok(...join);
  expect(await memberNames()).toEqual(["Ann", "Benny"]);
  await ann.ok("DELETE", `${path}/members/m2`);
  await ben.winDaily(DATE);
  expect([await memberNames(), await ben.refusalOf(...join), await ben.get("/leagues")]).toEqual([
    ["Ann"],
    "403 removed",
    { leagues: [] },
  ]);
  await ann.ok("DELETE", `${path}/removed`);
  await ben.ok(...join);
  await ann.ok("DELETE", path);
  expect([await ben.get("/leagues"), await object.stored()]).toEqual([{ leagues: [] }, NOTHING_STORED]);
});

test("erasing a profile leaves every league, the next member becomes founder, and the last to leave closes it", async () => {
  const { path, ann, others, view, object } = await leagueOf("Ben");
  const own = await found(ann, "Just me");
  await ann.ok("DELETE", "/user");
  expect(await view(others[0])).toMatchObject({ founder: "m2", members: [{ name: "Ben" }] });
  await others[0].ok("DELETE", `${path}/members/me`);
  for (const gone of [object, ann.object, server.object("LEAGUES", own)])
    await expect.poll(gone.stored).toEqual(NOTHING_STORED);
});

test("a league holds 50 and a profile 10, even when all ask at once, and a closed league frees its place", async () => {
  const { path, ann } = await leagueOf();
  const statuses = async (count, send) =>
    (await Promise.all(Array.from({ length: count }, (_, n) => send(n)))).map(({ status }) => status).sort();
  const joins = await statuses(51, (n) => newPlayer().send("POST", `${path}/members`, { memberName: `Elf ${n}` }));
  expect([joins, await newPlayer().refusalOf("GET", path)]).toEqual([
    [...Array(49).fill(201), 403, 403],
    "403 league-full",
  ]);
  const start = () => ann.send("POST", "/leagues", { name: "More", memberName: "Ann" });
  expect(await statuses(11, start)).toEqual([...Array(9).fill(201), 409, 409]);
  await ann.ok("DELETE", path);
  expect((await start()).status).toBe(201);
});

test("a result outlasts a league that is down, and its id is in no log", async () => {
  const league = await leagueOf("Ben");
  const [ben] = league.others;
  const repair = await breakLeague(league);
  expect((await ben.winDaily(DATE, 2)).correct).toBe(true);
  expect(await ben.get("/leagues")).toEqual({ leagues: [{ id: league.id, name: "The Smiths" }] });
  expect(await ben.refusalOf("GET", league.path)).toMatch(/^5/);
  await ben.object.fireAlarm();
  await ben.object.evict();
  await repair();
  await ben.object.fireAlarm();
  expect((await league.view()).entries).toMatchObject([{ name: "Ben", guesses: 2 }]);
  await expect.poll(ben.object.alarmAt).toBeNull();
  expect(JSON.stringify(server.logs())).not.toContain(league.id);
});

test("a room's players open one league between them, its week is shown without its id, and a closed one is replaced", async () => {
  const room = await createRoom(server);
  const [ann, ben] = [newPlayer(), newPlayer()];
  const path = `/rooms/${room.code}/league`;
  const seat = await room.player("Ben");
  const weekFor = (token?: string) => server.api("GET", `/api${path}`, { token });
  expect((await weekFor(room.hostKey)).body.error.code).toBe("league-not-found");
  expect(await ann.refusalOf("POST", path, { roomToken: newSecret(), memberName: "Ann" })).toBe("403 no-seat");
  const [{ id }, other] = await Promise.all([
    ann.ok("POST", path, { roomToken: room.hostKey, memberName: "Ann" }),
    ben.ok("POST", path, { roomToken: seat.greeting.token, memberName: "Ben" }),
  ]);
  for (const player of [ann, ben])
    expect((await player.get("/leagues")).leagues).toMatchObject([{ id, room: room.code }]);
  await ben.winDaily(DATE, 2);
  await seat.flush();
  await seat.close();
  const { body } = await weekFor(room.hostKey);
  expect([(await weekFor()).status, (await weekFor(newSecret())).status]).toEqual([401, 403]);
  expect([other.id, seat.room.hasLeague, body.week.rows[0]]).toMatchObject([id, true, { name: "Ben", points: 5 }]);
  expect(JSON.stringify([body, seat.room])).not.toContain(id);
  for (const player of [ann, ben]) await player.ok("DELETE", `/leagues/${id}/members/me`);
  expect((await ann.ok("POST", path, { roomToken: room.hostKey, memberName: "Ann" })).id).not.toBe(id);
});

test("members see that a hint was taken, but not what it said", async () => {
  const { ann, others, view } = await leagueOf("Ben");
  const { id, answer, miss, guess } = await ann.daily(DATE);
  await miss(3);
  const { hint } = (await ann.ok("POST", "/hint", { wordId: id, date: DATE })).game;
  await guess(answer);
  const seen = await view(others[0]);
  expect(seen.entries).toMatchObject([{ name: "Ann", guesses: 4, hinted: true }]);
  expect(JSON.stringify(seen)).not.toContain(`"${hint.example}"`);
});
