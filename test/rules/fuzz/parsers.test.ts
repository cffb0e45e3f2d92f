// Seeded fuzzing of the parsers that take a stranger's text. Set FUZZ_RUNS and FUZZ_SEED for a longer hunt.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readClassNames } from "../../../src/classroom/class-names.ts";
import { say } from "../../../src/messages/say.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { parseFrame } from "../../../src/room/frames.ts";
import { matchAnswer } from "../../../src/words/answers.ts";
import { lettersOf, spellingTilesOf } from "../../../src/words/letters.ts";
import { checkName } from "../../../src/words/names.ts";
import { mostFixed, scrambles } from "../../../src/words/orders.ts";
import { importList, importWords } from "../../../src/words/packs/import.ts";
import { FAMILY_CSV, FAMILY_TYPED, utf8 } from "../../support/word-lists.ts";
import { ordinaryList, WORST_LISTS } from "../../support/worst-lists.ts";
import { metered } from "./steps.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 200);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

const WORDS =
  `kite ball Word Hint Easy 7 10-12 Week kkk xxx àáâ café ß İ ΗΛΙΟΣ ς кошка 学校 がっこう 학교 น้ำ كِتاب כֶּ क्ष ﷺ khỏe cœur
  Mr. 1. ① 一、 OR {{c1:: }} &eacute; &#0; <b> #separator: #html:true constructor ## 🎄 ___`.split(/\s+/);
const SIGNS = [..." \n\n\t,,;|:-\"'()（）、：~/.=\u3000\u0301\u093e\u200c\u200d\u202e", "\ud83c", " - ", ", "];
const piece = fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(...SIGNS));
const phrase = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
/** Mostly short, with now and then a long run, which is what makes a parser slow. */
const run = fc.oneof(
  { weight: 6, arbitrary: phrase },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 4 }) },
  { weight: 1, arbitrary: fc.tuple(phrase, fc.nat(400)).map(([text, times]) => text.repeat(times)) },
);
const text = fc.array(run, { maxLength: 8 }).map((runs) => runs.join(""));
const language = fc.constantFrom("en", "de", "tr", "el", "vi", "ru", "fa", "ja", "la");

function fuzz(name, arbitraries, check) {
  test(name, { timeout: 30_000 + 100 * RUNS }, async () => {
    await fc.assert(fc.property(...arbitraries, check), { seed: SEED, numRuns: RUNS });
  });
}

const stepsOf = (list) => metered(() => importList(utf8(list), { language: "en" })).steps;
const STEPS_A_BYTE = stepsOf(ordinaryList(5000)) / 5000;

test.each(Object.entries(WORST_LISTS))("a list of %s takes under ten times an ordinary list's steps", (_, whole) => {
  const list = whole.slice(0, 8000);
  expect(stepsOf(list)).toBeLessThan(10 * STEPS_A_BYTE * utf8(list).length);
});

const edited = fc
  .tuple(fc.constantFrom(FAMILY_CSV, FAMILY_TYPED), fc.nat(170), text)
  .map(([list, at, added]) => list.slice(0, at) + added + list.slice(at));
const choices = fc.record({ language, header: fc.boolean(), wordColumn: fc.nat(3) }, { requiredKeys: ["language"] });

fuzz(
  "a list gives a refusal, or words that are kept again unchanged",
  [fc.oneof(text, edited), choices],
  (list, chosen) => {
    const bytes = utf8(list);
    const { outcome, steps } = metered(() => importList(bytes, chosen));
    expect(steps).toBeLessThan(10 * STEPS_A_BYTE * (bytes.length + 100));
    if (outcome.refused) return void expect([413, 415, 422]).toContain(outcome.status);
    expect(importWords(outcome.words, chosen.language)).toMatchObject({ words: outcome.words, skipped: [] });
  },
);

fuzz("a kept word is dealt in few steps, and is right as written or in tiles", [phrase, language], (word, tag) => {
  const [entry] = importWords([{ word }], tag).words ?? [];
  if (!entry) return;
  const tiles = lettersOf(entry.word, tag);
  const { steps } = metered(() => [scrambles(tiles, 0, 5, (loose) => loose, tag), mostFixed(tiles, 0, tag)]);
  expect(steps).toBeLessThan(20_000);
  expect(matchAnswer(entry.typed ?? entry.word, entry, tag, "exact")).toBe("right");
  expect(matchAnswer(spellingTilesOf(entry.word, tag).join(""), entry, tag, "tiles")).toBe("right");
  expect(matchAnswer(tiles.join(""), entry, tag, "lenient")).toBe("right");
});

fuzz(
  "an answer that passes a strict match passes a looser one",
  [text, fc.constantFrom(...WORDS), language],
  (added, word, tag) => {
    const { outcome, steps } = metered(() =>
      ["exact", "tiles", "lenient"].map((how) => matchAnswer(word + added, { word }, tag, how, true) === "right"),
    );
    expect(outcome).toEqual(outcome.toSorted());
    expect(steps).toBeLessThan(20_000);
  },
);

fuzz("a name is refused, or is short and passes again unchanged", [text], (raw) => {
  const { outcome, steps } = metered(() => checkName(raw));
  expect(steps).toBeLessThan(2000 + raw.length);
  if (outcome.refused) return void expect(["bad-name", "rude-name"]).toContain(outcome.code);
  expect(outcome.name.match(/[\p{L}\p{Mc}]/gu)?.length ?? 0).toBeLessThanOrEqual(2 * LIMITS.nameLength);
  expect(checkName(outcome.name)).toEqual(outcome);
});

fuzz("a class list gives a refusal or names, in steps that grow with its length", [text], (pasted) => {
  const { outcome, steps } = metered(() => readClassNames(pasted));
  expect(steps).toBeLessThan(10 * STEPS_A_BYTE * (utf8(pasted).length + 100));
  if (outcome.refused) expect(outcome.status).toBe(422);
  else expect(outcome).not.toContain("");
});

const COMMANDS = [
  { type: "join", v: 1, role: "player", token: "t".repeat(22), name: "Jo", tier: "young", aids: ["largePrint"] },
  { type: "submit-answer", id: "1", roundId: "r", answer: "kite" },
  { type: "configure", settings: { gameType: "word-scramble", totalQuestions: 5 } },
  { type: "kick", playerId: "p" },
];
const field = fc.constantFrom(...COMMANDS.flatMap(Object.keys), "__proto__", "constructor");
const command = fc
  .tuple(fc.constantFrom(...COMMANDS), fc.array(fc.tuple(field, fc.oneof(text, fc.jsonValue())), { maxLength: 2 }))
  .map(([sound, changes]) => JSON.stringify({ ...sound, ...Object.fromEntries(changes) }));
const cut = fc
  .tuple(command, fc.nat(80), phrase)
  .map(([json, at, added]) => json.slice(0, at) + added + json.slice(at + 1));
const nested = fc.nat(2000).map((depth) => `{"type":"configure","settings":${"[".repeat(depth)}${"]".repeat(depth)}}`);

fuzz(
  "a frame gives a short refusal, or a command that parses again the same",
  [fc.oneof(command, cut, nested, text)],
  (data) => {
    const { outcome, steps } = metered(() => parseFrame(data).command);
    expect(steps).toBeLessThan(100 + LIMITS.frameBytes);
    if (outcome.refused) expect(say(outcome.message).length).toBeLessThan(600);
    else expect(parseFrame(JSON.stringify(outcome)).command).toEqual(outcome);
  },
);
