import { describe, expect, test } from "vitest";
import { simulate } from "./simulation/simulate.ts";

/** Each room plays four games. Set SIMULATED_ROOMS for a longer hunt. */
const ROOMS = Number(process.env.SIMULATED_ROOMS ?? 550);
const BATCH = 50;

/** A run that never met one of these would prove little. */
const MUST_BE_MET = [
  ...["word-scramble", "nag-a-ram", "ghotidle", "correct", "wrong", "other-word", "close", "finished"],
  ...["paused", "round-over", "already-solved", "not-playing", "stale-round", "not-host", "room-locked"],
  ...["name-taken", "host-must-agree", "claim-refused", "replaced", "removed", "left", "no-join"],
];

describe("whatever happens, answers score once, places have no gaps, nothing leaks or repeats, and games end", () => {
  const tally = new Map();
  const firstSeeds = Array.from({ length: Math.ceil(ROOMS / BATCH) }, (_, batch) => 1 + batch * BATCH);

  test.each(firstSeeds)("in the rooms from seed %i", (first) => {
    for (let seed = first; seed < first + BATCH; seed++) simulate(seed, { tally });
  });

  test("and those rooms met every kind of event", () => {
    expect(MUST_BE_MET.filter((what) => !tally.has(what))).toEqual([]);
    expect(tally.get("games")).toBeGreaterThan(3.7 * ROOMS);
  });
});

// A seed tells the same story only while the simulation and the words stay the same, so each has an example test too.
test.each([
  [9, "a claimant who took another seat was handed the first as well"],
  [41, "a removed rival went on to solve"],
  [176, "a round with nobody in it did not end"],
  [2325, "a removed rival's move hid the other's from the alarm"],
])("seed %i, which once failed: %s", (seed) => {
  expect(() => simulate(seed)).not.toThrow();
});
