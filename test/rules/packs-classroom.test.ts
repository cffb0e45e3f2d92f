// Lists as teachers and learners keep them, and what their owner can say about them.
import { expect, test } from "vitest";
import { importList, importWords } from "../../src/words/packs/import.ts";
import { madeUpWords, utf8 } from "../support/word-lists.ts";

const read = (text, choices?) => importList(utf8(text), choices);
/** Each word, with “=” and its hint if it has one. */
const pairs = (outcome) => outcome.words?.map(({ word, hint }) => (hint ? `${word}=${hint}` : word)) ?? outcome;
const PETS = ["perro=dog", "gato=cat"];

test.each([
  ["answer\nquestion\nbecause", ["answer", "question", "because"]],
  ["clue\nterm\nlevel", ["clue", "term", "level"]],
  ["- word\n- kite", ["word", "kite"]],
  [
    "answer, question, because, friend\npeople, school, water, little",
    "answer question because friend people school water little".split(" "),
  ],
  ["answer,question,because\npeople,school,water", "answer question because people school water".split(" ")],
  ["word, work, world\nworm, worth, worse", "word work world worm worth worse".split(" ")],
  ["Word,Part of Speech\nkite,noun\nrun,verb", ["kite", "run"]],
  ["word,frequency\nkite,12\nrun,40", ["kite", "run"]],
  ["Word,Level\nkite,A1\nrun,B2", ["kite", "run"]],
  ["Spanish,English\nperro,dog\ngato,cat", PETS],
  ["id,spanish,gender,english\n1,perro,m,dog\n2,gato,m,cat", PETS],
  ["Español = English\nperro = dog\ngato = cat", PETS],
  ["Deutsch;Infinitive;Past\ngehen;go;went\nsehen;see;saw", ["gehen", "sehen"]],
  ["perro\tdog\ngato\tcat", PETS],
  ["Front\tBack\nperro\tdog\ngato\tcat", PETS],
  ["#separator:tab\nperro\tdog\ngato\tcat", PETS],
  ["#separator:Semicolon\nperro;dog", ["perro=dog"]],
  [
    "#separator:tab\n#html:true\n#tags column:3\n<b>perro</b>\t<div>dog&nbsp;</div>[sound:a.mp3]\tpets\ngato\tcat<br>&amp; kitten\tpets",
    ["perro=dog", "gato=cat & kitten"],
  ],
  ['#separator:tab\n#guid column:1\n#deck column:2\n#tags column:4\n"#a""b"\tPets\tperro\tpets', ["perro"]],
  ["#separator:tab\n#html:false\nless\t1 <b 2", ["less=1 <b 2"]],
  ["el fin de semana\tweekend\nperro\tdog\ngato\tcat", ["el fin de semana=weekend", ...PETS]],
  ["quick(ly)\nfoot/feet\n(s)he", ["quick", "quickly", "foot", "feet", "he", "she"]],
  [
    "busy/business, equip (–ped, –ment), forward(s)",
    ["busy", "business", "equip", "equipped", "equipment", "forward", "forwards"],
  ],
  ["Word,Hint\nbelch (to),roter\n(to) run,courir", ["belch=roter", "run=courir"]],
  ["trick or treat\nNOW OR NEVER", ["trick or treat", "now or never"]],
  ["to\ngo\nपानी\n熊猫\na\nI", ["to", "go", "पानी", "熊猫", "a", "i"]],
  ["were\nwe're\nits\nit's", ["were", "we're", "its", "it's"]],
  ["¿dónde? - where\n¡hola! - hello", ["dónde=where", "hola=hello"]],
  [
    "die Arbeitslosigkeit\tunemployment\ndie Geschwindigkeit\tspeed",
    ["die arbeitslosigkeit=unemployment", "die geschwindigkeit=speed"],
  ],
  ["o because", ["because"]],
  ["• friend\no\tbecause\n§ people", ["friend", "because", "people"]],
  ["o gato\na casa\no livro", ["o gato", "a casa", "o livro"]],
  ["hotel: hotel\ntaxi: Taxi!", ["hotel", "taxi"]],
  ["I - I think it is\nto - I go to town", ["i=___ think it is", "to=I go ___ town"]],
  ["**kite**: It flies\n**ball**: It rolls", ["kite=It flies", "ball=It rolls"]],
])("%j holds %j, and loses nothing", (text, words) => {
  const outcome = read(text);
  expect(pairs(outcome)).toEqual(words);
  expect(outcome.skipped).toEqual([]);
});

