import { expect, test } from "vitest";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

const LETTER_GAMES = ["word-scramble", "nag-a-ram", "sleigh-race"];
const nightOf = (count, settings = {}) =>
  new Party({ levels: Array(count).fill("teen"), settings: { gameType: "game-night", ...settings } });

test.each([1, 2, 3, 5, 8, 30])(
  "a night for %i suits them, is under half letters, has no practice lap, and differs from the last",
  (count) => {
    const party = nightOf(count);
    let last: unknown;
    for (let night = 0; night < 3; night++) {
      const { plan, minutes } = party.tv.room;
      expect([plan[0], plan.at(-1)]).toEqual(["word-scramble", "sleigh-race"]);
      expect(plan.filter((type) => LETTER_GAMES.includes(type)).length).toBeLessThan(plan.length / 2);
      expect(minutes).toBeGreaterThanOrEqual(count > 1 ? 13 : 10);
      expect(minutes).toBeLessThanOrEqual(17);
      expect([plan.includes("say-it"), plan.some((type) => /spell-it|stands/.test(type))]).toEqual([
        count > 1,
        count > 1,
      ]);
      expect(plan).not.toEqual(last);
      expect(party.skipThroughGame().map(({ gameType }) => gameType)).toEqual(plan);
      last = plan;
    }
  },
);

test("games that a child who can't read can't play are left out, unless a host lists them", () => {
  const party = nightOf(3);
  party.phones[0].do("set-aids", { aids: ["notReading"] });
  expect(party.tv.room.plan.filter((type) => ["nag-a-ram", "ghotidle"].includes(type))).toEqual([]);
  party.tv.do("configure", { settings: { nightGames: ["ghotidle"] } });
  expect(party.tv.room).toMatchObject({ plan: ["ghotidle", "sleigh-race"], settings: { autoNight: false } });
  party.tv.do("configure", { settings: { autoNight: true } });
  expect(party.tv.room.plan).toContain("say-it");
});

test("a night shows four of Spell It Wrong's creations", () => {
  const party = nightOf(8, { nightGames: ["spell-it-wrong"] }).start();
  party.wait(45 * SECOND);
  expect(party.tv.challenge.creationCount).toBe(4);
});

test.each([null, 2])(
  "with teams %s, points only ever move a sleigh forward on the grid, and the finale starts from it",
  (teams) => {
    const party = nightOf(4, { nightGames: ["word-scramble"], teams }).start();
    let before = party.tv.room.grid;
    while (!party.tv.challenge.finale) {
      for (const phone of party.phones) party.solve(phone);
      const { grid } = party.tv.room;
      for (const { id } of party.phones) expect(grid[id]).toBeGreaterThan(before[id]);
      before = grid;
      party.moveOn();
    }
    expect(Object.fromEntries(party.phones.map(({ id, challenge }) => [id, challenge.distance]))).toEqual(before);
    expect(new Set(Object.values(before)).size).toBe(teams ?? 3);
  },
);

test("the opening words teach the pace, so a slow solver's finale has fewer words", () => {
  const party = nightOf(2, { nightGames: ["word-scramble"] }).start();
  const [quick, slow] = party.phones;
  for (; !party.tv.challenge.finale; party.moveOn()) {
    party.wait(3 * SECOND);
    party.solve(quick);
    party.wait(50 * SECOND);
    party.solve(slow);
  }
  expect(party.room.seats[1].pace.value.ms).toBeGreaterThan(5 * party.room.seats[0].pace.value.ms);
  expect(slow.challenge.runLength).toBeLessThan(quick.challenge.runLength);
});

test("a round stops waiting for a player whose page says that they are idle, once someone has solved it", () => {
  const party = new Party().start();
  const [ann, bob, cy] = party.phones;
  for (const phone of [bob, cy]) phone.do("set-idle", { idle: true });
  party.wait(20 * SECOND);
  cy.do("set-idle", { idle: false });
  party.solve(ann);
  expect(party.phase).toBe("round");
  party.solve(cy);
  expect(party.phase).toBe("results");
});
