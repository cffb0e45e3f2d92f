import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { align } from "../../scripts/words/sounds/align.ts";
import { cmuPronunciations } from "../../scripts/words/sounds/cmu.ts";
import { pronunciationLine } from "../../scripts/words/sounds/generate.ts";
import { decodePronunciation, encodePronunciation } from "../../src/words/sounds/encoding.ts";
import { nameOf, SOUNDS } from "../../src/words/sounds/inventory.ts";
import { pronunciationsOf, spellsSound } from "../../src/words/sounds/pronunciations.ts";
import stored from "../../src/words/sounds/pronunciations.txt";

const lines = stored.trimEnd().split("\n");
const wordOf = (line) => line.split("\t")[0];
const divided = (word) => pronunciationsOf(word)[0].map(({ span }) => word.slice(...span));

describe("a word's letters are divided among its sounds as a reading teacher would", () => {
  test.each([
    ["nation", "n a ti o n"],
    ["night", "n igh t"],
    ["ocean", "o ce a n"],
    ["sugar", "s u g ar"],
    ["machine", "m a ch i n"],
    ["mishap", "m i s h a p"],
    ["special", "s p e ci a l"],
    ["mission", "m i ssi o n"],
    ["fashion", "f a sh io n"],
    ["enough", "e n ou gh"],
    ["though", "th ough"],
    ["bought", "b ough t"],
    ["daughter", "d augh t er"],
    ["eight", "eigh t"],
    ["height", "h eigh t"],
    ["great", "g r ea t"],
    ["heart", "h ea r t"],
    ["people", "p eo p l l"],
    ["knock", "kn o ck"],
    ["thumb", "th u mb"],
    ["bridge", "b r i dge"],
    ["finger", "f i n g er"],
    ["singer", "s i ng er"],
    ["queen", "q u ee n"],
    ["box", "b o x x"],
    ["jumped", "j u m p ed"],
    ["parade", "p a r a d"],
    ["colonel", "c olo n e l"],
  ])("%s is %s", (word, pieces) => {
    expect(divided(word).join(" ")).toBe(pieces);
  });
});

test("a pattern may take in the silent letters after it, but not part of another sound", () => {
  expect(spellsSound("giraffe", "ffe", "F")).toBe(true);
  expect(spellsSound("giraffe", "ff", "F")).toBe(true);
  expect(spellsSound("giraffe", "f", "F")).toBe(false);
  expect(spellsSound("night", "ght", "T")).toBe(false);
  expect(spellsSound("mishap", "sh", "SH")).toBe(false);
});

test("a word keeps every pronunciation, and one that is unknown has none", () => {
  expect(pronunciationsOf("read").map((sounds) => sounds[1].sound)).toEqual(["EH", "IY"]);
  expect(pronunciationsOf("twiner")).toEqual([]);
  expect(pronunciationsOf("constructor")).toHaveLength(1);
});

test("an abbreviation read as other words gets no alignment", () => {
  expect(align("lbs", cmuPronunciations("pounds")[0])).toBeNull();
});

test("all but one in a thousand of the accepted words that CMU knows are aligned", () => {
  const aligned = new Set(lines.map(wordOf));
  const accepted = readFileSync("src/words/data/accept.txt", "utf8").trimEnd().split("\n");
  const known = accepted.filter((word) => cmuPronunciations(word).length > 0);
  expect(known.length).toBeGreaterThan(50_000);
  expect(known.filter((word) => !aligned.has(word)).length).toBeLessThan(known.length / 1000);
});

test("the stored list is what the generator makes", () => {
  const sample = lines.filter((_, index) => index % 20 === 0);
  expect(sample.map((line) => pronunciationLine(wordOf(line)))).toEqual(sample);
});

test("every stored pronunciation stays within its word, and is written back as it was read", () => {
  const faulty = lines.filter((line) => {
    const [word, ...codes] = line.split(/\s/);
    return codes.some((code) => {
      const sounds = decodePronunciation(code);
      return encodePronunciation(sounds) !== code || sounds.some(({ span }) => span[1] > word.length);
    });
  });
  expect(faulty).toEqual([]);
});

test("the stored list is sorted for bisection, and under 600 KB gzipped", () => {
  const words = lines.map(wordOf);
  expect(words.filter((word, index) => index > 0 && words[index - 1] >= word)).toEqual([]);
  expect(gzipSync(stored).length).toBeLessThan(600_000);
});

test("each sound has a symbol of its own, a name in plain letters and a word that has it", () => {
  expect(new Set(SOUNDS.map(({ symbol }) => symbol)).size).toBe(SOUNDS.length);
  for (const { sound, name, keyword } of SOUNDS) {
    expect(name).toMatch(/^[a-z]{1,3}$/);
    expect(pronunciationsOf(keyword).flatMap((sounds) => sounds.map((spoken) => spoken.sound))).toContain(sound);
  }
});

test("a vowel is named as it is heard before a closing r", () => {
  expect([nameOf("AA", ["T"]), nameOf("AA", ["R"]), nameOf("AA", ["R", "IY"])]).toEqual(["o", "ah", "o"]);
});
