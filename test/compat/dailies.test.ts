import { createHash } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { dailyBank, formerDailies, OPENING_DAYS, shippedPuzzle } from "../../src/games/ghotidle/bank.ts";
import { dateOfDay, dayNumber } from "../../src/games/ghotidle/calendar.ts";
import { type CatalogServer, draftOf, refusalOf, startCatalog } from "../support/catalog.ts";
import { expectCompatible, readSample } from "../support/compat.ts";
import { soloPlayer } from "../support/solo.ts";

const releasedIds = JSON.parse(readSample("catalog-v1.json").tables.rotas[0].puzzle_ids);
const year = dailyBank().slice(OPENING_DAYS);
const releasedOn = (day) => releasedIds[(day - 1) % releasedIds.length];
const newOn = (day) => year[(day - OPENING_DAYS - 1) % year.length].id;
/** The second release's dailies: December's, played once, and then a year that repeats. */
const secondIds = readSample("daily-ids-v2.json");
const secondOn = (day) => secondIds[day - 1];
const DECEMBER = 31;
const CHRISTMAS = { day: 25, id: 1_000_001 };

let server: CatalogServer;
beforeAll(async () => {
  server = await startCatalog();
});
afterAll(() => server.close());

/** A site whose catalog is as given, or empty, at the moment of this release's first request. */
async function startAt(now, stored) {
  await server.admin("DELETE", "/catalog");
  if (stored) await server.catalog.seed(stored);
  await server.clock.set(now);
  await server.admin("GET", "/puzzles");
}

async function calendar(...months) {
  const replies = await Promise.all(months.map((month) => server.admin("GET", `/calendar?month=${month}`)));
  return replies.flatMap(({ body }) => body.days.map(({ number, puzzle }) => [number, puzzle.id]));
}

const MONTHS = ["2026-12", "2027-01", "2027-03", "2027-11", "2027-12", "2028-01", "2028-02", "2029-02"];
const word = (id) => server.api("GET", `/api/word/${id}`);

test.each([
  ["2026-12-26T12:00:00Z", "2027-01-03"],
  ["2027-01-03T09:59:00Z", "2027-01-03"],
  ["2027-01-03T10:00:00Z", "2027-01-04"],
  ["2027-03-10T12:00:00Z", "2027-03-11"],
  ["2028-01-20T00:00:00Z", "2028-01-20"],
])("a site upgraded at %s keeps its released dailies to %s, and then takes the new ones", async (now, lastReleased) => {
  await startAt(now, readSample("catalog-v1.json"));
  const last = dayNumber(lastReleased);
  await server.clock.set("2029-03-01T00:00:00Z");
  await server.catalog.evict();
  const days = await calendar(...MONTHS);
  const expectedOn = (day) => (day === CHRISTMAS.day ? CHRISTMAS.id : (day <= last ? releasedOn : newOn)(day));
  expect(days).toEqual(days.map(([day]) => [day, expectedOn(day)]));
  expect((await server.daily(lastReleased)).id).toBe(releasedOn(last));
  expect((await server.daily(dateOfDay(last + 1))).id).toBe(newOn(last + 1));
});

test("a site first started later gives the opening dates their released dailies, and every later date a new one", async () => {
  await startAt("2027-06-01T00:00:00Z");
  const days = await calendar(...MONTHS);
  expect(days).toEqual(days.map(([day]) => [day, (day <= OPENING_DAYS ? secondOn : newOn)(day)]));
  expect(await server.daily("2027-01-02")).toMatchObject({ id: secondOn(33), kind: "wicked", traps: 3 });
  expect(await server.daily("2026-12-07")).toMatchObject({ phonetic: "KNEADAL", kind: "gentle", traps: 0 });
  expect(refusalOf(await word(newOn(300)))).toBe("404 unknown-puzzle");
});

test("every daily of the second release keeps its id, answer and spelling", () => {
  const lines = secondIds.map(shippedPuzzle).map(({ id, answer, phonetic }) => `${id} ${answer} ${phonetic}`);
  expect(createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16)).toBe("c90c2cb6188eb536");
});

