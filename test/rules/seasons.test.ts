import { expect, test } from "vitest";
import { roomBank } from "../../src/games/ghotidle/bank.ts";
import { cardsOf } from "../../src/games/say-it/cards.ts";
import { vocabularyOf } from "../../src/games/stands-for/vocabulary.ts";
import { LANGUAGES } from "../../src/protocol/languages.ts";
import { LEVELS } from "../../src/protocol/levels.ts";
import { THEMES } from "../../src/protocol/themes.ts";
import { generalPack, shippedPack } from "../../src/words/packs/shipped.ts";

const CHRISTMAS = {
  en: "christmas|santa|sleigh|reindeer|snowm[ae]n",
  es: "navidad|noel|trineo|renos?|muñecos? de nieve",
  fr: "noël|traîneau|rennes?|bonhommes? de neige",
  de: "weihnacht\\w*|nikolaus|rentiere?|schneem[aä]nn\\w*",
  pt: "natal|noel|trenó|renas?|bonecos? de neve",
};

test.each(LANGUAGES)("in %s, nothing that another theme can deal speaks of Christmas", (tag) => {
  const language = tag === "en" ? undefined : tag;
  const christmasIn = (content) =>
    JSON.stringify(content).match(new RegExp(`(?<!\\p{L})(${CHRISTMAS[tag]})(?!\\p{L})|[🎄🎅⛄]`, "giu")) ?? [];
  const allYear = [
    THEMES.flatMap((theme) => (theme === "christmas" ? [] : shippedPack(theme, language))),
    generalPack(language),
    LEVELS.flatMap((level) => cardsOf(level, language)),
    vocabularyOf(language),
    language ? [] : LEVELS.flatMap(roomBank),
  ];
  expect(christmasIn(allYear)).toEqual([]);
  expect(christmasIn(shippedPack("christmas", language))).not.toEqual([]);
});
