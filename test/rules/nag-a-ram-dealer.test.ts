import { expect, test } from "vitest";
import { deal, NEW_DECK, PLANTED_WORDS } from "../../src/games/nag-a-ram/dealer.ts";
import { LIVES_PER_RUN, WORD_LENGTHS } from "../../src/protocol/nag-a-ram.ts";
import { baseWords } from "../../src/words/anagrams.ts";
import { seededRandom } from "../support/random.ts";

function dealMany(count, mode, seed, streakAt = (_turn) => 0) {
  const random = seededRandom(seed);
  let deck = NEW_DECK;
  return Array.from({ length: count }, (_, turn) => {
    const dealt = deal(deck, { mode, streak: streakAt(turn), avoid: [] }, random);
    deck = dealt.deck;
    return dealt.base;
  });
}

test.each(WORD_LENGTHS)("no word of length %i repeats until its pool is used up, twice over", (length) => {
  const pool = baseWords(length).toSorted();
  const dealt = dealMany(pool.length * 2, length, length);
  expect(dealt.slice(0, pool.length).sort()).toEqual(pool);
  expect(dealt.slice(pool.length).sort()).toEqual(pool);
});

test("Random deals every length, without repeats", () => {
  const dealt = dealMany(120, "random", 1);
  expect(new Set(dealt.map((word) => Math.min(word.length, 9)))).toEqual(new Set(WORD_LENGTHS));
  expect(new Set(dealt).size).toBe(dealt.length);
});

test("Climb's words grow a letter for every two in the streak", () => {
  const lengths = dealMany(16, "climb", 1, (turn) => turn).map((word) => Math.min(word.length, 9));
  expect(lengths).toEqual([3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 9]);
});

test.each([3, 5, "random", "climb"])(
  "in mode %s, a planted palindrome comes within two of the shortest runs",
  (mode) => {
    for (let seed = 0; seed < 100; seed++) {
      const planted = dealMany(2 * LIVES_PER_RUN, mode, seed).filter((word) => PLANTED_WORDS.includes(word));
      expect(planted, `seed ${seed}`).not.toEqual([]);
    }
  },
);

test("a player of Random meets add, wee and freer within 30 words", () => {
  for (let seed = 0; seed < 50; seed++) {
    expect(dealMany(30, "random", seed)).toEqual(expect.arrayContaining(["add", "wee", "freer"]));
  }
});

test("a word just shown is dealt only when its pool has no other", () => {
  const [spared, ...others] = baseWords(8);
  const request = { mode: 8, streak: 0, avoid: others };
  const first = deal(NEW_DECK, request, seededRandom(1));
  expect(first.base).toBe(spared);
  expect(others).toContain(deal(first.deck, request, seededRandom(1)).base);
});
