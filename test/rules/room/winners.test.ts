import { expect, test } from "vitest";
import { speakersMove } from "./answers.ts";
import { Party } from "./party.ts";
import { MINUTE } from "./world.ts";

const NIGHT = { gameType: "game-night", nightGames: ["word-scramble"], resultsSeconds: null };
const namesIn = ({ standings }) => standings.map(({ name }) => name);

function finishRound(party, phone) {
  for (let words = 0; words < 30 && party.phase === "round" && !phone.challenge.finished; words++) party.solve(phone);
}

test("a team keeps the points of a player who solves and then leaves", () => {
  const party = new Party({ levels: Array(4).fill("teen"), settings: { teams: 2, totalQuestions: 1 } }).start();
  const [ann] = party.phones;
  const rival = party.phones.find((phone) => party.viewOf(phone).team !== party.viewOf(ann).team);
  for (const phone of [ann, rival]) party.solve(phone);
  ann.do("leave");
  party.moveOn();
  const [first, second] = party.tv.seen("game-over").teamStandings;
  expect([first.score, second.score]).toEqual([15, 10]);
  expect(first.playerIds).toContain(ann.id);
});

test.each([
  ["leaves", (_, ann) => ann.do("leave"), ["Ann", "Bob"]],
  ["is removed", ({ tv }, ann) => tv.do("kick", { playerId: ann.id }), ["Bob"]],
])("the leader %s on the last results, and only a removal strikes her out", (_, go, names) => {
  const party = new Party({ levels: ["teen", "teen"], settings: NIGHT }).start();
  const [ann, bob] = party.phones;
  for (let round = 1; round <= 3; round++) {
    for (const phone of [ann, bob]) party.solve(phone);
    if (round < 3) party.moveOn();
  }
  go(party, ann);
  expect(party.tv.room.left?.map(({ name }) => name) ?? []).toEqual(names.slice(0, -1));
  party.tv.do("end");
  const result = party.tv.seen("game-over");
  expect(namesIn(result)).toEqual(names);
  expect(result.crowns[0].playerIds).toEqual([result.standings[0].playerId]);
  expect(party.tv.seen("history").games[0].winners).toEqual([names[0]]);
});

test("those who don't finish a finale are ranked by distance, not by points", () => {
  const party = new Party({ levels: ["teen", "teen"], settings: NIGHT }).start();
  const [ann, bob] = party.phones;
  while (!party.tv.challenge.finale) {
    if (!party.tv.challenge.warmUp) party.solve(ann);
    party.moveOn();
  }
  while (bob.challenge.distance <= ann.challenge.distance) party.solve(bob);
  party.wait(MINUTE);
  party.moveOn();
  const result = party.tv.seen("game-over");
  expect(result).toMatchObject({
    byFinale: true,
    standings: [
      { name: "Bob", score: 0 },
      { name: "Ann", score: 90 },
    ],
  });
  expect(result.standings[0].distance).toBeGreaterThan(result.standings[1].distance);
  expect(party.tv.seen("history").games[0].winners).toEqual(["Bob"]);
});

test("a default night that is played perfectly can win Never missed", () => {
  const party = new Party({ levels: Array(4).fill("teen"), settings: { gameType: "game-night" } });
  for (party.start(); party.phase !== "podium"; party.ringAlarm()) {
    const { stage, speakerId, guesserIds } = party.tv.challenge;
    if (party.phase !== "round" || stage === "reveal") continue;
    const speaker = party.phones.find(({ id }) => id === speakerId);
    if (speaker) speaker.send(speakersMove(party.room.game.rounds.at(-1), guesserIds[0]));
    else for (const phone of party.phones) finishRound(party, phone);
  }
  expect(party.tv.seen("game-over").standings.map(({ award }) => award?.title)).toContain("Never missed");
});

test("a Nag a Ram answer is no bonus word for its solver", () => {
  const party = new Party({ settings: { gameType: "nag-a-ram" } }).start();
  const [ann] = party.phones;
  const word = party.answerFor(ann);
  ann.answer(word);
  expect(ann.inRound("bonus-word", { word })).toMatchObject({ correct: false, reason: "same-word" });
});

test("a level that runs short of words borrows from the nearest", () => {
  const pack = { young: ["cat", "dog", "sun", "hat", "pig", "cup"], teen: ["necessary"] };
  const party = new Party({ levels: ["young", "teen"], pack });
  expect(party.tv.room.totalQuestions).toBe(5);
  expect(party.skipThroughGame().map(({ answers }) => answers.length)).toEqual([2, 2, 2, 2, 2]);
});

test("when two leave one team, the lobby shows the teams that Start then keeps", () => {
  const party = new Party({ levels: Array(6).fill("teen"), settings: { teams: 2 } });
  const teams = () => party.tv.room.teams.map(({ playerIds }) => playerIds);
  for (const phone of party.phones.filter((one) => party.viewOf(one).team === 1).slice(0, 2)) phone.do("leave");
  const inLobby = teams();
  expect(inLobby.map(({ length }) => length)).toEqual([2, 2]);
  party.start();
  expect(teams()).toEqual(inLobby);
});
