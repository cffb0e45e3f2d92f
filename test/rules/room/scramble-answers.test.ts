import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isOneSlipFrom } from "../../../src/games/scramble/judge.ts";
import { Party, roundOf } from "./party.ts";
import { SECOND } from "./world.ts";

test.each([
  ["winter", " Winter "],
  ["winter", "WINTER"],
  ["winter", "winter. "],
  ["winter", "win ter"],
  ["winter", "ｗｉｎｔｅｒ"],
  ["crème brûlée", "cremebrulee"],
  ["cafe", "cafe\u0301"],
  ["jack-in-the-box", "jack in the–box"],
  ["o'clock", "o’clock"],
  ["o'clock", "oclock"],
  ["straße", "STRASSE"],
  ["smørrebrød", "smorrebrod"],
  ["ёлка", "ЕЛКА"],
  ["χιόνι", "ΧΙΟΝΙ"],
  ["नमस्ते", "नमस्ते"],
])("%s is solved by %j", (word, typed) => {
  expect(roundOf(`${word}: a hint`).phones[0].answer(typed)).toMatchObject({ correct: true, place: 1, points: 30 });
});

test("a vowel sign is no accent", () => {
  expect(roundOf("किताब: a hint").phones[0].answer("कताब").correct).toBe(false);
});

test("a wrong answer says so, costs nothing, stores nothing, and can be tried again", () => {
  const party = roundOf("winter: a season");
  const { saves } = party;
  for (const answer of ["", ".", "winters", "wintre"]) expect(party.phones[0].answer(answer).reason).toBe("wrong");
  expect(party.saves).toBe(saves);
  expect(party.phones[0].answer("winter").points).toBe(30);
});

test("while a hint is shown, another real word is neither wrong nor right", () => {
  const [ann] = roundOf("tinsel: it glitters").phones;
  expect(ann.answer("Listen")).toMatchObject({ correct: false, reason: "other-word" });
  expect(ann.answer("lister").reason).toBe("wrong");
});

test.each([
  ["the word has none", "star", {}],
  ["hints are off", "star: it twinkles", { hints: false }],
])("with no hint, because %s, another real word is correct", (_, line, settings) => {
  const [ann] = roundOf(line, settings).phones;
  expect(ann.challenge.hint).toBeNull();
  expect(ann.answer("rats").correct).toBe(true);
});

test("the scramble as shown never counts, though a real word that is shown only later does", () => {
  // With TI in place, the only other order of "tire" is TIER.
  const party = roundOf("tire", { growingHints: true });
  const [ann, bob] = party.phones;
  const verdict = ann.answer("tier");
  expect(verdict.correct).toBe(true);
  party.wait(45 * SECOND);
  expect(bob.challenge.scrambled).toBe("TIER");
  expect(bob.answer("tier")).toMatchObject({ correct: false, reason: "other-word" });
  expect(ann.answer("tier")).toEqual(verdict);
});

test("the young level's first letter can stay in place, and is marked", () => {
  const party = new Party({ levels: ["young", "teen"], settings: { keepFirstLetter: true, totalQuestions: 20 } });
  const [young, teen] = party.phones;
  for (party.start(); party.phase === "round"; party.moveOn()) {
    expect([young.challenge.fixedCount, teen.challenge.fixedCount]).toEqual([1, 0]);
    const firstTiles = [young.challenge.tiles, ...young.challenge.shuffles].map(([first]) => first);
    expect(new Set(firstTiles)).toEqual(new Set(party.answerFor(young)[0].toUpperCase()));
  }
});

test("a word that can't keep its first letter is scrambled whole if there is no other", () => {
  const party = new Party({ levels: ["young"], pack: { young: ["bee"] }, settings: { keepFirstLetter: true } }).start();
  expect(party.phones[0].challenge).toMatchObject({ fixedCount: 0, scrambled: expect.stringMatching(/^E/) });
});

test("the shuffle button has orders only while tiles are on", () => {
  expect(roundOf("winter").phones[0].challenge.shuffles).toHaveLength(4);
  expect(roundOf("winter", { tiles: false }).phones[0].challenge.shuffles).toEqual([]);
});

