import { expect, test } from "vitest";
import { isPlainTypo } from "../../scripts/puzzles/spellings.ts";
import {
  dailyBank,
  formerDailies,
  OPENING_DAYS,
  parsePuzzle,
  practiceBank,
  roomBank,
  shippedPuzzle,
} from "../../src/games/ghotidle/bank.ts";
import { dateOfDay } from "../../src/games/ghotidle/calendar.ts";
import { hintFor } from "../../src/games/ghotidle/hint.ts";
import { judgeGuess } from "../../src/games/ghotidle/rules.ts";
import { difficultyOf, gradeFor, trapsOf } from "../../src/games/ghotidle/traps.ts";
import { LEVELS } from "../../src/protocol/levels.ts";
import { guessesNeeded } from "../support/ghotidle-solver.ts";

const spelled = (answer, pieces) => parsePuzzle(`2\t${answer}\t${pieces}\teasy`);
const year = dailyBank().slice(OPENING_DAYS);
const counts = year.map((puzzle) => trapsOf(puzzle).length);

test.each([
  ["fish", "gh-o-ti", "gh o ti"],
  ["shift", "ti-o-ph-t", "ti o"],
  ["fist", "gh-y-ss-ed", "gh ed"],
  ["chef", "sh-ea-gh", "gh"],
  ["cave", "ch-eigh-v", "ch"],
  ["ten", "pt-ai-n", "ai"],
  ["fifty", "ph-i-ph-t-ea", ""],
  ["pillow", "p-y-l-eau", ""],
  ["cocoa", "k-eau-k-eau", ""],
  ["needle", "kn-ea-d-a-l", ""],
  ["pink", "p-y-n-que", ""],
  // The same letters mislead in one place and not in another.
  ["fashion", "ph-a-ti-o-n", ""],
  ["cups", "k-u-p-s", ""],
  ["city", "c-i-t-ee", ""],
  ["sun", "c-u-nne", "c"],
])("%s as %s has the traps: %s", (answer, pieces, traps) => {
  const found = trapsOf(spelled(answer, pieces));
  expect(found.map(({ letters }) => letters).join(" ")).toBe(traps);
});

test("every shipped puzzle is graded by its traps", () => {
  const puzzles = [
    shippedPuzzle(1),
    ...dailyBank(),
    ...formerDailies(),
    ...practiceBank(),
    ...LEVELS.flatMap(roomBank),
  ];
  expect(puzzles.filter((puzzle) => puzzle.grade !== gradeFor(trapsOf(puzzle).length))).toEqual([]);
});

test("at least 85% of the dailies from 2027 have a trap, and at least 35% have two or more", () => {
  expect(dateOfDay(OPENING_DAYS + 1)).toBe("2027-01-04");
  expect(year.length).toBeGreaterThanOrEqual(365);
  expect(counts.filter((count) => count >= 1).length / year.length).toBeGreaterThanOrEqual(0.85);
  expect(counts.filter((count) => count >= 2).length / year.length).toBeGreaterThanOrEqual(0.35);
});

test("every week climbs from a gentle Monday to a wicked Saturday, also when the bank comes round", () => {
  const fromSunday = ["tricky", "gentle", "gentle", "tricky", "tricky", "tricky", "wicked"];
  const weekday = (index) => new Date(dateOfDay(OPENING_DAYS + 1 + index)).getUTCDay();
  const kinds = [...year, ...year].map((puzzle) => difficultyOf(puzzle).kind);
  expect(kinds).toEqual(kinds.map((_, index) => fromSunday[weekday(index)]));
});

test("no trap comes twice in any seven days, and none is in more than a tenth of the dailies", () => {
  const lettersOf = (puzzle) => trapsOf(puzzle).map(({ letters }) => letters);
  const days = [...dailyBank().slice(OPENING_DAYS - 6), ...year.slice(0, 6)].map(lettersOf);
  const inWeekBefore = (day) => days.slice(Math.max(0, day - 6), day).flat();
  expect(
    days.flatMap((today, day) => (day < 6 ? [] : today.filter((trap) => inWeekBefore(day).includes(trap)))),
  ).toEqual([]);
  const uses = [...Map.groupBy(year.flatMap(lettersOf), (trap) => trap).values()].map(({ length }) => length);
  expect(Math.max(...uses)).toBeLessThanOrEqual(year.length / 10);
});

test("no daily of the repeating year reads as a plain typo", () => {
  expect([isPlainTypo("sentence", "SAINTENCE"), isPlainTypo("fish", "GHOTI")]).toEqual([true, false]);
  expect(year.filter(({ answer, phonetic }) => isPlainTypo(answer, phonetic))).toEqual([]);
});

test("in a room Easy has no trap, Medium one, and Hard two or more", () => {
  const seen = LEVELS.map((level) => [...new Set(roomBank(level).map((puzzle) => trapsOf(puzzle).length))].sort());
  expect(seen).toEqual([[0], [1], [2, 3]]);
});

test("a solver that sees only the clues finishes every daily from 2027, and every room's puzzle, in six", () => {
  const tooSlow = [...year, ...LEVELS.flatMap(roomBank)].filter((puzzle) => guessesNeeded(puzzle) > 6);
  expect(tooSlow.map(({ answer }) => answer)).toEqual([]);
});

test.each([
  ["", "gh"],
  ["phone", "ed"],
  ["phone cat", "y"],
  ["phone cat miss", "gh"],
])(
  "after %j, the hint for GHYSSED is %s: an unlit trap, or else an unlit odd piece, or else a trap",
  (guesses, letters) => {
    const puzzle = spelled("fist", "gh-y-ss-ed");
    const rows = (guesses.match(/\w+/g) ?? []).map((guess) => judgeGuess(puzzle, guess, []));
    expect(hintFor(puzzle, rows).letters).toBe(letters);
  },
);

test("with every odd piece lit, the hint is still an odd piece, and never a plain letter", () => {
  const puzzle = spelled("film", "gh-o-l-m");
  expect(hintFor(puzzle, [judgeGuess(puzzle, "fit", [])]).letters).toBe("gh");
  const plainHints = dailyBank().flatMap((daily) => {
    const traps = trapsOf(daily);
    const lit = traps.map(({ phoneticSpan }) => ({ phonetic: phoneticSpan }));
    const { letters, phonetic } = hintFor(daily, [{ sounds: lit }]);
    const isTrap = traps.some(({ phoneticSpan }) => phoneticSpan[0] === phonetic[0]);
    return !isTrap && /^[^aeiouy]$/.test(letters) ? `${daily.phonetic} ${letters}` : [];
  });
  expect(plainHints).toEqual([]);
});
