import { expect, test } from "vitest";
import { bestColors, bracketsFor, describeRow, litSpans } from "../../client/ui/ghotidle/clues.ts";
import { shippedPuzzle } from "../../src/games/ghotidle/bank.ts";
import { judgeGuess } from "../../src/games/ghotidle/rules.ts";
import { TUTORIAL_PUZZLE_ID } from "../../src/protocol/ghotidle.ts";

const againstFish = (...guesses) => guesses.map((guess) => judgeGuess(shippedPuzzle(TUTORIAL_PUZZLE_ID), guess, []));

test("a key keeps its best colour, whichever guess came first", () => {
  for (const rows of [againstFish("fluff", "off"), againstFish("off", "fluff")]) {
    expect(Object.fromEntries(bestColors(rows))).toEqual({ f: "green", l: "gray", u: "gray", o: "gray" });
  }
});

test("a piece of the odd word is lit once, and stays lit", () => {
  expect(litSpans(againstFish("trash", "nation", "phone", "ghost"))).toEqual([
    [0, 2],
    [3, 5],
  ]);
});

test("two sounds made by one letter share a bracket, and neighbours do not", () => {
  const match = (sound, ...guess) => ({ sound, guess, phonetic: [0, 1] });
  expect(bracketsFor([match("k", 2, 3), match("s", 2, 3), match("o", 1, 2)])).toEqual([
    { span: [1, 2], sounds: ["o"] },
    { span: [2, 3], sounds: ["k", "s"] },
  ]);
});

test("a screen reader is never told that a spare letter is not in the word", () => {
  expect(describeRow(againstFish("fluff")[0], 4)).toContain(
    "F in the right place, L not in the word, U not in the word, F not there again, F not there again",
  );
});
