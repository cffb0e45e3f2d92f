import { expect, test } from "vitest";
import { measure, winsByDawdling } from "./fairness/evening.ts";
import { FAMILIES } from "./fairness/players.ts";

// A small seeded sample of simulated players. `npm run bench -- fairness` takes a large one, for each family.
const { trio } = FAMILIES;

test("in Sleigh Race everyone wins their share, and few wait or are left behind", () => {
  const { first, later } = measure(trio, { gameType: "sleigh-race" }, { rooms: 60 });
  expect(first.filter(({ wins }) => wins < 0.3 || wins > 1.9)).toEqual([]);
  expect(
    later.filter(({ wins, waiting, unfinished }) => wins < 0.5 || wins > 1.6 || waiting > 0.35 || unfinished > 0.08),
  ).toEqual([]);
});

test("the race is as fair when the players' words are in three languages", () => {
  const family = trio.map((player, index) => ({ ...player, language: ["de", "en", "es"][index] }));
  const { later } = measure(family, { gameType: "sleigh-race" }, { rooms: 120, laterGames: 3 });
  expect(
    later.filter(({ wins, waiting, unfinished }) => wins < 0.5 || wins > 1.6 || waiting > 0.35 || unfinished > 0.08),
  ).toEqual([]);
});

test("trying harder wins races, and waiting for letters or swapping does not", () => {
  const habits = {
    tries: () => ({ slowness: 0.75 }),
    waits: () => ({ waitsForLetters: true }),
    swaps: () => ({ swaps: true, waitsForLetters: true }),
  };
  const { winsWith } = measure(trio, { gameType: "sleigh-race" }, { rooms: 15, laterGames: 1, habits });
  expect(winsWith.tries.reduce((sum, wins) => sum + wins) / trio.length).toBeGreaterThan(2);
  expect(Math.max(...winsWith.waits, ...winsWith.swaps)).toBeLessThan(0.5);
});

test.each([0, 1])("dawdling through round %i does not buy the game", (questionNumber) => {
  expect(winsByDawdling(trio, 1, { rooms: 30, questionNumber })).toBeLessThan(1.6);
});

test("the same players show Word Scramble to be the teenager's", () => {
  expect(measure(trio, {}, { rooms: 10 }).later[1].wins).toBeGreaterThan(2.7);
});

test("a game night favours the strongest player, and the weakest can still take it", () => {
  const [six, teenager] = measure(trio, { gameType: "game-night" }, { rooms: 80, laterGames: 0 }).first;
  expect([teenager.wins > 1, teenager.wins <= 2, six.wins >= 0.4]).toEqual([true, true, true]);
});
