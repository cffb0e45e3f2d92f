import { describe, expect, test } from "vitest";
import { importList } from "../../src/words/packs/import.ts";
import { FAMILY_CSV, FAMILY_TYPED, FAMILY_WORDS, utf8, utf16be, utf16le, windows1252 } from "../support/word-lists.ts";

const read = (text) => importList(utf8(text));
const untyped = (words) => words?.map(({ typed: _, ...entry }) => entry);
const wordsOf = (text) => read(text).words ?? read(text);
const each = (format, joiner = "\n") => FAMILY_WORDS.map(format).join(joiner);
const AGES = { young: "7", middle: "10-12", teen: "13+" };
const LEVELS = { young: "Easy", middle: "Medium", teen: "Hard" };

const WITH_HINTS = {
  "a clean CSV": FAMILY_CSV,
  "a typed list": FAMILY_TYPED,
  "a CSV with no header": FAMILY_CSV.replace(/.*\n/, ""),
  "a CSV typed without quotes": FAMILY_CSV.replaceAll('"', ""),
  "a CSV with no header or quotes": each(({ word, hint, tier }) => `${word}, ${hint}, ${tier}`),
  "two columns with no header or quotes": each(({ word, hint }) => `${word},${hint}`),
  "a CSV with spaces before its quotes": `word, hint\n${each(({ word, hint }) => `${word}, "${hint}"`)}`,
  "a CSV with every cell quoted": each(({ word, hint, tier }) => `"${word}","${hint}","${tier}"`),
  "a spreadsheet with titles, gaps and ages": `Our words;;\nSaved;today;\n;;\n WORDS ;Clues;Age (years)\n${each(({ word, hint, tier }) => `${word.toUpperCase()} ;${hint};${AGES[tier]}`, "\n;;\n")}`,
  "a titled spreadsheet with no header": `Summer;;\n;;\n${each(({ word, hint, tier }) => `${word};${hint};${AGES[tier]}`)}`,
  "Excel's sep line": `sep=;\nword;hint\n${each(({ word, hint }) => `${word};${hint}`)}`,
  "columns in another order": `Difficulty\tDefinition\tSpelling word\n${each(({ word, hint, tier }) => `${LEVELS[tier]}\t${hint}\t${word}`)}`,
  "another order and no header": each(({ word, hint, tier }) => `${tier}\t${hint}\t${word}`),
  "an empty first column": `\tWord\tHint\n${each(({ word, hint }) => `\t${word}\t${hint}`)}`,
  "a column of row numbers": each(({ word, hint }, at) => `${at + 1}\t${word}\t${hint}`),
  "a word column with a name of its own": `No.;Thing;Clue\n${each(({ word, hint }, at) => `${at + 1};${word};${hint}`)}`,
  "an export's date and no header": `Saved by Jo,2026-12-01\n${FAMILY_CSV.replace(/.*\n/, "")}`,
  "a title that sounds like a header": `Word list,Week 4\n${FAMILY_CSV.replace(/.*\n/, "")}`,
  "a repeated header": each(({ word, hint }) => `word;hint\n${word};${hint}`),
  "a hint over two lines": FAMILY_CSV.replace("it, and", "it,\nand"),
  "a Markdown table": `| Word | Hint |\n|---|:--|\n${each(({ word, hint }) => `| ${word} | ${hint} |`)}`,
  "columns lined up with spaces": each(({ word, hint }) => `${word.padEnd(14)}${hint}`),
  "hints in brackets": each(({ word, hint }) => `${word} (${hint})`),
  "equals signs under a heading": `Word = Meaning\n${each(({ word, hint }) => `${word} = ${hint}`)}`,
  "a level after the hint": each(({ word, hint, tier }) => `${word} - ${hint} - ${LEVELS[tier]}`),
  "a word processor's numbering": each(({ word, hint }, at) => `${at + 1}.\t${word} – ${hint}`),
  "pairs on one line": each(({ word, hint }) => `${word} - ${hint}`, "; "),
  "a note under a numbered list": `${FAMILY_TYPED}\nTest on Friday`,
};

const WITHOUT_HINTS = {
  "one a line": each(({ word }) => word),
  "double spacing": each(({ word }) => word, "\n\n"),
  commas: each(({ word }) => word, ", "),
  semicolons: `${each(({ word }) => word, ";")};`,
  tabs: each(({ word }) => word, "\t"),
  "a sentence": "Kite, soufflé, ice cream, and grandpa.",
  "a label before the words": `This week's words: ${each(({ word }) => word, ", ")}`,
  "a title over one line": `Week 3 spellings\n${each(({ word }) => word, ", ")}`,
  "a title set apart": `Summer\n\n${each(({ word }) => word)}`,
  "a title over numbers": `Summer\n${each(({ word }, at) => `${at + 1} ${word}`)}`,
  "numbers on one line": each(({ word }, at) => `${at + 1}. ${word}`, " "),
  "bullets on one line": each(({ word }) => `• ${word}`, " "),
  "lettered lines": each(({ word }, at) => `${"abcd"[at]}) ${word}`),
  "a comma after each line": each(({ word }) => word, ",\n"),
  "a worksheet": "Name: ______\nDate: ______\n\n1. kite    2. soufflé\n3. ice cream    4. grandpa",
  "a run that wraps": "kite, soufflé,\nice cream, grandpa",
  "uneven lines": "kite, soufflé, ice cream\ngrandpa",
  "one quoted column with a heading": `"Word"\n${each(({ word }) => `"${word}"`)}`,
  "words and levels": each(({ word, tier }) => `${word},${tier}`),
};

