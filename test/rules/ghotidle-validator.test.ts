import { describe, expect, test } from "vitest";
import { shippedPuzzle } from "../../src/games/ghotidle/bank.ts";
import { buildPuzzle } from "../../src/games/ghotidle/puzzle.ts";
import { solutionOf } from "../../src/games/ghotidle/rules.ts";
import { validatePattern, validatePuzzle } from "../../src/games/ghotidle/validator.ts";

const GHOTI = shippedPuzzle(1);

/** Each pattern is written "letters SOUND example". */
function built(answer, ...written) {
  const patterns = written
    .map((text) => text.split(" "))
    .map(([letters, sound, example]) => ({ letters, sound, example }));
  return buildPuzzle({ id: 1, answer, grade: "hard", patterns });
}

const withFirstPiece = (change) => ({
  ...GHOTI,
  components: GHOTI.components.with(0, { ...GHOTI.components[0], ...change }),
});

describe("building a puzzle", () => {
  test("the odd spelling and all positions follow from the answer and a pattern for each sound", () => {
    const puzzle = built("fish", "gh F enough", "o IH women", "ti SH nation");
    expect(puzzle).toEqual(GHOTI);
    expect(puzzle.components.map(({ phoneticSpan }) => phoneticSpan.join())).toEqual(["0,2", "2,3", "3,5"]);
    expect(puzzle.components.map(({ answerSpan }) => answerSpan.join())).toEqual(["0,1", "1,2", "2,4"]);
  });

  test("the patterns choose among an answer's pronunciations", () => {
    expect(validatePuzzle(built("read", "rh R rhyme", "ai EH said", "d D dog"))).toEqual([]);
    expect(validatePuzzle(built("read", "rh R rhyme", "eo IY people", "d D dog"))).toEqual([]);
  });

  test("a missing sound or an unknown pronunciation is refused", () => {
    expect(built("fish", "gh F enough", "ti SH nation")).toMatchObject({ refused: true, code: "wrong-sounds" });
    expect(built("twiner", "t T top")).toMatchObject({ refused: true, code: "no-pronunciation" });
  });

  test("an example that holds the answer gives way to a spare one", () => {
    const puzzle = built("ship", "sh SH ship", "o IH women", "pp P happy");
    expect(validatePuzzle(puzzle)).toEqual([]);
    expect(solutionOf(puzzle).components[0].example).toBe("shop");
  });
});

describe("the validator objects, in plain words, to", () => {
  test.each([
    ["pieces that don't join up", { ...GHOTI, phonetic: "GHOTY" }, 'The pieces join to "GHOTI", not "GHOTY".'],
    ["another word's sounds", { ...GHOTI, answer: "dish" }, '"dish", which is said d-i-sh'],
    ["an answer that is no word", { ...GHOTI, answer: "fysh" }, "isn't in the dictionary"],
    ["an answer that is too short", { ...GHOTI, answer: "of" }, "3 to 12"],
    ["an answer that it can't pronounce", { ...GHOTI, answer: "twiner" }, 'how "twiner" is pronounced'],
    ["a rude answer", { ...GHOTI, answer: "shit" }, "not a word for a family game"],
    ["an odd spelling that is not letters", { ...GHOTI, phonetic: "<B>" }, "capital letters"],
    ["an odd spelling too long for a phone", { ...GHOTI, phonetic: "GHOTI".repeat(4) }, "1 to 16"],
    ["a wrong place in the odd spelling", withFirstPiece({ phoneticSpan: [0, 1] }), "letters of the odd spelling"],
    ["a wrong place in the answer", withFirstPiece({ answerSpan: [1, 2] }), "wrong letters of the answer"],
    ["a false example", withFirstPiece({ example: "ghost" }), 'In "ghost", "gh" doesn\'t make the sound "f".'],
    ["the usual spelling", built("fish", "f F fun", "i IH sit", "sh SH ship"), "is the usual one"],
    ["a real word", built("key", "qu K mosquito", "ay IY quay"), "QUAY is a real word"],
    ["the answer in plain sight", built("net", "kn N knee", "e EH bed", "tt T butter"), "has the answer written in it"],
    ["something rude", built("sheet", "sh SH ship", "i IY ski", "t T top"), "something rude"],
    ["something nearly rude", built("beach", "b B bat", "e IY equal", "tch CH watch"), "comes close to it"],
    [
      "an example with the answer",
      built("leopard", "l L leg", "eo EH leopard", "pp P happy", "ur ER turn", "d D dog"),
      'The example "leopard" has',
    ],
    ["a clue with the answer", { ...GHOTI, clue: "A Goldfish is one" }, "The clue has the answer"],
    ["a rude clue", { ...GHOTI, clue: "Holy shit, it swims" }, "The clue has a rude word"],
  ])("%s", (_, puzzle, objection) => {
    expect(validatePuzzle(puzzle).join("\n")).toContain(objection);
  });

  test.each([
    [{ letters: "", sound: "F", example: "enough" }, "one or more small letters"],
    [{ letters: "gh", sound: "toString", example: "enough" }, "not one of the sounds"],
    [{ letters: "gh", sound: "F", example: "fun" }, 'doesn\'t have the letters "gh"'],
    [{ letters: "gh", sound: "F", example: "xqzgh" }, "is pronounced"],
    [{ letters: "yrrh", sound: "R", example: "myrrh" }, "doesn't make the sound"],
    [{ letters: "ght", sound: "T", example: "night" }, "doesn't make the sound"],
    [{ letters: "sh", sound: "SH", example: "shit" }, "not a word for a family game"],
  ])("the pattern %j", (pattern, objection) => {
    expect(validatePattern(pattern)).toEqual([expect.stringContaining(objection)]);
  });
});

test.each([
  ["cht", "T", "yacht"],
  ["ach", "AA", "yacht"],
  ["sl", "L", "island"],
  ["rrh", "R", "myrrh"],
  ["rr", "R", "purr"],
])("%s may spell %s as in %s, since silent letters can go with either neighbour", (letters, sound, example) => {
  expect(validatePattern({ letters, sound, example })).toEqual([]);
});
