import { expect, test } from "vitest";
import { baseWords, familiarAnagrams } from "../../src/words/anagrams.ts";
import neverAccepted from "../../src/words/data/never-accept.txt";
import neverServed from "../../src/words/data/never-serve.txt";
import { isFamiliar } from "../../src/words/dictionary.ts";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9];
const bases = LENGTHS.flatMap(baseWords);
const sorted = (word) => [...word].sort().join("");

test("there are at least 1,500 different base words", () => {
  expect(new Set(bases).size).toBe(bases.length);
  expect(bases.length).toBeGreaterThanOrEqual(1_500);
});

test.each(LENGTHS)("the pool for %i letters is well stocked with words of its length", (length) => {
  expect(baseWords(length).length).toBeGreaterThanOrEqual(60);
  expect(baseWords(length).filter((base) => Math.min(base.length, 9) !== length)).toEqual([]);
});

test("the pool for 9 letters holds the longer words too", () => {
  expect(baseWords(9)).toContain("conversation");
  expect(baseWords(12)).toEqual(baseWords(9));
});

test("each base is familiar, and has familiar answers of exactly its letters", () => {
  for (const base of bases) {
    const answers = familiarAnagrams(base);
    expect(answers, base).not.toEqual([]);
    expect(answers).not.toContain(base);
    expect([base, ...answers].filter((word) => !isFamiliar(word) || sorted(word) !== sorted(base))).toEqual([]);
  }
});

test("no base's tiles can be arranged into a blocked word", () => {
  const spoilt = new Set((neverAccepted + neverServed).split("\n").map(sorted));
  expect([...bases].filter((base) => spoilt.has(sorted(base)))).toEqual([]);
  for (const word of ["this", "hits", "spine", "ginger"]) expect(bases).not.toContain(word);
});

test.each([
  ["triangle", ["alerting", "altering", "integral", "relating"]],
  ["decimal", ["claimed", "medical"]],
  ["add", ["dad"]],
  ["wee", ["ewe"]],
  ["freer", ["refer"]],
])("%s is a base, and gives %j", (base, answers) => {
  expect(baseWords(base.length)).toContain(base);
  expect(familiarAnagrams(base)).toEqual(answers);
});

test.each(["winter", "theater"])("%s, with only a rare or respelled anagram, is never a base", (word) => {
  expect(bases).not.toContain(word);
  expect(familiarAnagrams(word)).toEqual([]);
});
