import { expect, test } from "vitest";
import { entriesOn, monthOf, weekOf } from "../../src/league/tables.ts";

const result = (guesses: string[], solved = true) => ({
  solved,
  hinted: false,
  rows: guesses.map((guess) => ({ guess, letters: [...guess].map(() => "gray") })),
});
const inTurns = (count: number, solved = true) => result(Array(count).fill("cat"), solved);
const member = (name: string, results = {}) => ({
  memberId: name,
  name,
  nameKey: name,
  serial: 0,
  results,
  earlierPoints: {},
});

test("a week runs from Monday to Sunday across a new year, and equal points share a rank", () => {
  const members = [
    member("Lost", { "2027-01-01": inTurns(6, false) }),
    member("Edges", {
      "2026-12-27": inTurns(1),
      "2026-12-28": inTurns(6),
      "2027-01-03": inTurns(2),
      "2027-01-04": inTurns(1),
    }),
    member("Once", { "2026-12-31": inTurns(1) }),
  ];
  for (const date of ["2026-12-28", "2027-01-03"]) {
    expect(weekOf(date, members)).toMatchObject({
      from: "2026-12-28",
      to: "2027-01-03",
      rows: [
        { name: "Edges", rank: 1, points: 6, played: 2, days: [1, null, null, null, null, null, 5] },
        { name: "Once", rank: 1, points: 6, played: 1 },
        { name: "Lost", rank: 3, points: 0, played: 1 },
      ],
    });
  }
  expect(monthOf("2027-01-31", members).rows[0]).toMatchObject({ name: "Edges", points: 11 });
  expect(monthOf("2028-02-10", members)).toMatchObject({ from: "2028-02-01", to: "2028-02-29" });
});

test("guesses show only to a reader who has finished that date, and never one that is unfit to show", () => {
  const date = "2027-01-05";
  const ann = member("Ann", { [date]: result(["sexy", "fist", "fish"]) });
  const seenBy = (reader) => entriesOn(date, [ann], reader)[0].rows.map(({ guess }) => guess);
  expect(seenBy(member("Ben", { "2027-01-04": inTurns(1) }))).toEqual([undefined, undefined, undefined]);
  expect(seenBy(member("Ben", { [date]: inTurns(6, false) }))).toEqual([undefined, "fist", "fish"]);
});
