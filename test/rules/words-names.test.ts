import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { isRefusal } from "../../src/protocol/refusal.ts";
import { checkName } from "../../src/words/names.ts";

const FAMILY = "👨‍👩‍👧‍👦";

afterEach(() => vi.restoreAllMocks());

test.each([
  "O’Neil",
  "Zoë",
  "Jo",
  "X",
  "<b>Hi</b>",
  "李雷",
  "محمد",
  "प्रिया",
  "မြှော်",
  "علی\u200cرضا",
  "❤️",
  FAMILY,
  "007",
])("%s is shown as typed", (name) => {
  expect(checkName(name)).toMatchObject({ name });
});

test.each(["a", "e\u0301", "字", "🎄", "🇬🇧", FAMILY])("a name may have 20 of %s, but not 21", (character) => {
  expect(checkName(character.repeat(20))).toMatchObject({ name: character.repeat(20) });
  expect(checkName(character.repeat(21))).toMatchObject({ code: "bad-name", message: { params: { longest: 20 } } });
});

test.each([
  ["Sam", " sam "],
  ["Sam", "S\u200ba\u00adm\u2060"],
  ["Sam", "Ｓａｍ"],
  ["Mary Ann", "maryann"],
  ["Zoë", "ZOE\u0308"],
  ["Zoë", "Zoe\u200d\u0308"],
  ["O’Neil", "o'neil"],
  ["Strauß", "STRAUSS"],
  ["Νίκος", "ΝΊΚΟΣ"],
  ["İpek", "ipek"],
  ["❤️", "❤"],
])("%j and %j cannot both be in a room", (first, second) => {
  expect(checkName(first).key).toBeTruthy();
  expect(checkName(second).key).toBe(checkName(first).key);
});

test.each([
  ["Sam", "Sam 2"],
  ["Zoë", "Zoe"],
  ["🎄", "🎁"],
])("%j and %j are different names", (first, second) => {
  expect(checkName(second).key).not.toBe(checkName(first).key);
});

test.each([
  "",
  "   ",
  "\u200b\u200d",
  "\u3164",
  "\u2800",
  "\u202e",
  "\0\x07",
  "\u0301",
  "\ufe0f",
  "\ud800",
  "\u{e0041}",
])("%j, which shows nothing, is not a name", (raw) => {
  expect(checkName(raw)).toMatchObject({ code: "bad-name" });
});

test.each([
  ["  Mary \t\n Ann ", "Mary Ann"],
  ["S\0a\x1bm", "Sam"],
  ["\u202eSam\u2066", "Sam"],
  ["Sam\ud83c", "Sam"],
])("%j is tidied to %j", (raw, name) => {
  expect(checkName(raw)).toMatchObject({ name });
});

test("one character cannot be made tall or huge", () => {
  expect(checkName(`a${"\u0301".repeat(12)}`)).toMatchObject({ code: "bad-name" });
  expect(checkName(`a${"\u200d".repeat(4000)}`)).toMatchObject({ code: "bad-name" });
});

test.each([
  ["vowel signs", `Z${"\u093e".repeat(280)}`],
  ["a few vowel signs", `Z${"\u093e".repeat(12)}`],
  ["vowel signs on every letter", "Z\u093e\u093e\u093e\u093e".repeat(20)],
  ["enclosing marks", `Z${"\u20dd".repeat(12)}`],
  ["joined consonants", `${"क्".repeat(100)}क`],
  ["Korean initials", "\u1100".repeat(200)],
  ["joined emoji", `${"🎄\u200d".repeat(90)}🎄`],
  ["very wide signs", "\ufdfd".repeat(5)],
])("a name cannot be made wide with %s", (_, name) => {
  expect(checkName(name)).toMatchObject({ code: "bad-name" });
});

test("a name in ASCII never starts the slow segmenter", () => {
  const segmenter = vi.spyOn(Intl.Segmenter.prototype, "segment");
  checkName("Sam");
  checkName("x".repeat(21));
  expect(segmenter).not.toHaveBeenCalled();
  checkName("é".repeat(21));
  expect(segmenter).toHaveBeenCalled();
});

test("any text is refused, or gives a name that passes again unchanged", async () => {
  const awkward = fc.constantFrom(" ", "\n", "\0", "\u200d", "\u202e", "\u0301", "\ud83c", "\udf84", "ß", "a");
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: awkward })), (raw) => {
      const checked = checkName(raw);
      if (isRefusal(checked)) expect(["bad-name", "rude-name"]).toContain(checked.code);
      else expect(checkName(checked.name)).toEqual(checked);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