test("growing hints fall by themselves, up to half the word, and sooner for the young level", () => {
  const party = roundOf("snowflake", { growingHints: true }, ["young", "teen"]);
  const fixedCounts = [0, 15, 15, 15, 14].map((seconds) => {
    party.wait(seconds * SECOND);
    return party.phones.map(({ challenge }) => challenge.fixedCount).join();
  });
  expect(fixedCounts).toEqual(["0,0", "2,1", "4,2", "4,4", "4,4"]);
  expect(party.phones[1].challenge.scrambled).toMatch(/^SNOW/);
});

test("no hint falls during a pause", () => {
  const party = roundOf("snowflake", { growingHints: true });
  party.tv.do("pause");
  party.wait(50 * SECOND);
  party.tv.do("resume");
  expect(party.phones[0].challenge.fixedCount).toBe(0);
});

test("the speed bonus is up to 10 points, in proportion to the time left, and none with no clock", () => {
  const party = roundOf("winter", { speedBonus: true });
  const points = [0, 30, 29].map((seconds, index) => {
    party.wait(seconds * SECOND);
    return party.solve(party.phones[index]).points;
  });
  expect(points).toEqual([40, 25, 10]);
  expect(roundOf("winter", { speedBonus: true, roundSeconds: null }).phones[0].answer("winter").points).toBe(30);
});

test("close enough earns 5 points once, and no place or star", () => {
  const party = roundOf("chimney", { closeEnough: true });
  const [ann] = party.phones;
  for (const answer of ["chimny", "chimnye"]) expect(ann.answer(answer)).toMatchObject({ reason: "close", points: 5 });
  party.skip();
  expect(ann.results).toMatchObject({ placements: [], points: { [ann.id]: 5 }, teamStar: false });
});

test("a solve replaces the points for being close", () => {
  const party = roundOf("chimney", { closeEnough: true });
  party.phones[0].answer("chimny");
  party.phones[0].answer("chimney");
  party.skip();
  expect(party.viewOf(party.phones[0]).score).toBe(30);
});

test("close enough needs its option, and 7 letters", () => {
  expect(roundOf("chimney").phones[0].answer("chimny").reason).toBe("wrong");
  expect(roundOf("winter", { closeEnough: true }).phones[0].answer("wintr").reason).toBe("wrong");
});

test("one slip is one letter added, dropped or changed, or two neighbours swapped", async () => {
  const slipsOf = (word) =>
    [...word, ""].flatMap((letter, at) => {
      const [head, tail] = [word.slice(0, at), word.slice(at + 1)];
      const swapped = head + tail.slice(0, 1) + letter + tail.slice(1);
      return [
        head + tail,
        swapped,
        ...[..."abc"].flatMap((other) => [head + other + tail, head + other + letter + tail]),
      ];
    });
  const text = fc.stringMatching(/^[abc]{0,4}$/);
  await fc.assert(
    fc.property(
      text,
      text,
      (given, word) => isOneSlipFrom(given, word) === (given !== word && slipsOf(word).includes(given)),
    ),
    { seed: 1, numRuns: 5000 },
  );
});

test("in a spelling list only the word itself counts, accents and apostrophes included", () => {
  const judge = (word, typed) => roundOf(word, { spellingList: true }).phones[0].answer(typed).correct;
  expect([judge("café", "cafe"), judge("it's", "its"), judge("star", "rats")]).toEqual([false, false, false]);
  expect([judge("café", "CAFE\u0301"), judge("it's", "It’s.")]).toEqual([true, true]);
  expect(roundOf("it's", { spellingList: true }).phones[0].challenge.tiles).toContain("'");
});

test("a spelling list gives all one word from the whole pack, and files its marks without sending them to anyone", () => {
  const pack = { young: ["cat"], teen: ["necessary"] };
  const party = new Party({ levels: ["young", "teen"], pack, settings: { spellingList: true } }).start();
  const [ann, bob] = party.phones;
  const first = party.answerFor(ann);
  expect(bob.answer(first).correct).toBe(true);
  party.moveOn();
  party.solve(party.addPhone("Late"));
  party.moveOn();
  expect(party.marked.map(({ word }) => word.word)).toEqual(
    first === "cat" ? ["cat", "necessary"] : ["necessary", "cat"],
  );
  expect([party.tv.seen("report"), ann.seen("report")]).toEqual([undefined, undefined]);
});
