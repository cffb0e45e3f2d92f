import { expect, test } from "vitest";
import { matchAnswer } from "../../src/words/answers.ts";
import { lettersOf, spellingTilesOf } from "../../src/words/letters.ts";
import { concealWord, concealWords } from "../../src/words/packs/giveaway.ts";
import { importWords } from "../../src/words/packs/import.ts";

const entryOf = (word, language) => importWords([{ word }], language).words[0];

test.each([
  ["en", "a lot", [" A  lot. ", "a\u00a0lot"], ["alot", "a-lot"]],
  ["en", "co-ordinate", ["co‑ordinate", "CO–ORDINATE"], ["coordinate", "co ordinate"]],
  ["en", "cannot", ["Cannot "], ["can not", "can-not"]],
  ["en", "Wednesday", ["wednesday"], ["Wed nes day", "Wed.nes.day"]],
  ["en", "don't", ["don’t"], ["dont", "do'nt"]],
  ["fr", "cœur", ["coeur", "CŒUR"], ["ceur"]],
  ["fr", "soeur", ["sœur"], ["sour"]],
  ["fr", "école", ["ÉCOLE"], ["ECOLE", "ecole"]],
  ["fr", "nævus", ["naevus"], ["nevus"]],
  ["da", "æble", ["ÆBLE"], ["aeble"]],
  ["de", "straße", ["STRASSE", "STRAẞE"], ["strasse"]],
  ["de", "STRASSE", ["Straße", "strasse"], ["strase"]],
  ["el", "ήλιος", ["ΗΛΙΟΣ", "Ήλιος"], ["ηλιος", "ηλίος", "ήλιοσ", "ΗΛΊΟΣ"]],
  ["el", "ΗΛΙΟΣ", ["ήλιος"], ["ίλιος"]],
  ["el", "Μάιος", ["ΜΑΪΟΣ"], ["Μαιος"]],
  ["vi", "khỏe", ["khoẻ"], ["khoe", "khóe"]],
  ["vi", "hoà bình", ["hòa bình"], ["hoa bình"]],
  ["vi", "thủy", ["thuỷ"], ["thúy"]],
  ["vi", "hoàn", ["HOÀN"], ["hòan"]],
  ["ro", "școală", ["şcoală"], ["scoală"]],
  ["ro", "ţară", ["țară"], ["tară"]],
  ["tr", "şeker", ["șeker"], ["seker"]],
  ["fa", "کتاب", ["كتاب"], ["گتاب"]],
  ["fa", "می\u200cروم", ["مي روم", "میروم"], ["میرم"]],
  ["ar", "كِتَاب", ["كتاب", "کتاب", "كِتاب"], ["كُتاب"]],
  ["ar", "على", ["عَلى"], ["علي"]],
  ["ar", "أسد", ["أَسَد"], ["اسد"]],
  ["ru", "молоко́", ["молоко", "МОЛОКО́"], ["мо́локо", "малако"]],
  ["ru", "мой", ["мо́й"], ["мои"]],
  ["mk", "ќерка", ["ЌЕРКА"], ["керка"]],
  ["he", "כֶּלֶב", ["כלב", "כֶלֶב"], ["כָּלָב", "קלב"]],
  ["he", "שֻׁלְחָן", ["שולחן", "שלחן"], ["שולחאן", "שילחן"]],
  ["he", "דִּבֵּר", ["דיבר"], ["דובר"]],
  ["he", "מִכְתָּב", ["מכתב"], ["מיכתב"]],
  ["he", "תִּקְוָה", ["תקווה"], ["תיקוה"]],
  ["he", "רֹאשׁ", ["ראש"], ["רואש"]],
  ["yi", "טאָג", ["טאָג"], ["טאג"]],
  ["la", "rosā", ["rosa"], ["rōsa"]],
  ["th", "น้ำตาล", ["น\u0e4d\u0e49\u0e32ตาล"], ["นำตาล"]],
  ["ml", "അവൻ", ["അവന്\u200d"], ["അവന"]],
  ["ja", "おはよう ございます", ["おはようございます"], ["おはよございます"]],
])("in %s dictation, %s may be written %j, and not %j", (language, word, right, wrong) => {
  const entry = entryOf(word, language);
  const accepted = (strictness) => (answer) => matchAnswer(answer, entry, language, strictness) === "right";
  expect([word, ...right, ...wrong].filter(accepted("exact"))).toEqual([word, ...right]);
  const fromTiles = spellingTilesOf(entry.word, language).join("");
  for (const strictness of ["tiles", "lenient"])
    expect([fromTiles, ...right].filter(accepted(strictness))).toEqual([fromTiles, ...right]);
});

test("tiles forgive spaces and hyphens, but not accents or apostrophes", () => {
  const match = (answer) => matchAnswer(answer, { word: "l'arc-en-ciel doré" }, "fr", "tiles");
  expect(["L'ARCENCIELDORÉ", "LARCENCIELDORÉ", "L'ARCENCIELDORE"].map(match)).toEqual(["right", "wrong", "wrong"]);
});

test("a space, a hyphen or a stress makes another word of a list, and another keyboard does not", () => {
  const words = ["every day", "everyday", "re-sign", "resign", "за́мок", "замо́к", "cœur", "coeur"];
  expect(importWords(words.map((word) => ({ word }))).skipped).toMatchObject([{ text: "coeur" }]);
});

test.each([
  ["น้ำตาล", "น้ำ ต า ล"],
  ["ນ້ຳຕານ", "ນ້ຳ ຕ າ ນ"],
  ["cœur", "C Œ U R"],
])("%s has the tiles %s", (word, tiles) => expect(lettersOf(word).join(" ")).toBe(tiles));

test.each([
  ["hear", "I can hear my heart.", "I can ___ my heart."],
  ["hear", "She hears what I heard", "She ___ what I ___"],
  ["heart", "I hear the heart", "I hear the ___"],
  ["sled", "We SLED down on sleds", "We ___ down on ___"],
  ["car", "He cared for cars and carpets", "He cared for ___ and carpets"],
  ["corn", "Corn in a corner", "___ in a corner"],
  ["rain", "A train in the rain", "A train in the ___"],
  ["snow", "A snowman is made of it", "A ___man is made of it"],
  ["kind", "Be kindly, never unkind", "Be ___ly, never un___"],
  ["piñata", "Hit the pinata!", "Hit the ___!"],
  ["candy cane", "A candy-cane is a cane of candy", "A ___ is a cane of candy"],
  ["gingerbread", "Some ginger bread", "Some ___"],
  ["ice", "Nice with icing or ices", "Nice with icing or ___"],
  ["run", "I like running", "I like ___"],
  ["hund", "Zwei Hunde", "Zwei ___"],
  ["さくら", "春にさくらが咲く", "春に___が咲く"],
])("%s in %j is shown as %j", (word, hint, shown) => expect(concealWord(word, hint)).toBe(shown));

test("several words are hidden at once", () => {
  expect(concealWords(["colour", "kite", "color"], "A color or colour")).toBe("A ___ or ___");
});