test.each([
  ["2026-12-31T23:00:00Z", "2027-01-03"],
  ["2027-01-10T12:00:00Z", "2027-01-11"],
])("a site of the second release, upgraded at %s, keeps its dailies to %s", async (now, lastKept) => {
  await startAt("2026-12-20T12:00:00Z");
  const repeating = secondIds.slice(DECEMBER);
  const turned = [...repeating.slice(-DECEMBER), ...repeating.slice(0, -DECEMBER)];
  await server.catalog.sql("DELETE FROM rotas");
  const rotas = [1, JSON.stringify(secondIds.slice(0, DECEMBER)), DECEMBER + 1, JSON.stringify(turned)];
  await server.catalog.sql("INSERT INTO rotas VALUES (?, ?), (?, ?)", ...rotas);
  await server.catalog.evict();
  await server.clock.set(now);
  const days = await calendar("2026-12", "2027-01", "2027-02");
  expect(days).toEqual(days.map(([day]) => [day, (day <= dayNumber(lastKept) ? secondOn : newOn)(day)]));
  await server.clock.set(`${lastKept}T12:00:00Z`);
  expect((await soloPlayer(server).winDaily(lastKept)).correct).toBe(true);
});

test("a released daily is practice where its date never came, and stays in the archive where it did", async () => {
  await startAt("2027-03-10T12:00:00Z", readSample("catalog-v1.json"));
  const statuses = new Map((await server.admin("GET", "/puzzles")).body.puzzles.map(({ id, status }) => [id, status]));
  const lastBegun = dayNumber("2027-03-11");
  expect(formerDailies().map(({ id }) => statuses.get(id))).toEqual(
    formerDailies().map((_, index) => (DECEMBER + index < lastBegun ? "begun" : "practice")),
  );
  for (const wordId of [releasedOn(lastBegun), releasedOn(lastBegun + 1)]) {
    const body = { wordId, guess: shippedPuzzle(wordId).answer };
    expect((await server.api("POST", "/api/validate", { body })).body.correct).toBe(true);
  }
  const drawn = await Promise.all(Array.from({ length: 40 }, async () => (await word("random")).body.id));
  expect(new Set(drawn.map((id) => statuses.get(id)))).toEqual(new Set(["practice"]));
  expect(drawn.some((id) => releasedIds.includes(id))).toBe(true);
});

/** Written by the first release itself: a streak of two, a daily and a practice game half played, and two owner's puzzles. */
const MARCH = readSample("march-2027-site-v1.json");

test("a player's games and streak open whole on a site upgraded in mid-game, and go on into the new dailies", async () => {
  await startAt("2027-03-10T13:00:00Z", MARCH.catalog);
  const player = soloPlayer(server, MARCH.token);
  await player.object.seed(MARCH.profile);
  for (const [path, reply] of Object.entries(MARCH.replies)) expectCompatible(await player.get(path), reply, {}, path);

  const { id, answer, guess } = await player.daily("2027-03-10");
  await player.ok("POST", "/hint", { wordId: id, date: "2027-03-10" });
  expect((await guess(answer)).game).toMatchObject({ status: "won", counted: true, rows: { length: 4 } });
  for (const [date, idOn] of [
    ["2027-03-11", releasedOn],
    ["2027-03-12", newOn],
  ]) {
    await server.clock.set(`${date}T12:00:00Z`);
    expect((await player.winDaily(date)).game.puzzle.id).toBe(idOn(dayNumber(date)));
  }
  expect((await player.get("/user/stats")).ghotidle).toMatchObject({ played: 5, streak: 5 });
  await server.clock.set("2027-03-20T12:00:00Z");
  expect((await server.daily("2027-03-20")).id).toBe(1_000_001);
});

test("an owner's practice puzzle stays open when a new daily takes its answer; one made afterwards is held", async () => {
  await startAt("2027-03-10T13:00:00Z", MARCH.catalog);
  const { answer } = year.find((puzzle) => puzzle.answer === "shop");
  const practice = { id: 1_000_000 };
  const guess = await server.api("POST", "/api/validate", { body: { wordId: practice.id, guess: answer } });
  expect(guess.body.correct).toBe(true);
  const edited = await server.admin("PUT", `/puzzles/${practice.id}`, draftOf(answer));
  expect(edited.body).toMatchObject({ status: "practice", playable: true });
  expect(await server.add(draftOf(answer, { nth: 1 }))).toMatchObject({ status: "held", playable: false });
  const booked = await server.admin("PUT", `/puzzles/${practice.id}/date`, { date: "2027-04-01" });
  expect(booked.body).toMatchObject({ status: "coming", playable: false });
});

test("an owner's daily says its kind by its traps, whatever grade it was given", async () => {
  await startAt("2026-12-26T12:00:00Z", readSample("catalog-v1.json"));
  expect((await server.admin("GET", `/puzzles/${CHRISTMAS.id}`)).body.grade).toBe("medium");
  expect(await server.daily("2026-12-25")).toMatchObject({ phonetic: "GHIPHTS", kind: "gentle", traps: 0 });
});
