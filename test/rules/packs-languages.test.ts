import { describe, expect, test } from "vitest";
import { shuffled } from "../../src/games/random.ts";
import { cardsOf } from "../../src/games/say-it/cards.ts";
import { letterSetsFor, offerWords, readPhrase } from "../../src/games/stands-for/phrases.ts";
import { PROMPTS, vocabularyOf } from "../../src/games/stands-for/vocabulary.ts";
import { LANGUAGES, OTHER_LANGUAGES } from "../../src/protocol/languages.ts";
import { LEVELS } from "../../src/protocol/levels.ts";
import { THEMES } from "../../src/protocol/themes.ts";
import { hintLanguageOf } from "../../src/words/hint-language.ts";
import { lettersOf } from "../../src/words/letters.ts";
import { scrambles } from "../../src/words/orders.ts";
import { folded } from "../../src/words/packs/giveaway.ts";
import { importWords } from "../../src/words/packs/import.ts";
import { generalPack, shippedPack } from "../../src/words/packs/shipped.ts";
import { isRudeName } from "../../src/words/rude-names.ts";
import { isRudePhrase } from "../../src/words/rude-phrases.ts";
import { hasRudeWord, showsRude, tilesShowRude } from "../../src/words/safety.ts";
import { seededRandom } from "../support/random.ts";

const LETTERS = { young: [3, 6], middle: [5, 8], teen: [7, 12] };
const ONE_EMOJI = /^\p{RGI_Emoji}$/v;
const repeatsIn = (items: string[]) => items.filter((item, index) => items.indexOf(item) !== index);

describe.each(OTHER_LANGUAGES)("in %s", (language) => {
  const packs = [
    ["general", generalPack(language), 100],
    ...THEMES.map((name) => [name, shippedPack(name, language), 30]),
  ];

  describe.each(packs)("the %s pack", (_, pack, fewest) => {
    test.each(LEVELS)("has enough %s words, each of the level's length", (level) => {
      const words = pack.flatMap(({ word, tier }) => (tier === level ? word : []));
      const fits = new RegExp(`^\\p{L}{${LETTERS[level].join()}}$`, "u");
      expect(words.length).toBeGreaterThanOrEqual(fewest);
      expect(words.filter((word) => !fits.test(word))).toEqual([]);
    });

    test("gives each word a decent hint of its own, in its language, that does not contain it", () => {
      expect([...repeatsIn(pack.map(({ word }) => word)), ...repeatsIn(pack.map(({ hint }) => hint))]).toEqual([]);
      expect(pack.filter(({ word, hint }) => !hint || folded(hint).includes(folded(word)))).toEqual([]);
      expect(pack.filter(({ word, hint }) => hasRudeWord(`${word} ${hint}`, language))).toEqual([]);
      expect(pack.filter(({ hint }) => hintLanguageOf(hint, language) !== language)).toEqual([]);
    });

    test("scrambles each word, with its accents on their letters, and shows nothing rude in any language", () => {
      const random = seededRandom(1);
      for (const { word } of pack) {
        const letters = lettersOf(word, language);
        const orders = scrambles(letters, 0, 5, (loose) => shuffled(loose, random), language);
        expect(orders.length, word).toBeGreaterThan(0);
        expect(letters.join("").toLowerCase()).toBe(word.toLowerCase());
        for (const order of orders) {
          expect(order.toSorted()).toEqual(letters.toSorted());
          expect(
            LANGUAGES.filter((other) => showsRude(order.join(""), other)),
            order.join(""),
          ).toEqual([]);
        }
      }
    });

    test("passes the checks that a family's own pack must pass", () => {
      expect(importWords(pack, language).skipped).toEqual([]);
    });

    test("has a picture for at least half of its young words", () => {
      const pictured = pack.filter(({ picture }) => picture);
      expect(pictured.length).toBeGreaterThanOrEqual(fewest / 2);
      expect(pictured.filter(({ picture, tier }) => tier !== "young" || !ONE_EMOJI.test(picture))).toEqual([]);
    });
  });

  test("each level has 100 decent cards for Say It, and the youngest all have pictures", () => {
    const cards = LEVELS.map((level) => cardsOf(level, language));
    expect(cards.map(({ length }) => length)).toEqual([100, 100, 100]);
    expect(repeatsIn(cards.flat().map(({ word }) => word))).toEqual([]);
    expect(cards.flat().filter(({ word, avoid = [] }) => hasRudeWord([word, ...avoid].join(" "), language))).toEqual(
      [],
    );
    expect(cards[0].filter(({ picture }) => !ONE_EMOJI.test(picture))).toEqual([]);
  });

  test("every prompt has a decent translation, and every offered word makes an entry", () => {
    const { prompts } = vocabularyOf(language);
    expect([prompts.length, new Set(prompts).size]).toEqual([PROMPTS.length, PROMPTS.length]);
    expect(prompts.filter((prompt) => hasRudeWord(prompt, language))).toEqual([]);
    const random = seededRandom(2);
    for (const set of letterSetsFor([language])) {
      const offered = offerWords([...set], random, language);
      for (let choice = 0; choice < 6; choice++) {
        const phrase = offered.map((words) => words[choice].word).join(" ");
        expect(readPhrase(phrase, [...set], offered.flat(), language), phrase).toMatchObject({ text: phrase });
      }
    }
  });
});

test("a room of every language still has plenty of sets of three letters and of four", () => {
  const sets = Object.groupBy(letterSetsFor([undefined, ...OTHER_LANGUAGES]), ({ length }) => length);
  expect(Math.min(sets[3].length, sets[4].length)).toBeGreaterThanOrEqual(25);
});

test.each(["mierda", "Putain", "Scheiße", "caralho"])("%s is refused as a name, in an entry and on tiles", (word) => {
  expect([isRudeName(`Big ${word}`), isRudePhrase(`Bears ${word}`), tilesShowRude(`A${word.toUpperCase()}`)]).toEqual([
    true,
    true,
    true,
  ]);
});

test("ordinary names of each language are not refused", () => {
  const names = "Concha Conceição Pia Connor Bitte Kacper Pedro Bento Paula Ana Putu Nuno Jörg Zoé Anaïs";
  expect(names.split(" ").filter((name) => isRudeName(name))).toEqual([]);
});
