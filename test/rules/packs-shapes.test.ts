// Lists from other programs and in other scripts, which are read by their shape.
import { expect, test } from "vitest";
import { importList, importWords } from "../../src/words/packs/import.ts";

const pairs = (outcome) => outcome.words?.map(({ word, hint }) => (hint ? `${word}=${hint}` : word)) ?? outcome;
const CARDS = ["perro=dog", "gato=cat", "casa=house"];
const VERBS = ["abate=to lessen, to subside", "brisk=quick, lively", "calm=still"];
const FRUIT = ["苹果", "香蕉", "葡萄"];
const LAND = ["river=河流", "mountain=山"];

test.each([
  ["perro,dog;gato,cat;casa,house", CARDS],
  ["perro\tdog;gato\tcat;casa\thouse;", CARDS],
  ["perro\tdog; hound;gato\tcat", ["perro=dog; hound", "gato=cat"]],
  ["abate,to lessen, to subside;brisk,quick, lively;calm,still", VERBS],
  ["abate,to lessen, to subside\nbrisk,quick, lively\ncalm,still", VERBS],
  ["abate,to lessen, to subside\nbrisk,quick, lively", VERBS.slice(0, 2)],
  ["abate,lessen; subside\nbrisk,quick; lively", ["abate=lessen; subside", "brisk=quick; lively"]],
  ["#separator:tab\n#html:true\ncaf&eacute;\tcoffee\n{{c1::giraffe}}\tTall", ["café=coffee", "giraffe=Tall"]],
  ["caf&eacute;\tcoffee\nni&#241;o\tboy", ["café=coffee", "niño=boy"]],
  ["caf&eacute;", ["café"]],
  ["{{c1::giraffe::animal}}", ["giraffe=animal"]],
  ["A {{c1::giraffe}} eats <b>{{c2::leaves}}</b>\t", ["giraffe=A ___ eats leaves", "leaves=A giraffe eats ___"]],
  ["river 河流", LAND.slice(0, 1)],
  ["river 河流\nmountain 山", LAND],
  ["river河流\nmountain山", LAND],
  ["1. river　河流\n2. mountain　山", LAND],
  ["river 河流 mountain 山", LAND],
  ["river 河流, mountain 山", LAND],
  ["river，河流\nmountain，山", LAND],
  ["river,河流\nmountain,山", LAND],
  ["river n. 河流，江\nlook after 照顾, 照料", ["river=n. 河流，江", "look after=照顾, 照料"]],
  ["week 星期\nlist 清单", ["week=星期", "list=清单"]],
  ["кошка cat\nсобака a dog", ["кошка=cat", "собака=a dog"]],
  ["Tシャツ\n卡拉OK", ["tシャツ", "卡拉ok"]],
  ["学校(がっこう)", ["学校=がっこう"]],
  ["学校（がっこう）\n先生【せんせい】\nriver（川）", ["学校=がっこう", "先生=せんせい", "river=川"]],
  ["学校（がっこう）\tschool\n先生(せんせい)\tteacher", ["学校=school", "先生=teacher"]],
  ["学校（がっこう） school\n先生（せんせい） teacher", ["学校=school", "先生=teacher"]],
  ["りんご　みかん　ぶどう", ["りんご", "みかん", "ぶどう"]],
  ["りんご　みかん", ["りんご", "みかん"]],
  ["苹果 香蕉 葡萄\n学校 老师 朋友", [...FRUIT, "学校", "老师", "朋友"]],
  ["苹果、香蕉、葡萄\n学校，老师", [...FRUIT, "学校", "老师"]],
  ["1、苹果\n2、香蕉\n3、葡萄", FRUIT],
  ["1、苹果 2、香蕉 3、葡萄", FRUIT],
  ["１．苹果\n（２）香蕉\n三、葡萄", FRUIT],
  ["①苹果 ②香蕉 ③ 葡萄", FRUIT],
  ["一、二、三", ["一", "二", "三"]],
  ["१. पानी\n२) किताब", ["पानी", "किताब"]],
  ["١. كتاب\n٢. مدرسة", ["كتاب", "مدرسة"]],
  ["単語\t意味\nriver\t川", ["river=川"]],
  ["単語\t意味\n学校\tschool\n先生\tteacher", ["学校=school", "先生=teacher"]],
  ["第一天：苹果、香蕉、葡萄", FRUIT],
  ["wait for ~\nlook ～ up\n〜たち", ["wait for", "look up", "たち"]],
  ["wait for ~\t～を待つ\nriver\t川", ["wait for=～を待つ", "river=川"]],
  ["Mr. Whiskers\nMrs. Claus\ncol·legi", ["mr. whiskers", "mrs. claus", "col·legi"]],
])("%j holds %j, and loses nothing", (text, words) => {
  const outcome = importList(text, { language: "en" });
  expect(pairs(outcome)).toEqual(words);
  expect(outcome.skipped).toEqual([]);
});

test.each([
  ["第一天：\n苹果\n香蕉\n葡萄", FRUIT],
  ["単語\nriver\nmountain", ["river", "mountain"]],
  ["英语单词\nriver 河流\nmountain 山", LAND],
])("the first line of %j is a title", (text, words) => {
  const outcome = importList(text);
  expect([pairs(outcome), outcome.skipped]).toMatchObject([
    words,
    [{ line: 1, reason: expect.stringContaining("title") }],
  ]);
});

test.each(["学校　がっこう\n先生　せんせい", "단어\t뜻\nriver\t강\nsky\t하늘"])("%j is asked about", (text) => {
  expect(importList(text)).toMatchObject({ code: "ambiguous-list" });
});

test("two words with a full stop between are not taken for an abbreviation", () => {
  expect(importList("kite\ncat. dog").skipped).toMatchObject([{ line: 2 }]);
});

test("a hint that is too long is cut between words, and its word is kept", () => {
  const { words, notes } = importList(`kite - ${"It flies. ".repeat(13)}`);
  expect(words[0].hint).toBe(`${"It flies. ".repeat(12).trim()}…`);
  expect(notes).toMatchObject([{ reason: expect.stringContaining("120 characters") }]);
});

test("a sentence is kept as written, and comes back with its word until its hint is rewritten", () => {
  const { words } = importList("hear - I can hear my heart.");
  expect(words).toEqual([
    { word: "hear", hint: "I can ___ my heart.", sentence: "I can hear my heart.", tier: "young" },
  ]);
  expect(importWords(words).words).toEqual(words);
  expect(importWords([{ ...words[0], hint: "Ears ___" }]).words).toEqual([
    { word: "hear", hint: "Ears ___", tier: "young" },
  ]);
});

test.each([
  ["кошка", "windows-1251", [0xea, 0xee, 0xf8, 0xea, 0xe0]],
  ["학교", "euc-kr", [0xc7, 0xd0, 0xb1, 0xb3]],
  ["cœur", "windows-1252", [0x63, 0x9c, 0x75, 0x72]],
])("%s saved as %s is refused until its encoding is given", (word, charset, bytes) => {
  const file = Uint8Array.from([10, ...bytes]);
  expect(importList(file)).toMatchObject({
    code: "wrong-encoding",
    message: expect.stringMatching(/not UTF-8: line 2/),
  });
  expect(pairs(importList(file, { charset }))).toEqual([word]);
});

test("a byte-order mark outranks the encoding that is given", () => {
  expect(pairs(importList(new TextEncoder().encode("\ufeffкошка"), { charset: "windows-1251" }))).toEqual(["кошка"]);
});
