import { dictionary } from "cmu-pronouncing-dictionary";
import type { SpokenSound } from "../../../src/words/sounds/encoding.ts";
import { isSound } from "../../../src/words/sounds/inventory.ts";

/** Where CMU's entry is wrong, or is missing for a word that explains a pattern. In its notation. */
const CORRECTIONS = new Map([
  ["baa", "B AA1"],
  ["meringue", "M ER0 AE1 NG"],
  ["pterodactyl", "T EH2 R AH0 D AE1 K T AH0 L"],
  ["sirs", "S ER1 Z"],
  ["tern", "T ER1 N"],
  ["thyme", "T AY1 M"],
]);

/** A word's pronunciations in CMU's dictionary, which lists them as `read`, `read(1)`, `read(2)`, with gaps. */
export function cmuPronunciations(word: string): SpokenSound[][] {
  const correction = CORRECTIONS.get(word);
  if (correction) return [parse(correction)];
  return ["", "(1)", "(2)", "(3)", "(4)"]
    .map((suffix) => word + suffix)
    .filter((key) => Object.hasOwn(dictionary, key))
    .map((key) => parse(dictionary[key] ?? ""));
}

function parse(entry: string): SpokenSound[] {
  return entry
    .replace(/ #.*/, "")
    .replace(/ER0(?= [AEIOU])/g, "AH0 R") // The r of "parade" starts a syllable, and everyone hears it as an r.
    .replaceAll("AH0", "AX0")
    .split(" ")
    .map((phone) => {
      const sound = phone.replace(/\d/, "");
      if (!isSound(sound)) throw new Error(`Unknown sound ${phone} in "${entry}"`);
      return { sound, unstressed: phone.endsWith("0") };
    });
}
