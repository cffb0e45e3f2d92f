import { ENGLISH } from "../../protocol/languages.ts";
import { LEVELS } from "../../protocol/levels.ts";
import type { PackWord, ShippedPack } from "../../protocol/pack.ts";
import { linesUnder, partOf } from "../languages.ts";
import animals from "./data/animals.txt";
import christmas from "./data/christmas.txt";
import everyday from "./data/everyday.txt";
import food from "./data/food.txt";
import nature from "./data/nature.txt";
import party from "./data/party.txt";
import seaside from "./data/seaside.txt";
import space from "./data/space.txt";
import spooky from "./data/spooky.txt";

const SOURCES: Record<Exclude<ShippedPack, "everything">, string> = {
  christmas,
  party,
  spooky,
  seaside,
  animals,
  food,
  nature,
  space,
  everyday,
};
const parsed = new Map<string, readonly PackWord[]>();

/** A source has a `[young]`, `[middle]` and `[teen]` line, then a `word | hint | picture` line for each of that level's words. */
function parse(source: string): PackWord[] {
  return LEVELS.flatMap((level) =>
    linesUnder(source, level).map((line): PackWord => {
      const [word = "", hint = "", picture] = line.split(" | ");
      return picture ? { word, hint, tier: level, picture } : { word, hint, tier: level };
    }),
  );
}

/** A pack is parsed on first use, so that those nobody plays cost nothing at start-up. */
function once(key: string, make: () => PackWord[]): readonly PackWord[] {
  const words = parsed.get(key) ?? make();
  parsed.set(key, words);
  return words;
}

/** A word that is in several packs comes once. The later packs' hints lean least on a theme, so theirs is kept. */
function everything(): PackWord[] {
  const themes = ["spooky", "party", "seaside", "space", "christmas", "nature", "animals", "food", "everyday"] as const;
  return [...new Map(themes.flatMap((name) => shippedPack(name)).map((entry) => [entry.word, entry])).values()];
}

/** Outside English only the themes have a pack, and any other is empty. */
export function shippedPack(name: ShippedPack, language = ENGLISH): readonly PackWord[] {
  return once(`${language} ${name}`, () => {
    if (language !== ENGLISH) return parse(partOf(language, name));
    return name === "everything" ? everything() : parse(SOURCES[name]);
  });
}

/** The words on no theme, in a language other than English. */
export function generalPack(language: string): readonly PackWord[] {
  return once(`${language} general`, () => parse(partOf(language, "general")));
}
