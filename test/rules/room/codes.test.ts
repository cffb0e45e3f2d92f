import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CODE_LETTERS } from "../../../src/protocol/rooms.ts";
import { newCode, readCode } from "../../../src/room/code.ts";
import { showsRude } from "../../../src/words/safety.ts";
import { seededRandom } from "../../support/random.ts";

test("a code is six consonants and never rude, and every consonant is used in every place", () => {
  const random = seededRandom(1);
  const codes = Array.from({ length: 20_000 }, () => newCode(random));
  expect(codes.filter((code) => !/^[^AEIOUY\W\da-z]{6}$/.test(code) || showsRude(code))).toEqual([]);
  for (let place = 0; place < 6; place++) expect(new Set(codes.map((code) => code[place])).size).toBe(20);
});

test("a code that comes out rude is drawn again", () => {
  const draws = [..."BFCKBBTVBCDG"].map((letter) => (CODE_LETTERS.indexOf(letter) + 0.5) / CODE_LETTERS.length);
  expect(newCode(() => draws.shift())).toBe("TVBCDG");
});

test("a code works in any case, with spaces or dashes", async () => {
  const habit = fc.record({ lower: fc.boolean(), gap: fc.constantFrom("", " ", "-", "–", "\u00a0", " - ") });
  await fc.assert(
    fc.property(fc.integer(), fc.array(habit, { minLength: 6, maxLength: 6 }), (seed, habits) => {
      const code = newCode(seededRandom(seed));
      const typed = habits.map(({ lower, gap }, place) => gap + (lower ? code[place].toLowerCase() : code[place]));
      expect(readCode(`${typed.join("")} `)).toBe(code);
    }),
    { seed: 2 },
  );
});

test.each(["", "BCDFG", "BCDFGHJ", "BCDFGA", "BCD4GH", "BCD/GH"])("%j is no room's code", (typed) => {
  expect(readCode(typed)).toBeUndefined();
});
