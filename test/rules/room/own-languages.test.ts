import { expect, test } from "vitest";
import { cardsOf } from "../../../src/games/say-it/cards.ts";
import { letterSetsFor } from "../../../src/games/stands-for/phrases.ts";
import { vocabularyOf } from "../../../src/games/stands-for/vocabulary.ts";
import { generalPack, shippedPack } from "../../../src/words/packs/shipped.ts";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

/** A room with a middle-level player in each language. */
function partyIn(languages: string[], settings = {}, options = {}) {
  const party = new Party({ levels: [], settings: { pack: "everyday", ...settings }, ...options });
  party.phones = languages.map((language, index) => party.addPhone(`P${index}`, "middle", { language }));
  return party;
}

const wordsOf = (pack) => pack.map(({ word }) => word);

test.each(["word-scramble", "sleigh-race"])("in %s each player has a word and a hint in their language", (gameType) => {
  const party = partyIn(["en", "es", "fr", "de", "pt-BR"], { gameType }).start();
  const [english, ...others] = party.phones;
  expect(english.challenge.language).toBeUndefined();
  for (const [index, language] of ["es", "fr", "de", "pt"].entries()) {
    const phone = others[index];
    const { hint } = generalPack(language).find(({ word }) => word === party.answerFor(phone));
    expect(phone.challenge).toMatchObject({ language, hintLanguage: language, hint });
    expect(phone.answer([...party.answerFor(phone)].reverse().join("")).reason).toBe("wrong");
    expect(party.solve(phone).correct).toBe(true);
  }
});

test("an unknown language gets a clear error, and changes nothing", () => {
  const party = partyIn(["es"]);
  const [phone] = party.phones;
  expect(party.addPhone("Eve", "teen", { language: "xx" }).refusal.code).toBe("unknown-language");
  expect(phone.do("set-language", { language: "__proto__" }).code).toBe("unknown-language");
  expect(party.tv.room.players.map(({ language }) => language)).toEqual(["es"]);
});

test("a language is set by its player or a host, counts from the next round, and outlasts a rejoin", () => {
  const party = partyIn(["es", "en"]).start();
  const [ana, bob] = party.phones;
  expect(bob.do("set-language", { language: "de", playerId: ana.id }).code).toBe("not-host");
  ana.do("set-language", { language: "fr" });
  party.tv.do("set-language", { language: "de", playerId: bob.id });
  ana.connect();
  expect([ana, bob].map(({ challenge }) => challenge.language)).toEqual(["es", undefined]);
  party.moveOn();
  expect([ana, bob].map(({ challenge }) => challenge.language)).toEqual(["fr", "de"]);
});

test("a theme's short pack comes first, and then borrows from its language's general one", () => {
  const party = partyIn(["es"], { pack: "spooky", totalQuestions: 10 });
  const dealt = [1, 2, 3, 4, 5].flatMap(() => party.skipThroughGame().map(({ answers }) => answers[0].answer));
  const themed = wordsOf(shippedPack("spooky", "es"));
  expect(new Set(dealt).size).toBe(50);
  expect(themed).toEqual(expect.arrayContaining(dealt.slice(0, 20)));
  expect([...themed, ...wordsOf(generalPack("es"))]).toEqual(expect.arrayContaining(dealt));
});

test("a room's own list is the same for everyone", () => {
  const party = partyIn(["es", "en"], {}, { pack: { middle: ["garden: Where flowers grow"] } }).start();
  expect(party.phones.map((phone) => party.answerFor(phone))).toEqual(["garden", "garden"]);
});

test.each(
  ["nag-a-ram", "ghotidle", "spell-it-wrong"].flatMap((game) => [
    [game, ["es", "en", "en"]],
    [game, ["es", "es"]],
  ]),
)(
  "in %s, with players in %j, one who plays in Spanish gets a scramble of their own, and scores",
  (gameType, languages) => {
    const party = partyIn(languages, { gameType, totalQuestions: 1 }).start();
    const [ana] = party.phones;
    expect(ana.challenge).toMatchObject({ pictureWord: true, language: "es" });
    expect(ana.challenge.guide).toBeUndefined();
    const word = party.answerFor(ana);
    expect(wordsOf(generalPack("es"))).toContain(word);
    expect(JSON.stringify([ana.challenge, party.tv.challenge])).not.toContain(`"${word}"`);
    party.wait(10 * SECOND);
    expect(party.solve(ana).correct).toBe(true);
    while (party.phase === "round") party.ringAlarm();
    expect(party.tv.results.points[ana.id]).toBeGreaterThan(0);
    expect(ana.results.pictureAnswers).toMatchObject([{ answer: word, language: "es", difficulty: "middle" }]);
  },
);

test("a default night leaves out the English games while someone plays in another language", () => {
  const party = partyIn(["es", "en", "en", "en"], { gameType: "game-night" });
  const english = () => party.tv.room.plan.filter((game) => /nag|ghotidle|spell/.test(game));
  expect(english()).toEqual([]);
  party.phones[0].do("set-language", { language: "en" });
  expect(english()).not.toEqual([]);
});

test("a speaker's card is in their language", () => {
  const party = partyIn(["de", "de", "de"], { gameType: "say-it" }).start();
  const { speakerId, roundId } = party.tv.challenge;
  const speaker = party.phones.find(({ id }) => id === speakerId);
  speaker.do("begin-turn", { roundId });
  expect(speaker.challenge.language).toBe("de");
  expect(wordsOf(cardsOf("middle", "de"))).toContain(speaker.challenge.word);
});

test("Stands For has one prompt in each player's language, letters that suit all, and words of their own", () => {
  const languages = ["es", "fr", "de", "pt"];
  const party = partyIn(languages, { gameType: "stands-for" }).start();
  const { letters, prompts } = party.tv.challenge;
  expect(letterSetsFor(languages)).toContain(letters.join(""));
  for (const [index, phone] of party.phones.entries()) {
    expect(phone.challenge.prompt).toBe(prompts[languages[index]]);
    expect(wordsOf(vocabularyOf(languages[index]).words)).toEqual(
      expect.arrayContaining(wordsOf(phone.challenge.offered.flat())),
    );
    party.solve(phone);
  }
  expect(languages).toContain(party.tv.challenge.entry.language);
});

test("a word that is rude only in French is refused, as a name or in an entry, only where someone plays in French", () => {
  const refusals = ["en", "fr"].map((language) => {
    const party = partyIn(["en", "en", language], { gameType: "stands-for" }).start();
    const [writer] = party.phones;
    const { game } = party.room;
    game.rounds.at(-1).shared.letters = ["S", "B", "D"];
    return [party.addPhone("Bite").refusal?.code, writer.answer("Sharks bite dentists").reason];
  });
  expect(refusals).toEqual([
    [undefined, undefined],
    ["rude-name", "not-allowed"],
  ]);
});