describe.each([
  [WITH_HINTS, FAMILY_WORDS],
  [WITHOUT_HINTS, FAMILY_WORDS.map((entry) => ({ ...entry, hint: "" }))],
])("the same words come from", (layouts, expected) => {
  test.each(Object.entries(layouts))("%s, however it is saved", (_, text) => {
    for (const lineEnd of ["\n", "\r\n", "\r"]) {
      const ended = text.replaceAll("\n", lineEnd);
      const marked = `\ufeff${ended}`;
      const files = [utf8(ended), utf8(marked), utf8(ended.normalize("NFD"))];
      for (const file of [...files, utf16le(marked), utf16be(marked)]) {
        const outcome = importList(file);
        expect(untyped(outcome.words) ?? outcome).toEqual(expected);
      }
    }
  });
});

test.each([
  ["cat dog horse fish", ["cat", "dog", "horse", "fish"]],
  ["Spelling words: cat dog horse", ["cat", "dog", "horse"]],
  ["Week 2 - cat, dog", ["cat", "dog"]],
  ["class pet - Ours is a hamster\nkite - It flies", ["class pet", "kite"]],
  ["ice cream", ["ice cream"]],
  ["ice cream\n\nkite\nball", ["ice cream", "kite", "ball"]],
  ["easy\nhard\nsoft\nloud", ["easy", "hard", "soft", "loud"]],
  ["word, clue, name, level", ["word", "clue", "name", "level"]],
  ["clue,It helps a detective\nword,A piece of a sentence", ["clue", "word"]],
  ["hard: solid, firm\nsoft: easy to squash", ["hard", "soft"]],
  ["jack-in-the-box\nO’Clock\nT-shirt", ["jack-in-the-box", "o'clock", "t-shirt"]],
  ["СОБАКА\nΓάτα\nありがとう\nनमस्ते दुनिया\nمدرسة", ["собака", "γάτα", "ありがとう", "नमस्ते दुनिया", "مدرسة"]],
  ["ありがとう、さくら", ["ありがとう", "さくら"]],
  ["ki\u200bte\nice\u00a0 cream", ["kite", "ice cream"]],
])("%j holds the words %j", (text, words) => {
  expect(read(text).words?.map(({ word }) => word) ?? read(text)).toEqual(words);
});

test.each([
  ["young", ["Young", "EASY", "4", "9", "9.0", "5-9", "7 years", "age 6", "under 10", "9 and under", "Easy (5-9)"]],
  ["middle", ["middle", "Medium.", "１１", "10", "12", "10 to 12", "10–12", "9-12", "ages 10-12", "11 years old"]],
  ["teen", ["Teens", "hard", "13", "13+", "over 12", "13 and over", "adult", "grown-up", "72"]],
])("the %s level can be given by name or by age", (tier, cells) => {
  for (const cell of cells) {
    expect(wordsOf(`word,age\nkite,${cell}\ngrandfather,${cell}`), cell).toMatchObject([{ tier }, { tier }]);
  }
});

test("1 to 3 are the three levels", () => {
  expect(wordsOf("word,level\nkite,3\nball,2\ngrandfather,1").map(({ tier }) => tier)).toEqual([
    "teen",
    "middle",
    "young",
  ]);
});

test.each([
  "Hard:\nkite\nball\n\nEasy words:\ngrandfather",
  "Hard\nkite\nball\n\nEasy\ngrandfather",
  "Ages 13+: kite, ball\nEasy: grandfather, cup, pen",
])("a heading gives its level to the words under it: %j", (text) => {
  expect(wordsOf(text).slice(0, 3)).toMatchObject([
    { word: "kite", tier: "teen" },
    { word: "ball", tier: "teen" },
    { word: "grandfather", tier: "young" },
  ]);
});

test("a title is reported, in case it was a word", () => {
  expect(read(FAMILY_TYPED).skipped).toEqual([
    { line: 1, text: "Spellings for Friday:", reason: expect.stringContaining("title") },
  ]);
  expect(read(FAMILY_CSV)).toEqual({ words: FAMILY_WORDS, skipped: [], table: expect.anything() });
});

test("a worksheet's blanks are no words, at its foot too, though a sentence with a blank is a hint", () => {
  const { words, skipped } = read("kite\nname: ___ your price\n\nName: ______  Date: ____\nScore: ___ / 10");
  expect([words.map(({ word }) => word), skipped.map(({ line }) => line)]).toEqual([
    ["kite", "name"],
    [4, 5],
  ]);
});

test("a column that is not used is reported", () => {
  expect(read("Word,Topic\nkite,toys")).toMatchObject({
    words: [{ word: "kite", hint: "" }],
    notes: [{ line: 1, reason: expect.stringContaining("“Topic”") }],
  });
});

test("Windows-1252 has letters and quotes that Latin-1 lacks", () => {
  expect(importList(windows1252("cœur – It’s French"), { charset: "windows-1252" }).words).toMatchObject([
    { word: "cœur", hint: "It’s French" },
  ]);
});
