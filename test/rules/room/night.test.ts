import { expect, test } from "vitest";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

const nightOf = (levels, settings = {}) => new Party({ levels, settings: { gameType: "game-night", ...settings } });
const teamsOf = ({ tv }) =>
  tv.room.teams
    .toSorted((a, b) => a.team - b.team)
    .map(({ playerIds }) => playerIds.map((id) => tv.room.players.find((player) => player.id === id).name));

function finishRace(party, phone) {
  while (party.solve(phone).distance < 1) party.wait(SECOND);
}

test("a night has a turn of each game that a host has listed and that suits who is here, and then a race", () => {
  const planOf = (party) => [...new Set(party.tv.room.plan)].join(" ");
  expect(planOf(nightOf(["teen"], { nightGames: ["say-it", "nag-a-ram"] }))).toBe("nag-a-ram sleigh-race");
  expect(planOf(nightOf(["teen"], { nightGames: ["ghotidle", "word-scramble"] }))).toBe(
    "ghotidle word-scramble sleigh-race",
  );
  const nursery = nightOf([]);
  nursery.addPhone("Tot", "young", { aids: ["notReading"] });
  expect(planOf(nursery)).toBe("word-scramble sleigh-race");
});

test("each game crowns its winner, points buy a head start, and the finale's winner takes the night", () => {
  const party = nightOf(["teen", "young", "middle"], { nightGames: ["word-scramble"] }).start();
  const [ann, bob, cy] = party.phones;
  for (const crown of [undefined, undefined, { gameType: "word-scramble", playerIds: [ann.id] }]) {
    for (const phone of [ann, cy]) party.solve(phone);
    party.skip();
    expect(party.tv.results.crown).toEqual(crown);
    party.moveOn();
  }
  const starts = party.phones.map(({ challenge }) => challenge.distance);
  expect([party.tv.challenge.finale, starts]).toEqual([true, [0.15, 0, 0.106]]);
  for (const phone of [bob, ann]) finishRace(party, phone);
  party.moveOn();
  expect(ann.seen("game-over")).toMatchObject({
    byFinale: true,
    crowns: [{ playerIds: [ann.id] }],
    standings: [
      { name: "Bob", rank: 1, score: 30 },
      { name: "Ann", rank: 2, score: 110 },
      { name: "Cy", rank: 3 },
    ],
  });
  expect(ann.seen("history").games[0]).toMatchObject({ gameType: "game-night", winners: ["Bob"] });
});

test("teams are balanced by level as people arrive, a host's move stands, and in a game nobody else moves", () => {
  const party = new Party({ levels: ["teen", "young", "teen", "young"], settings: { teams: 2 } });
  const [ann, bob] = party.phones;
  expect(teamsOf(party)).toEqual([
    ["Ann", "Bob"],
    ["Cy", "Di"],
  ]);
  expect([
    party.tv.do("set-team", { playerId: bob.id, team: 3 }).code,
    ann.do("set-team", { playerId: ann.id, team: 2 }).code,
  ]).toEqual(["no-such-team", "not-host"]);
  party.tv.do("set-team", { playerId: bob.id, team: 2 });
  party.addPhone("Ed");
  expect(party.viewOf(bob).team).toBe(2);
  const before = teamsOf(party.start());
  party.addPhone("Late");
  expect(teamsOf(party)).toEqual(before.map((names) => (names.length === 2 ? [...names, "Late"] : names)));
});

test("teams are balanced by pace, once a race has shown it", () => {
  const party = new Party({ levels: Array(4).fill("teen"), settings: { gameType: "sleigh-race" } }).start();
  for (const index of [0, 3, 1, 2]) {
    party.wait(3 * SECOND);
    party.solve(party.phones[index]);
  }
  party.tv.do("end");
  party.tv.do("configure", { settings: { teams: 2 } });
  const [ann, , , di] = party.phones;
  expect(party.viewOf(ann).team).not.toBe(party.viewOf(di).team);
});

test("a team scores its members' mean, a newcomer does not sink it, and all of the winning team win", () => {
  const party = new Party({ levels: ["teen", "teen", "young"], settings: { teams: 2, totalQuestions: 2 } }).start();
  const [ann, bob, cy] = party.phones;
  expect(teamsOf(party)).toEqual([["Ann", "Cy"], ["Bob"]]);
  for (const phone of [ann, bob, cy]) party.solve(phone);
  party.moveOn();
  party.solve(bob);
  const late = party.addPhone("Late");
  party.moveOn();
  expect(ann.seen("game-over").teamStandings).toEqual([
    { team: 2, score: 50, rank: 1, playerIds: [bob.id, late.id] },
    { team: 1, score: 20, rank: 2, playerIds: [ann.id, cy.id] },
  ]);
  expect(ann.seen("history").games[0].winners).toEqual(["Bob", "Late"]);
});

test("awards are true of the game and differ, and a player who did nothing is given no false one", () => {
  const party = new Party({ levels: ["young", "teen", "middle", "middle"], settings: { totalQuestions: 4 } }).start();
  const [ann, bob, cy] = party.phones;
  party.solve(ann);
  bob.inRound("ask-help");
  ann.inRound("give-letter", { playerId: bob.id });
  party.solve(bob);
  for (const solvers of [[], [cy], [cy]]) {
    party.moveOn();
    for (const phone of solvers) party.solve(phone);
  }
  party.moveOn();
  const awards = Object.fromEntries(ann.seen("game-over").standings.map(({ name, award }) => [name, award?.title]));
  expect(awards).toEqual({ Ann: "Kindest helper", Bob: "Longest word", Cy: "Best comeback", Di: undefined });
});

test("the tree keeps its stars from game to game", () => {
  const party = new Party();
  for (const stars of [1, 2]) {
    party.start().solve(party.phones[0]);
    party.skip();
    expect([party.tv.room.stars, party.tv.room.tree.stars]).toEqual([1, stars]);
    party.tv.do("end");
    expect(party.tv.room.tree.stars).toBe(stars);
  }
});
