import { afterEach, beforeEach, expect, test } from "vitest";
import { shippedPuzzle } from "../../src/games/ghotidle/bank.ts";
import { dateOfDay } from "../../src/games/ghotidle/calendar.ts";
import { type CatalogServer, draftOf, startCatalog } from "../support/catalog.ts";
import { readSample, seedSample } from "../support/compat.ts";

let server: CatalogServer;
beforeEach(async () => {
  server = await startCatalog();
});
afterEach(() => server.close());

test("a version 1 catalog opens with its puzzles, patterns and dates, and takes more", async () => {
  await seedSample(server.catalog, "catalog-v1.json");
  await server.clock.set("2026-12-25T12:00:00Z");
  expect(await server.daily("2026-12-25")).toMatchObject({ id: 1_000_001, phonetic: "GHIPHTS", length: 5 });
  expect((await server.admin("GET", "/puzzles/1000000")).body).toMatchObject({
    answer: "shops",
    status: "practice",
    components: [{ letters: "ch", example: "brochure", phoneticSpan: [0, 2], answerSpan: [0, 2] }, {}, {}, {}],
  });
  const { patterns } = (await server.admin("GET", "/patterns")).body;
  expect(patterns).toContainEqual({ id: 1, letters: "ch", sound: "SH", example: "brochure" });
  expect((await server.add(draftOf("maps"))).id).toBe(1_000_002);
});

test("a version 2 catalog opens with its kept practice puzzle, and keeps the banks on record", async () => {
  await seedSample(server.catalog, "catalog-v2.json");
  expect((await server.admin("GET", "/puzzles/1000000")).body).toMatchObject({ answer: "shop", status: "practice" });
  expect((await server.catalog.stored()).tables.rotas.slice(0, -1)).toEqual(readSample("catalog-v2.json").tables.rotas);
});

test("every date that began under the first release still has its puzzle", async () => {
  const ids = JSON.parse(readSample("catalog-v1.json").tables.rotas[0].puzzle_ids);
  expect(ids.filter((id) => !shippedPuzzle(id))).toEqual([]);

  await seedSample(server.catalog, "catalog-v1.json");
  await server.clock.set("2028-01-01T00:00:00Z");
  for (const day of [1, 24, 200, 365, 366, 391]) {
    expect((await server.daily(dateOfDay(day))).id).toBe(ids[(day - 1) % ids.length]);
  }
});

test("a catalog of a newer version is left alone, and can be erased", async () => {
  await seedSample(server.catalog, "catalog-v1.json");
  await server.catalog.sql("UPDATE catalog SET version = 99");
  await server.catalog.evict();
  const before = await server.catalog.stored();
  expect((await server.admin("POST", "/puzzles", draftOf("maps"))).status).toBe(500);
  expect(await server.catalog.stored()).toEqual(before);

  expect((await server.admin("DELETE", "/catalog")).status).toBe(204);
  expect((await server.add(draftOf("maps"))).id).toBe(1_000_000);
});
