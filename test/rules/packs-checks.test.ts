import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packCsv, rowOf } from "../../client/party/host/pack/rows.ts";
import { LEVELS } from "../../src/protocol/levels.ts";
import { SHIPPED_PACKS } from "../../src/protocol/pack.ts";
import { importList, importWords } from "../../src/words/packs/import.ts";
import { shippedPack } from "../../src/words/packs/shipped.ts";
import { FAMILY_CSV, FAMILY_TYPED, madeUpWords, utf8 } from "../support/word-lists.ts";

const read = (text) => importList(utf8(text));
const bytes = (text) => new Uint8Array(Buffer.from(text, "latin1"));

test.each([
  ["KITE,,", /already in the list, at line 2/],

  ["antidisestablishmentarian,,", /24 letters at most/],
  ["r2d2,,", /“2”/],
  ["<b>ball</b>,,", /“<”/],
  ["piÃ±ata,,", /garbled/],
  [",A hint alone,", /word is missing/],
  ["zzz,,", /another order/],
  ["Bull-shit,,", /family game/],
  ["ball,A bastard to catch,", /hint has a word/],
  [`ball,a${"\u0301".repeat(40)},`, /too many accents/],
  ["ball,,purple", /“purple” is not a level or an age/],
  ["ball,,12-Oct", /into a date/],
  ['ball,"Round and bouncy,7', /never closed/],
])("the row %j is skipped with its line and reason, and its neighbours are kept", (row, reason) => {
  expect(read(`word,hint,age\nkite,,\n\n${row}\nhorse,"Big, and fast",\n`)).toMatchObject({
    words: [{ word: "kite" }, { word: "horse", hint: "Big, and fast" }],
    skipped: [{ line: 4, text: row, reason: expect.stringMatching(reason) }],
  });
});

test("a word and a hint at their limits are kept", () => {
  const entry = { word: "antidisestablishmentaria", hint: "🎄".repeat(120), tier: "teen" };
  expect(importWords([entry])).toEqual({ words: [entry], skipped: [] });
});

test("lines are counted through a cell that spans several", () => {
  expect(read('word,hint\nkite,"Up\nand away"\no2,Strong').skipped).toMatchObject([{ line: 4 }]);
});

test("the end of a run that may be two words is not guessed at", () => {
  expect(read("kite, ball, cup and saucer").skipped).toMatchObject([{ text: "cup and saucer" }]);
});

test("a hint that gives its word away is blanked, and the host is told", () => {
  expect(importWords([{ word: "sled", hint: "We sled" }])).toMatchObject({
    words: [{ hint: "We ___" }],
    notes: [{ line: 1 }],
  });
});

test.each([
  ["kite, ball\ncup, pen", "ambiguous-list", /Line 1.*two words, or a word and its hint.*own line/],
  ["Word,Word\nkite,ball\nWord,Hint", "ambiguous-list", /both be the column of words/],
  ["kite,Flies,young", "ambiguous-list", /first row that names/],
  ["Hint,Age\nIt flies,7", "ambiguous-list", /no column for the words/],
  ["word,grade\nkite,4", "ambiguous-list", /line 2, “4” could be an age, a level or a school year/],
  ["word,level\nkite,2\nball,5", "ambiguous-list", /line 2/],
  ["kite\tIt flies high\tI fly my toy\nball\tIt rolls far\tI kick it hard", "ambiguous-list", /first row that names/],
  [" \n\n;;\n", "no-words", /empty/],
  ["word,hint,tier\n", "no-words", /empty/],
  [`kite${",".repeat(9000)}ball`, "too-many-words", /500/],
  ["o2\n42", "no-words", /Line 1, “o2”: A word can have only letters/],
  ['{"words": []}', "not-a-list", /JSON/],
  ["<!DOCTYPE html><p>kite", "not-a-list", /web page/],
])("%j is refused with its cause", (text, code, message) => {
  expect(read(text)).toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each([
  ["a workbook", "PK\x03\x04\x14\0\x06\0", /binary.*Save it as CSV/],
  ["a PDF", "%PDF-1.7\n", /document.*paste/],
  ["rich text", "{\\rtf1\\ansi kite}", /document.*paste/],
  ["a photo", "\xff\xd8\xff\xe0\0\x10JFIF", /binary/],
  ["UTF-16 with no byte-order mark", "k\0i\0t\0e\0", /UTF-8/],
  ["a file of two encodings", "caf\xc3\xa9\nsouffl\xe9", /not UTF-8: line 2/],
])("%s is refused with what to do instead", (_, content, message) => {
  expect(importList(bytes(content))).toMatchObject({ status: 415, message: expect.stringMatching(message) });
});

test("a pack holds 500 words and no more, in any form", () => {
  const forms = [
    (words) => importWords(words.map((word) => ({ word }))),
    ...["\n", ", ", " "].map((separator) => (words) => read(words.join(separator))),
  ];
  for (const importAs of forms) {
    expect(importAs(madeUpWords(500)).words).toHaveLength(500);
    for (const count of [501, 9000]) {
      expect(importAs(madeUpWords(count))).toMatchObject({ status: 413, message: expect.stringContaining("500") });
    }
  }
});

test("a downloaded pack reads back the same", async () => {
  const words = [...new Set(SHIPPED_PACKS.flatMap((name) => shippedPack(name).map(({ word }) => word)))];
  const entry = fc.record({
    word: fc.oneof(
      fc.constantFrom(...words),
      fc.constantFrom("word", "hint", "easy", "o'clock", "Crème brûlée", "I", "Colour OR color"),
    ),
    hint: fc.string({ unit: fc.constantFrom(..."ab1 ,;|\t\n\"'=+-@:#é🎄"), maxLength: 12 }),
    tier: fc.constantFrom(...LEVELS),
  });
  const readsBack = fc.property(fc.array(entry, { minLength: 1, maxLength: 6 }), (entries) => {
    const { words } = importWords(entries);
    expect(read(packCsv(words.map(rowOf)))).toMatchObject({ words, skipped: [] });
  });
  await fc.assert(readsBack, { seed: 1, numRuns: 1000 });
});

test("a damaged file gives playable words or a refusal, never an error", async () => {
  const edit = fc.tuple(fc.nat(170), fc.oneof(fc.nat(255), fc.constantFrom(...utf8('",;\t\n:-( '))));
  const survives = fc.property(fc.constantFrom(FAMILY_CSV, FAMILY_TYPED), fc.array(edit), (text, edits) => {
    const file = utf8(text);
    for (const [at, byte] of edits) file[at] = byte;
    const outcome = importList(file);
    if (outcome.refused) expect([415, 422]).toContain(outcome.status);
    else expect(importWords(outcome.words)).toMatchObject({ words: outcome.words, skipped: [] });
  });
  await fc.assert(survives, { seed: 1, numRuns: 1000 });
});
