import { expect, test } from "vitest";
import { dailyBank, formerDailies, practiceBank, roomBank, shippedPuzzle } from "../../src/games/ghotidle/bank.ts";
import { LEVELS } from "../../src/protocol/levels.ts";
import { baseWords, familiarAnagrams } from "../../src/words/anagrams.ts";
import definitionsText from "../../src/words/data/definitions.txt";
import familiarText from "../../src/words/data/familiar.txt";
import { definitionOf } from "../../src/words/definitions.ts";
import { shippedPack } from "../../src/words/packs/shipped.ts";
import { isNeverServed } from "../../src/words/safety.ts";

const entries = definitionsText
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t"));

test("every base word and every revealed answer has a definition", () => {
  const served = [3, 4, 5, 6, 7, 8, 9].flatMap(baseWords).flatMap((base) => [base, ...familiarAnagrams(base)]);
  expect(served.filter((word) => !definitionOf(word))).toEqual([]);
});

test("every familiar word and every word of a shipped pack has a definition", () => {
  const words = [...familiarText.trimEnd().split("\n"), ...shippedPack("everything").map(({ word }) => word)];
  expect(words.filter((word) => !definitionOf(word))).toEqual([]);
});

test("every shipped Ghotidle answer has a definition", () => {
  const answers = [
    shippedPuzzle(1),
    ...dailyBank(),
    ...practiceBank(),
    ...formerDailies(),
    ...LEVELS.flatMap(roomBank),
  ].map((puzzle) => puzzle.answer);
  expect(answers.filter((word) => !definitionOf(word))).toEqual([]);
});

test("every definition can be found, and is one short line", () => {
  expect(
    entries.filter(
      ([word]) =>
        !/^(?:from “\w+”: )?[^=].{1,100}$/.test(definitionOf(word) ?? "") || definitionOf(word).endsWith(": undefined"),
    ),
  ).toEqual([]);
});

test("no blocked word is defined, or used in a definition", () => {
  expect(entries.filter((entry) => entry.join(" ").split(/\W+/).some(isNeverServed))).toEqual([]);
});

test.each([
  ["tiger", /cat/],
  ["taco", /tortilla/],
  ["tart", /pie/],
  ["mate", /friend/],
  ["siren", /sound/],
  ["giraffe", /neck/],
  ["because", /reason/],
  ["running", /^from “run”/],
  ["putting", /^from “put”/],
  ["hoping", /^from “hope”/],
  ["cookies", /^from “cookie”/],
  ["caught", /^from “catch”/],
  ["evening", /day/],
  ["feed", /food/],
  ["ostrich", /bird/],
])("%s is defined in its everyday sense", (word, sense) => {
  expect(definitionOf(word)).toMatch(sense);
});

test("an inflected word borrows the sense that its ending calls for", () => {
  expect(definitionOf("brakes")).toBe(`from “brake”: ${definitionOf("brake")}`);
  expect(definitionOf("braking")).toMatch(/^from “brake”: to slow/);
});

test.each(["beautiful", "curious", "enormous"])("the common word %s is defined", (word) => {
  expect(definitionOf(word)).toMatch(/\w/);
});

test("a rare word has no definition", () => {
  expect(definitionOf("twiner")).toBeNull();
});
