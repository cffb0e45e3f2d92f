import { expect, test } from "vitest";
import { judgeAnagram, secondsFor } from "../../src/games/nag-a-ram/rules.ts";
import { WORD_LENGTHS } from "../../src/protocol/nag-a-ram.ts";
import { baseWords, familiarAnagrams } from "../../src/words/anagrams.ts";

test.each([
  ["triangle", ["alerting", "altering", "integral", "relating"]],
  ["decimal", ["medical", "claimed"]],
  ["winter", ["twiner"]],
])("%s takes any dictionary word of its letters: %s", (base, answers) => {
  for (const word of answers) expect(judgeAnagram(base, word)).toEqual({ correct: true, palindrome: false, word });
});

test("case, spacing and a closing full stop don't matter", () => {
  expect(judgeAnagram("DECIMAL", " Medical. ")).toMatchObject({ correct: true, word: "medical" });
});

test("the base word is refused, however it is typed", () => {
  expect(judgeAnagram("decimal", " DECIMAL ")).toMatchObject({ code: "same-word" });
});

test.each(["", "medic", "medicals", "medicel", "medica1", "🎄"])("%j is refused for its letters", (answer) => {
  expect(judgeAnagram("decimal", answer)).toMatchObject({ code: "wrong-letters" });
});

test("only a real word is a palindrome", () => {
  expect(judgeAnagram("add", "dad")).toMatchObject({ correct: true, palindrome: true });
  expect(judgeAnagram("freer", "erfre")).toMatchObject({ correct: false, palindrome: false });
});

test("a rude word of the right letters is not accepted", () => {
  expect(judgeAnagram("this", "shit")).toMatchObject({ correct: false });
});

test("every answer that the game reveals would have scored", () => {
  const pairs = WORD_LENGTHS.flatMap(baseWords).flatMap((base) => familiarAnagrams(base).map((word) => [base, word]));
  expect(pairs.length).toBeGreaterThan(1000);
  expect(pairs.filter(([base, word]) => !judgeAnagram(base, word).correct)).toEqual([]);
});

test("a word gets 15 s and 5 s a letter", () => {
  expect([3, 8, 10].map(secondsFor)).toEqual([30, 55, 65]);
});