test.each([
  ["Word,Part of Speech\nkite,noun", /“Part of Speech” was not used/],
  ["Deutsch;Infinitive;Past\ngehen;go;went\nsehen;see;saw", /“Infinitive” was not used.*“Past”/],
  ["Animals\ncat\ndog", /“Animals” was read as a word. If it is a title/],
  ["word\nkite", /“word” was taken as headings/],
  ["gehen;go;went\nsehen;see;saw", /Every cell was read as a word/],
  ["kite\n妈妈\nI", /“妈妈”.*only in dictation.*“I”/],
  ["Word,Hint\nbank (n.),A river's edge", /“\(n.\)” was left out/],
])("what is in doubt about %j is named", (text, note) => {
  expect(
    read(text)
      .notes.map(({ reason }) => reason)
      .join(" "),
  ).toMatch(note);
});

test("an ending is not taken for a word", () => {
  expect(read("amigo/a\nalto/-os")).toMatchObject({
    words: [{ word: "amigo" }, { word: "alto" }],
    skipped: [{ reason: expect.stringContaining("“a” looks like an ending") }, { line: 2 }],
  });
});

test.each(["colour\nOR color", "1. colour OR color", "colour (or color)", "Word,Hint\ncolour OR color,"])(
  "%j is one word with two spellings",
  (text) => expect(read(text).words).toEqual([{ word: "colour", also: ["color"], hint: "", tier: "middle" }]),
);

test("every spelling is checked, and hidden in the hint", () => {
  expect(read("colour OR color - My favorite color").words[0].hint).toBe("My favorite ___");
  const words = [{ word: "kite" }, { word: "ship", also: ["shit"] }, { word: "pen", also: madeUpWords(4) }];
  expect(importWords(words).skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("family game"),
    expect.stringContaining("3 other spellings"),
  ]);
});

test("capitals are kept beside the word, and survive being sent back", () => {
  const { words } = read("February\nkite");
  expect(words).toEqual([
    { word: "february", typed: "February", hint: "", tier: "teen" },
    { word: "kite", hint: "", tier: "young" },
  ]);
  expect(importWords(words).words).toEqual(words);
  expect(importWords([{ ...words[0], word: "march" }]).words).toEqual([{ word: "march", hint: "", tier: "teen" }]);
});

const VERBS = "Deutsch;Infinitive;Past;Kapitel\ngehen;go;went;3\nsehen;see;saw;1";

test("the reply shows the table, how it was read, and the language that its heading names", () => {
  expect(read(VERBS).table).toEqual({
    rows: VERBS.split("\n").map((line) => line.split(";")),
    ...{ header: true, wordColumn: 1, hintColumn: 0, levelColumn: 0, language: "de" },
  });
});

test.each([
  [VERBS, { wordColumn: 3, hintColumn: 1 }, ["went=gehen", "saw=sehen"]],
  ["perro\tdog\ngato\tcat", { wordColumn: 2 }, ["dog=perro", "cat=gato"]],
  ["perro\tdog\ngato\tcat", { hintColumn: 0 }, ["perro", "gato"]],
  ["perro\tdog\ngato\tcat", { wordColumn: 0 }, ["perro", "dog", "gato", "cat"]],
  ["dog - perro\ncat - gato", { wordColumn: 2 }, PETS],
  ["perro, dog\ngato, cat", { wordColumn: 1 }, PETS],
  ["mine\tyours\nperro\tdog\ngato\tcat", { header: true, wordColumn: 1 }, PETS],
  ["word\nkite", { header: false }, ["word", "kite"]],
  ["animals\nperro", { header: true }, ["perro"]],
  ["English,Spanish\ndog,perro\ncat,gato", { language: "es" }, PETS],
  ["ox\nyo", { language: "en" }, ["ox", "yo"]],
])("%j with %j holds %j", (text, choices, words) => {
  expect(pairs(read(text, choices))).toEqual(words);
});

