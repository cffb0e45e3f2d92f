import { expect, test } from "vitest";
import { simulate } from "./simulation/simulate.ts";

/** Each room plays four games. Set SIMULATED_ROOMS for a longer hunt. */
const ROOMS = Number(process.env.SIMULATED_ROOMS ?? 120);

/** A run that never met one of these would prove little. */
const MUST_BE_MET = [
  ...["word-scramble", "nag-a-ram", "ghotidle", "correct", "wrong", "other-word", "close", "finished"],
  ...["sleigh-race", "gift", "picture word", "passed", "too-soon", "not-asked", "not-finished", "help-off"],
  ...["write", "read", "reveal", "vote"].map((stage) => `spell-it-wrong ${stage}`),
  ...["say-it ready", "say-it speak", "stands-for write", "stands-for show", "stands-for vote"],
  ...["word-scramble", "ghotidle", "sleigh-race", "stands-for", "spell-it-wrong"].map((game) => `${game} turn`),
  ...["two at once", "time-up", "needs-own-devices"],
  ...["finale", "teams", "not-your-turn", "no-such-entry"],
  ...["spelling-test", "awaits teacher", "marked right-first-time", "marked right-later", "marked wrong"],
  ...["marked absent", "marked not-asked"],
  ...["paused", "round-over", "already-solved", "not-playing", "stale-round", "not-host", "room-locked"],
  ...["name-taken", "host-must-agree", "claim-refused", "replaced", "removed", "left", "no-join"],
];

test("whatever happens, answers score once, places have no gaps, nothing leaks or repeats, and games end", {
  timeout: 1000 * ROOMS,
}, () => {
  const tally = new Map();
  for (let seed = 1; seed <= ROOMS; seed++) simulate(seed, { tally });
  expect(MUST_BE_MET.filter((what) => !tally.has(what))).toEqual([]);
  expect(tally.get("games")).toBeGreaterThan(3.6 * ROOMS);
});
