import { expect, test } from "vitest";
import { awardOf } from "../../client/party/screens/podium/awards.ts";
import { finishOf, placesOf } from "../../client/party/screens/podium/places.ts";

function resultOf(...scores: number[]) {
  const rankOf = (score) => 1 + scores.filter((other) => other > score).length;
  return { standings: scores.map((score, at) => ({ playerId: `p${at}`, name: `P${at}`, score, rank: rankOf(score) })) };
}

const sizesOf = ({ steps }) => steps.map(({ rank, entrants }) => [rank, entrants.length]);

test("everyone who ties is on the podium, and nobody without points", () => {
  expect(sizesOf(placesOf(resultOf(30, 20, 10, 10, 10, 0)))).toEqual([
    [1, 1],
    [2, 1],
    [3, 3],
  ]);
  expect(sizesOf(placesOf(resultOf(30, 30, 30, 30, 20)))).toEqual([[1, 4]]);
  expect(sizesOf(placesOf(resultOf(30, 0, 0)))).toEqual([[1, 1]]);
});

test("a small room lists everyone, and a large one its top five with those who tie", () => {
  expect(placesOf(resultOf(50, 40, 30, 20, 10, 5, 0)).rest).toHaveLength(4);
  const large = placesOf(resultOf(60, 50, 40, 30, 20, 20, 10, ...Array(23).fill(0)));
  expect([large.rest.map(({ rank }) => rank), large.unlistedCount]).toEqual([[4, 5, 5], 24]);
  expect(placesOf(resultOf(30, ...Array(29).fill(0))).rest).toEqual([]);
});

test("players with no award from the room each get a different one", () => {
  const titles = Array.from({ length: 200 }, (_, look) => awardOf({ look }).title);
  expect(new Set(titles).size).toBe(200);
  expect([titles[0], titles[24]]).toEqual(["Best blue fox", "Best blue chipmunk"]);
});

test("after a finale, each place is explained by the figures that settled it", () => {
  const figures = (result) => (result.teamStandings ?? result.standings).map((each) => finishOf(each, result));
  const runs = [
    [1, 0],
    [0.728, 90],
    [0.721, 120],
    [0.3, 40],
    [0.3, 10],
  ];
  const standings = runs.map(([distance, score], at) => ({ playerId: `p${at}`, rank: at + 1, distance, score }));
  expect(figures({ standings })).toEqual([
    "Finished",
    "72.8% of the way",
    "72.1% of the way",
    "30% of the way, 40 points",
    "30% of the way, 10 points",
  ]);
  expect(placesOf({ standings }).steps[0].entrants[0].key).toBe("p0");

  const races = [
    [15, 0.5],
    [10, 0.9],
    [10, 0.6],
    [0, 0.7],
  ];
  const teamStandings = races.map(([finalePoints, distance], at) => ({
    team: at + 1,
    rank: at + 1,
    score: 0,
    playerIds: [`p${at}`],
    finalePoints,
    distance,
  }));
  expect(figures({ standings, teamStandings })).toEqual([
    "15 points in the race",
    "10 points in the race, 90% of the way",
    "10 points in the race, 60% of the way",
    "70% of the way",
  ]);
});
