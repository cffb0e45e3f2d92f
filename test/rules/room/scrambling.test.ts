import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shuffled } from "../../../src/games/random.ts";
import { ordersAt } from "../../../src/games/scramble/judge.ts";
import { wordScramble } from "../../../src/games/scramble/party.ts";
import { SHIPPED_PACKS } from "../../../src/protocol/pack.ts";
import { DEFAULT_SETTINGS } from "../../../src/room/settings.ts";
import { isFamiliar } from "../../../src/words/dictionary.ts";
import { answerKey, lettersOf } from "../../../src/words/letters.ts";
import { canScramble, scrambles as scramblesBy, withLettersFixed } from "../../../src/words/orders.ts";
import { shippedPack } from "../../../src/words/packs/shipped.ts";
import { showsRude } from "../../../src/words/safety.ts";
import { seededRandom } from "../../support/random.ts";

const ALPHABETS = [
  [..."abcdefghijklmnopqrstuvwxyz"],
  [..."ab"],
  [..."aeinstgr"],
  [..."asshitckufgn"],
  [..."eéèñnøßç"],
  [..."ёлкайи"],
  [..."αβσςή"],
  [..."שלום"],
  [..."雪だるま𠮷"],
  ["न", "मि", "ते", "कु"],
];

function wordsOf(maxLength) {
  return fc
    .constantFrom(...ALPHABETS)
    .chain((letters) => fc.array(fc.constantFrom(...letters), { minLength: 3, maxLength, size: "max" }))
    .map((letters) => letters.join(""));
}

const palindromes = wordsOf(7).map((half) => half + lettersOf(half).toReversed().join("").toLowerCase());
const anyWord = fc.oneof(wordsOf(16), wordsOf(5), palindromes);

function everyOrder(tiles) {
  if (tiles.length < 2) return [tiles];
  return tiles.flatMap((tile, index) => everyOrder(tiles.toSpliced(index, 1)).map((rest) => [tile, ...rest]));
}

const isFit = (order, word) => answerKey(order.join("")) !== answerKey(word) && !showsRude(answerKey(order.join("")));
const readsAsWord = (order) => isFamiliar(answerKey(order.join("")).toLowerCase());

const scrambles = (tiles, fixedCount, count, random) =>
  scramblesBy(tiles, fixedCount, count, (loose) => shuffled(loose, random));

function dealOne(word, settings, random) {
  const options = { ...DEFAULT_SETTINGS, ...settings };
  const pack = { deck: "", words: [{ word, hint: "", tier: "young" }] };
  return wordScramble.deal({ options, pack, levels: ["young"], shown: { times: {}, thisGame: [] }, random });
}

function faultsInDeal(word, round) {
  const tiles = lettersOf(word);
  const stages = round.assignments.slice(0, 2).flatMap(({ puzzle }) =>
    Array.from({ length: 1 + puzzle.lastFixedCount - puzzle.fixedCount }, (_, hints) => {
      const fixedCount = puzzle.fixedCount + hints;
      return { fixedCount, orders: ordersAt({ puzzle, round }, fixedCount) };
    }),
  );
  return stages.flatMap(({ fixedCount, orders }) =>
    orders.filter(
      (order) =>
        !isFit(order, word) ||
        fixedCount > tiles.length / 2 ||
        `${order.slice(0, fixedCount)}` !== `${tiles.slice(0, fixedCount)}` ||
        `${order.toSorted()}` !== `${tiles.toSorted()}`,
    ),
  );
}