test("any column can be picked for the level", () => {
  expect(read(VERBS, { levelColumn: 4 }).words.map(({ tier }) => tier)).toEqual(["teen", "young"]);
});

test.each([
  ["cat, dog\nhen, fox", {}, /two words, or a word and its hint/],
  ["answer, question\nbecause, friend", {}, /two words, or a word and its hint/],
  ["word,grade\nkite,4", {}, /Pick no column for the level/],
  [VERBS, { wordColumn: 5 }, /last column is number 4/],
  [VERBS, { wordColumn: 1, hintColumn: 1 }, /one column for the word/],
  [VERBS, { wordColumn: 4 }, /no word that can be played/],
])("%j with %j is refused, with the table to pick from", (text, choices, message) => {
  const { details, ...refusal } = read(text, choices);
  expect(refusal).toMatchObject({ status: 422, message: expect.stringMatching(message) });
  expect(details.table.rows).toHaveLength(text.split("\n").length);
});

test.each([
  "# Autumn\n\n## Week 1\n\nShort vowels, and some sight words\n\n1. kite\n2. ball\n3. hen\n\n## Week 2\n1. ball\n2. pen\n### Challenge\n3. cup",
  "Week 1: kite, ball, hen\nWeek 2: ball, pen, cup",
  "**Week 1**\nkite, ball, hen\n\n**Week 2**\nball, pen, cup",
  "## Week 1\n| Word | Hint |\n|--|--|\n| kite | |\n| ball | |\n| hen | |\n## Week 2\n| Word | Hint |\n|--|--|\n| ball | |\n| pen | |\n| cup | |",
])("each week of %j is offered as a list", (text) => {
  const outcome = read(text);
  expect(pairs(outcome)).toEqual(["kite", "ball", "hen", "pen", "cup"]);
  expect(outcome.lists.map((list) => [list.name, ...pairs(list)])).toEqual([
    ["Week 1", "kite", "ball", "hen"],
    ["Week 2", "ball", "pen", "cup"],
  ]);
});

test("a year that is too long for one list is still offered by the week", () => {
  const year = madeUpWords(1080).map((word, at) => `${at % 30 === 0 ? `## Week ${at / 30 + 1}\n` : ""}- ${word}`);
  const { code, details } = read(year.join("\n"));
  expect(code).toBe("too-many-words");
  expect(details.lists.map(({ words }) => words.length)).toEqual(Array(36).fill(30));
  expect(read("## Week\nkite\n".repeat(1501))).toMatchObject({
    status: 413,
    message: expect.stringContaining("3,000"),
  });
});

test.each([
  ["negro - black", "es"],
  ["dick - fat", "de"],
  ["late - en retard", "fr"],
  ["slut - end", "sv"],
])("%j is rude only outside %s", (text, language) => {
  expect(read(text, { language }).words).toHaveLength(1);
  expect(read(text).message).toMatch(/family game.*give its language/);
});

test.each([
  ["Mierda", "es-MX"],
  ["сука", "ru"],
  ["perro - fuck", "es"],
  ["fuck", "sw"],
])("%j is rude in %s", (text, language) => {
  expect(read(text, { language }).message).toMatch(/family game/);
});

test("Turkish words keep their dotted and dotless i", () => {
  expect(pairs(read("ılık\nIŞIK\nİzmir\nKEDİ\nilik", { language: "tr" }))).toEqual([
    "ılık",
    "ışık",
    "izmir",
    "kedi",
    "ilik",
  ]);
});
