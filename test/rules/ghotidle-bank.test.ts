import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  dailyBank,
  formerDailies,
  parsePuzzle,
  practiceBank,
  retiredDailies,
  roomBank,
  shippedPuzzle,
} from "../../src/games/ghotidle/bank.ts";
import patternLines from "../../src/games/ghotidle/data/patterns.txt";
import { shippedExamples, shippedPatterns } from "../../src/games/ghotidle/patterns.ts";
import { FIRST_OWNER_PUZZLE_ID } from "../../src/games/ghotidle/puzzle.ts";
import { validatePattern, validatePuzzle } from "../../src/games/ghotidle/validator.ts";
import { entries } from "../../src/games/spell-it-wrong/creations.ts";
import { GRADES } from "../../src/protocol/ghotidle.ts";
import { LEVELS } from "../../src/protocol/levels.ts";
import { isFamiliar } from "../../src/words/dictionary.ts";
import { SOUNDS } from "../../src/words/sounds/inventory.ts";

const publicPuzzles = [shippedPuzzle(1), ...dailyBank(), ...practiceBank(), ...formerDailies(), ...retiredDailies()];
const roomPuzzles = LEVELS.flatMap(roomBank);
const everyPuzzle = [...publicPuzzles, ...roomPuzzles];
const distinct = (puzzles, field) => new Set(puzzles.map((puzzle) => puzzle[field]));
const answersWhere = (puzzles, isFaulty) => puzzles.filter(isFaulty).map(({ answer }) => answer);

test("the validator has no objection to any shipped puzzle", () => {
  expect(everyPuzzle.flatMap((puzzle) => validatePuzzle(puzzle).map((text) => `${puzzle.answer}: ${text}`))).toEqual(
    [],
  );
});

test("every example of every shipped pattern spells that sound with those letters", () => {
  const objections = shippedPatterns().flatMap(({ letters, sound }) =>
    shippedExamples(letters, sound).flatMap((example) => validatePattern({ letters, sound, example })),
  );
  expect(objections).toEqual([]);
});

test("every sound has a pattern, and no pattern is listed twice", () => {
  expect(distinct(shippedPatterns(), "sound")).toEqual(distinct(SOUNDS, "sound"));
  expect(shippedPatterns()).toHaveLength(patternLines.trimEnd().split("\n").length);
});

test("GHOTI is puzzle 1, and its answer is in no bank", () => {
  expect(shippedPuzzle(1)).toMatchObject({ phonetic: "GHOTI", answer: "fish" });
  expect(distinct(everyPuzzle.slice(1), "answer")).not.toContain("fish");
});

test("there is a year of dailies, with different answers and every grade", () => {
  expect(dailyBank().length).toBeGreaterThanOrEqual(365);
  expect(distinct(dailyBank(), "answer").size).toBe(dailyBank().length);
  expect(distinct(dailyBank(), "grade")).toEqual(new Set(GRADES));
});

test("practice has at least 80 answers, half of its puzzles are easy, and some answers have a second spelling", () => {
  const answerCount = distinct(practiceBank(), "answer").size;
  const easy = practiceBank().filter(({ grade }) => grade === "easy");
  expect(answerCount).toBeGreaterThanOrEqual(80);
  expect(answerCount).toBeLessThan(practiceBank().length);
  expect(easy.length).toBeGreaterThanOrEqual(practiceBank().length / 2);
});

test("neither practice nor the rooms share an answer with the dailies", () => {
  const dailyAnswers = distinct(dailyBank(), "answer");
  expect(
    answersWhere([...practiceBank(), ...formerDailies(), ...roomPuzzles], ({ answer }) => dailyAnswers.has(answer)),
  ).toEqual([]);
});

test("every Easy puzzle of a room has a clue, and a picture is one emoji", () => {
  const isOneEmoji = (picture) => /^\p{RGI_Emoji}$/v.test(picture);
  expect(answersWhere(roomBank("young"), ({ clue, picture }) => !clue || (picture && !isOneEmoji(picture)))).toEqual(
    [],
  );
});

test("every answer is familiar, and a solo one has at least two of its sounds spelled another way", () => {
  const swaps = ({ answer, components }) =>
    components.filter(({ letters, answerSpan }) => letters !== answer.slice(...answerSpan));
  expect(answersWhere(everyPuzzle, ({ answer }) => !isFamiliar(answer))).toEqual([]);
  expect(answersWhere(publicPuzzles, (puzzle) => swaps(puzzle).length < 2)).toEqual([]);
});

test("each puzzle has an odd spelling and an id of its own, below the owner's range", () => {
  expect(distinct(everyPuzzle, "phonetic").size).toBe(everyPuzzle.length);
  for (const puzzle of publicPuzzles) {
    expect(shippedPuzzle(puzzle.id)).toBe(puzzle);
    expect(puzzle.id).toBeLessThan(FIRST_OWNER_PUZZLE_ID);
  }
  expect(shippedPuzzle(2)).toBeUndefined();
});

test("each level of a room has answers of its own, enough for five rounds a week for a year", () => {
  expect(distinct(roomPuzzles, "answer").size).toBe(roomPuzzles.length);
  for (const level of LEVELS) expect(roomBank(level).length).toBeGreaterThanOrEqual(5 * 53);
});

test("no id names a room's puzzle, and no link to a creation has its spelling", () => {
  expect([...distinct(roomPuzzles, "id")].map(shippedPuzzle)).toEqual([undefined]);
  const creations = entries().map(({ spellings }) => spellings.map((offered) => `(${offered.join("|")})`).join(""));
  const isCreation = new RegExp(`^(${creations.join("|")})$`, "i");
  expect(isCreation.test("KHAIPT")).toBe(true);
  expect(answersWhere(roomPuzzles, ({ phonetic }) => isCreation.test(phonetic))).toEqual([]);
});

test("ids follow neither the calendar nor the alphabet", () => {
  const shareRising = (puzzles) =>
    puzzles.filter(({ id }, index) => id > puzzles[index - 1]?.id).length / puzzles.length;
  const alphabetical = dailyBank().toSorted((one, other) => one.answer.localeCompare(other.answer));
  expect(Math.abs(shareRising(dailyBank()) - 0.5)).toBeLessThan(0.1);
  expect(Math.abs(shareRising(alphabetical) - 0.5)).toBeLessThan(0.1);
});

test("a released puzzle keeps its id, its answer and its place, since players' records refer to them", () => {
  const released = [...dailyBank().slice(0, 31), ...formerDailies(), ...practiceBank().slice(0, 111)];
  const digest = createHash("sha256").update(released.map(({ id, answer }) => `${id} ${answer}`).join("\n"));
  expect(digest.digest("hex").slice(0, 16)).toBe("dbd96700b1c4a7a5");
});

test("a puzzle survives being copied to another isolate", () => {
  expect(structuredClone(parsePuzzle("1\tfish\tgh-o-ti\teasy")).components).toEqual(shippedPuzzle(1).components);
});

test("a faulty line in a bank names its fault", () => {
  expect(() => parsePuzzle("2\tfish\tgh-o-ti\tsimple")).toThrow("No grade");
  expect(() => parsePuzzle("2\tfish\tgh-oo-ti\teasy").components).toThrow('gh-oo-ti say "fish"');
  expect(() => parsePuzzle("2\tfish\tgh-o-ti-e\teasy").components).toThrow("No shipped patterns");
});