test("in any script, each order dealt has the word's tiles, differs from it and shows nothing rude", async () => {
  const extras = fc.record({ growingHints: fc.boolean(), keepFirstLetter: fc.boolean(), tiles: fc.boolean() });
  await fc.assert(
    fc.property(anyWord, extras, fc.integer(), (word, settings, seed) => {
      const deal = dealOne(word, settings, seededRandom(seed));
      expect(deal !== undefined).toBe(canScramble(word));
      if (deal) expect(faultsInDeal(word, deal)).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(SHIPPED_PACKS)("no shuffle or growing hint of a word in the %s pack is rude", (pack) => {
  const random = seededRandom(2);
  for (const { word } of shippedPack(pack)) {
    expect(faultsInDeal(word, dealOne(word, { growingHints: true }, random)), word).toEqual([]);
  }
});

test("a word is scrambled just when some order is fit, and into a familiar word only when no other is", async () => {
  await fc.assert(
    fc.property(wordsOf(5), fc.nat(2), fc.integer(), (word, fixedCount, seed) => {
      const tiles = lettersOf(word);
      fc.pre(tiles.length <= 6);
      const fit = everyOrder(tiles.slice(fixedCount))
        .map((rest) => [...tiles.slice(0, fixedCount), ...rest])
        .filter((order) => isFit(order, word));
      const orders = scrambles(tiles, fixedCount, 5, seededRandom(seed));
      expect(orders.length > 0).toBe(fit.length > 0);
      expect(orders.some(readsAsWord)).toBe(fit.length > 0 && fit.every(readsAsWord));
      expect(new Set(orders.map(String)).size).toBe(orders.length);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test.each(["gingerbread", "giving"])("%s, which can shuffle into something rude, never does", (word) => {
  const random = seededRandom(4);
  const shown = Array.from({ length: 1000 }, () => scrambles(lettersOf(word), 0, 5, random)).flat();
  expect(shown.filter((order) => showsRude(order.join("")))).toEqual([]);
  expect(shown.length).toBe(5000);
});

test("every fit order is equally likely", () => {
  const random = seededRandom(5);
  const fit = everyOrder([..."STAR"]).filter((order) => isFit(order, "star") && !readsAsWord(order));
  const counts = new Map(fit.map((order) => [order.join(""), 0]));
  const expected = 500;
  for (let draw = 0; draw < expected * fit.length; draw++) {
    const shown = scrambles([..."STAR"], 0, 1, random)[0].join("");
    counts.set(shown, counts.get(shown) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // A fair shuffle of up to 23 orders passes 50 once in more than a thousand seeds.
  expect(chiSquared).toBeLessThan(50);
});

test("scrambling ends, and avoids a familiar word, even if every shuffle comes out the same", () => {
  // The first leaves a word as it is, and the second turns "tea" into "eat".
  for (const stuck of [() => 0.999, () => 0]) {
    const [order] = scrambles([..."TEA"], 0, 5, stuck);
    expect(isFit(order, "tea") && !readsAsWord(order)).toBe(true);
  }
});

test.each(["level", "noon", "eye"])("the palindrome %s scrambles like any other word", (word) => {
  expect(canScramble(word)).toBe(true);
});

test.each(["aaa", "éee", "a-a a", "z".repeat(16)])("%s has no other order, so it is never served", (word) => {
  expect(canScramble(word)).toBe(false);
  expect(dealOne(word, {}, seededRandom(6))).toBeUndefined();
});

test("tiles are capitals, a letter each as a person counts them", () => {
  expect(lettersOf("cre\u0300me bru\u0302le\u0301e")).toEqual([..."CRÈMEBRÛLÉE"]);
  expect(lettersOf("jack-o’-lantern")).toEqual([..."JACKOLANTERN"]);
  expect(lettersOf("किताब")).toEqual(["कि", "ता", "ब"]);
});

test("a hint moves only the letter that it gives, unless that would spell the answer", () => {
  const withFixed = (order, word, count) => withLettersFixed([...order], [...word], count).join("");
  expect([withFixed("NTWREI", "WINTER", 1), withFixed("NTWREI", "WINTER", 2)]).toEqual(["WNTREI", "WINTRE"]);
  expect(withFixed("MLIK", "MILK", 2)).toBe("MIKL");
});
