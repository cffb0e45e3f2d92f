import { LEVELS } from "../../protocol/levels.ts";
import type { PackWord, ShippedPack } from "../../protocol/pack.ts";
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
const parsed = new Map<ShippedPack, readonly PackWord[]>();

/** A source has a `[young]`, `[middle]` and `[teen]` line, then a `word | hint | picture` line for each of that level's words. */
function parse(source: string): PackWord[] {
  return LEVELS.flatMap((level) => {
    const section = source.split(`[${level}]`)[1]?.split("\n[")[0] ?? "";
    return section
      .trim()
      .split(/\r?\n/)
      .map((line): PackWord => {
        const [word = "", hint = "", picture] = line.split(" | ");
        return picture ? { word, hint, tier: level, picture } : { word, hint, tier: level };
      });
  });
}

/** A word that is in several packs comes once. The later packs' hints lean least on a theme, so theirs is kept. */
function everything(): PackWord[] {
  const themes = ["spooky", "party", "seaside", "space", "christmas", "nature", "animals", "food", "everyday"] as const;
  return [...new Map(themes.flatMap(shippedPack).map((entry) => [entry.word, entry])).values()];
}

/** Parsed on first use, so that packs nobody plays cost nothing at start-up. */
export function shippedPack(name: ShippedPack): readonly PackWord[] {
  const words = parsed.get(name) ?? (name === "everything" ? everything() : parse(SOURCES[name]));
  parsed.set(name, words);
  return words;
}
