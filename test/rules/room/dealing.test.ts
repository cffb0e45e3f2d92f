import { expect, test } from "vitest";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { baseWords } from "../../../src/words/anagrams.ts";
import { shippedPack } from "../../../src/words/packs/shipped.ts";
import { Party } from "./party.ts";

const answersOf = (results) => results.flatMap(({ answers }) => answers.map(({ answer }) => answer));

test("each level that is present gets its own word, and the TV shows who is on it", () => {
  const { tv, phones } = new Party({ levels: ["teen", "young", "teen"] }).start();
  expect(tv.challenge.words).toMatchObject([
    { difficulty: "young", scrambled: phones[1].challenge.scrambled, playerIds: [phones[1].id] },
    { difficulty: "teen", scrambled: phones[0].challenge.scrambled, playerIds: [phones[0].id, phones[2].id] },
  ]);
});

test("a host can put everyone on one level", () => {
  const { tv } = new Party({ levels: LEVELS, settings: { tier: "young" } }).start();
  expect(tv.challenge.words.map(({ difficulty, playerIds }) => [difficulty, playerIds.length])).toEqual([["young", 3]]);
});

test.each(LEVELS)("a room goes through the %s level's whole pack before any word comes back, twice over", (tier) => {
  const words = shippedPack("christmas").flatMap((entry) => (entry.tier === tier ? [entry.word] : []));
  const party = new Party({ levels: [tier], settings: { totalQuestions: 13 } });
  const shown = [];
  while (shown.length < 2 * words.length) {
    const game = answersOf(party.skipThroughGame());
    expect(new Set(game).size).toBe(13);
    shown.push(...game);
    party.reloadState();
  }
  expect(shown.slice(0, words.length).sort()).toEqual(words.toSorted());
  expect(shown.slice(words.length, 2 * words.length).sort()).toEqual(words.toSorted());
});

test("a late joiner enters the running round, and a word is used up only if shown", () => {
  const party = new Party({ levels: ["young"], pack: { young: ["cat", "dog", "hen"], teen: ["elephant"] } }).start();
  party.moveOn();
  const late = party.addPhone("Late", "teen");
  expect(late.challenge).toMatchObject({ questionNumber: 2, endsAt: party.tv.challenge.endsAt });
  expect(late.answer("elephant").place).toBe(1);
  party.moveOn();
  expect(late.challenge.scrambled).toBe(party.phones[0].challenge.scrambled);
});

test.each([
  [{ teen: ["elephant"] }, ["elephant", "elephant", "elephant"]],
  [{ young: ["cat"], teen: ["elephant"] }, ["cat", "cat", "elephant"]],
  [{ young: ["cat"], middle: ["rabbit"] }, ["cat", "rabbit", "rabbit"]],
])("a level with no words borrows from the nearest: %j", (pack, answers) => {
  expect(answersOf(new Party({ levels: LEVELS, pack }).skipThroughGame())).toEqual(answers);
});

test("a pack shorter than the game shortens it, and the lobby says so", () => {
  const party = new Party({ pack: { middle: ["rabbit", "constructor"] } });
  expect(party.tv.room).toMatchObject({ totalQuestions: 2, settings: { totalQuestions: 5 } });
  expect(answersOf(party.skipThroughGame()).sort()).toEqual(["constructor", "rabbit"]);
  expect(party.phase).toBe("podium");
});

test("a night drops a turn whose last word another game has shown", () => {
  const party = new Party({
    levels: ["young"],
    settings: { gameType: "game-night", nightGames: ["nag-a-ram", "word-scramble"] },
  });
  const [base] = baseWords(3);
  party.setPack(["zqxj", base].map((word) => ({ word, hint: "", tier: "young" })));
  // The room has seen both decks, but for the two cards that must come first.
  const others = [3, 4].flatMap(baseWords).filter((word) => word !== base);
  const timesShown = {
    "nag-a-ram": Object.fromEntries(others.map((word) => [word, 1])),
  };
  party.save({ ...party.room, timesShown });
  const games = party.skipThroughGame().map(({ gameType }) => gameType);
  expect(games).toEqual(["nag-a-ram", "nag-a-ram", "word-scramble", "sleigh-race"]);
});

test("settings, packs and levels change only between games", () => {
  const party = new Party().start();
  const attempts = () => [
    party.tv.do("configure", { settings: { hints: false } })?.code,
    party.setPack([{ word: "cat", hint: "", tier: "young" }])?.code,
    party.phones[0].do("set-tier", { tier: "teen" })?.code,
  ];
  expect(attempts()).toEqual(["game-running", "game-running", "game-running"]);
  party.tv.do("end");
  expect(attempts()).toEqual([undefined, undefined, undefined]);
  expect(party.start().phones[0].challenge).toMatchObject({ difficulty: "teen", totalQuestions: 1 });
});

test("a room with no words of its own can't choose them", () => {
  expect(new Party().tv.do("configure", { settings: { pack: "custom" } }).code).toBe("no-pack");
});
