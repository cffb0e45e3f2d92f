import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readReadyLists, SPELLINGS } from "../../client/classroom/ready-lists/format.ts";
import { fromRoot } from "../../scripts/paths.ts";
import { worksheetOf } from "../../src/classroom/worksheet.ts";
import { isWord } from "../../src/words/dictionary.ts";
import { lettersOf } from "../../src/words/letters.ts";
import { importWords } from "../../src/words/packs/import.ts";
import { hasRudeWord, showsRude } from "../../src/words/safety.ts";
import { seededRandom } from "../support/random.ts";

const read = (path: string) => readFileSync(fromRoot(path), "utf8");
const ready = (file: string, spelling = SPELLINGS[0]) =>
  readReadyLists(read(`client/classroom/ready-lists/${file}.txt`), spelling);
const AGES = ["ages-5-to-7", "ages-7-to-9", "ages-9-to-11"];
const FRAGMENTS = read("src/words/data/rude-fragments.txt").trim().split("\n");
const sheetOf = (words: string[], seed = 1, language = "en", part = 0) =>
  worksheetOf(
    { id: "", name: "", language, words: words.map((word) => ({ word, hint: "", tier: "young" })) },
    part,
    seededRandom(seed),
  );

test.each(SPELLINGS)("each age has 36 ready lists of ten real words, each once in its sentence, in %s", (spelling) => {
  for (const age of AGES) {
    const lists = ready(age, spelling);
    const kept = lists.map(({ words }) => importWords(words, spelling));
    expect(kept.flatMap(({ skipped }) => skipped)).toEqual([]);
    expect(lists.map(({ words }) => new Set(words.map(({ word }) => word)).size)).toEqual(Array(36).fill(10));
  }
  const entries = [...AGES, "more-sentences"].flatMap((file) => ready(file, spelling)).flatMap(({ words }) => words);
  const isSound = ({ word, hint }) =>
    /^[A-Z][^{}|*]*[.?!]$/.test(hint) &&
    hint
      .toLowerCase()
      .split(/[^a-z'-]+/)
      .filter((part) => part === word.toLowerCase()).length === 1 &&
    (/[A-Z'-]|^..$/.test(word) || isWord(word)) &&
    !hasRudeWord(hint);
  expect(entries.filter((entry) => !isSound(entry))).toEqual([]);
});

/** Each rude run in any of the eight directions, unless it lies within one of the list's words. */
function rudeRunsIn({ size, letters, words }) {
  const runs = [];
  for (const [start, letter] of letters.entries())
    for (const fragment of FRAGMENTS.filter((one) => one[0] === letter.toLowerCase()))
      for (const across of [-1, 0, 1])
        for (const down of across ? [-1, 0, 1] : [-1, 1]) {
          const cells = [...fragment].map((_, at) => {
            const x = (start % size) + at * across;
            return x < 0 || x >= size ? -1 : start + at * (across + down * size);
          });
          const isThere = cells.map((cell) => letters[cell] ?? "-").join("") === fragment.toUpperCase();
          if (isThere && !words.some((word) => cells.every((cell) => word.cells.includes(cell)))) runs.push(fragment);
        }
  return runs;
}

test("every ready list makes a word search that holds its words and nothing rude, and clean jumbles", () => {
  const lists = AGES.flatMap((age) => ready(age)).map(({ words }) => words.map(({ word }) => word.toLowerCase()));
  for (const [seed, words] of [...lists, ["class", "grass", "hole", "passes", "title", "shell"]].entries()) {
    const { search, jumbles } = sheetOf(words, seed);
    const hidden = search.words.map(({ cells }) => cells.map((cell) => search.letters[cell]).join(""));
    expect(hidden).toEqual(words.map((word) => lettersOf(word).join("")));
    expect(rudeRunsIn(search)).toEqual([]);
    expect(
      jumbles.filter(({ word, tiles }) => showsRude(tiles.join("")) || tiles.join("") === word.toUpperCase()),
    ).toEqual([]);
  }
});

test("the check finds a rude run that is written backwards on a slant", () => {
  expect(rudeRunsIn({ size: 3, letters: [..."SQQQSQQQA"], words: [] })).toEqual(["ass"]);
});

test("a search is filled in its list's own script, and a long list comes in parts", () => {
  expect(sheetOf(["зима", "снег", "ёлка"], 1, "ru").search.letters.join("")).toMatch(/^\p{Script=Cyrillic}{64}$/u);
  const words = ready(AGES[0])
    .flatMap((list) => list.words.map(({ word }) => word))
    .slice(0, 25);
  expect(sheetOf(words, 1, "en", 1)).toMatchObject({ wordCount: 25, words: words.slice(20) });
});
