import { afterAll, beforeAll, expect, test } from "vitest";
import { shippedPatterns } from "../../src/games/ghotidle/patterns.ts";
import { type CatalogServer, draftOf, refusalOf, startCatalog } from "../support/catalog.ts";

let server: CatalogServer;
beforeAll(async () => {
  server = await startCatalog();
});
afterAll(() => server.close());

const sh = (letters, example) => ({ letters, sound: "SH", example });
const mine = async () => (await server.admin("GET", "/patterns")).body.patterns.filter(({ id }) => id !== null);

async function patternInUse(pattern, answer, date = null) {
  const { id } = (await server.admin("POST", "/patterns", pattern)).body;
  const draft = draftOf(answer, { date });
  const puzzle = await server.add({ ...draft, patterns: [pattern, ...draft.patterns.slice(1)] });
  return { path: `/patterns/${id}`, puzzle };
}

test("the owner's patterns are listed after the shipped ones, and can be edited and deleted", async () => {
  const added = await server.admin("POST", "/patterns", sh(" CH", "Brochure"));
  const { id } = added.body;
  expect(added.status).toBe(201);
  const { patterns } = (await server.admin("GET", "/patterns")).body;
  expect(patterns).toEqual([
    ...shippedPatterns().map((pattern) => ({ id: null, ...pattern })),
    { id, ...sh("ch", "brochure") },
  ]);
  await server.admin("PUT", `/patterns/${id}`, sh("ch", "parachute"));
  expect(await mine()).toEqual([{ id, ...sh("ch", "parachute") }]);
  expect((await server.admin("DELETE", `/patterns/${id}`)).status).toBe(204);
  expect(await mine()).toEqual([]);
  expect(refusalOf(await server.admin("DELETE", `/patterns/${id}`))).toBe("404 unknown-pattern");
});

test.each([
  [sh("ch", "church"), "422 objections"],
  [sh("", "ship"), "422 objections"],
  [sh("sh", "'); DROP TABLE words; --"), "422 objections"],
  [{ ...sh("sh", "ship"), sound: "sh" }, "422 bad-sound"],
  [shippedPatterns()[0], "409 duplicate"],
])("%j is refused with %s", async (pattern, refusal) => {
  expect(refusalOf(await server.admin("POST", "/patterns", pattern))).toBe(refusal);
});

test("a puzzle's copies of shipped patterns are not the owner's to change", async () => {
  await server.add(draftOf("cups"));
  const [{ id }] = await server.catalog.sql("SELECT id FROM patterns");
  expect(await mine()).toEqual([]);
  expect(refusalOf(await server.admin("PUT", `/patterns/${id}`, sh("ch", "brochure")))).toBe("404 unknown-pattern");
});

test("editing a pattern respells its puzzles, unless it would spoil one", async () => {
  const { path, puzzle } = await patternInUse(sh("ti", "motion"), "shops", "2027-01-05");
  expect((await server.admin("PUT", path, sh("ssi", "passion"))).status).toBe(200);
  const { body } = await server.admin("GET", `/puzzles/${puzzle.id}`);
  expect(body).toMatchObject({ phonetic: puzzle.phonetic.replace("TI", "SSI"), date: "2027-01-05" });
  expect(body.components[1].phoneticSpan[0]).toBe(3);

  const before = await server.catalog.stored();
  expect(refusalOf(await server.admin("PUT", path, { letters: "ph", sound: "F", example: "pheasant" }))).toBe(
    "409 pattern-in-use",
  );
  const deletion = await server.admin("DELETE", path);
  expect(refusalOf(deletion)).toBe("409 pattern-in-use");
  expect(deletion.body.error.message).toContain(body.phonetic);
  expect(await server.catalog.stored()).toEqual(before);
});

test("a pattern is settled once a daily that uses it has begun", async () => {
  const { path } = await patternInUse(sh("ti", "lotion"), "ships", "2026-12-12");
  await server.clock.set("2026-12-11T10:00:00Z");
  expect(refusalOf(await server.admin("PUT", path, sh("ti", "potion")))).toBe("409 locked");
});
