import { expect, test } from "vitest";
import { letterSetsFor, offerWords, readPhrase } from "../../../src/games/stands-for/phrases.ts";
import { PROMPTS, vocabularyOf } from "../../../src/games/stands-for/vocabulary.ts";
import { hasRudeWord, showsRude } from "../../../src/words/safety.ts";
import { seededRandom } from "../../support/random.ts";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

const LETTER_SETS = letterSetsFor([undefined]);
const WORDS = vocabularyOf().words;

const partyOf = (count, settings = {}, options = {}) =>
  new Party({
    levels: Array(count).fill("teen"),
    settings: { gameType: "stands-for", resultsSeconds: null, ...settings },
    ...options,
  });
/** A phrase that names its author. */
const phraseOf = ({ challenge, id }) =>
  challenge.letters.map((letter) => `${letter}oz${"abcdefghij"[id.slice(-1)]}`).join(" ");

function waitForStage(party, stage) {
  while (party.phase === "round" && party.tv.challenge.stage !== stage) party.ringAlarm();
}

function writeAll(party) {
  for (const phone of party.phones) expect(phone.answer(phraseOf(phone)).correct).toBe(true);
}

test("there are 200 prompts, no set of letters is rude, and whatever taps can make is accepted", () => {
  expect([PROMPTS.length, new Set(PROMPTS).size, new Set(LETTER_SETS).size]).toEqual([200, 200, LETTER_SETS.length]);
  expect([...PROMPTS, ...WORDS.map(({ word }) => word)].filter((text) => hasRudeWord(text))).toEqual([]);
  expect(
    LETTER_SETS.filter(
      (set) => showsRude(set) || /BS|BJ|SS|HH|CP|MF|DP|WTF|FML|STD|PMS|LSD|GHB|THC|DTF|SMD|BBC|BBW/.test(set),
    ),
  ).toEqual([]);
  const random = seededRandom(1);
  for (const set of LETTER_SETS) {
    const offered = offerWords([...set], random);
    for (let tap = 0; tap < 2; tap++) {
      const phrase = offered.map((words) => words[tap].word).join(" ");
      expect(readPhrase(phrase, [...set], offered.flat()).pictures, phrase).toHaveLength(set.length);
    }
  }
});

test.each([
  ["Bring No Spinach", undefined],
  ["bears need a snack!", undefined],
  ["The Bag of Nuts and Seeds", undefined],
  ["Bébés Need Snacks<br>", undefined],
  ["Bears Snacks", "wrong-letters"],
  ["Bears Need Lovely Snacks", "wrong-letters"],
  ["", "wrong-letters"],
  [`Bears Need S${"o".repeat(80)}`, "too-long"],
  ["Big Nasty Shit", "not-allowed"],
  ["Big Nasty Sh1t", "not-allowed"],
  ["Big Nasty Sh it", "not-allowed"],
  ["Big Nasty S.h.i.t", "not-allowed"],
  ["Big Nasty Shiiiit", "not-allowed"],
  ["Bob Needs Sex", "not-allowed"],
  ["Bob Nolan is Stupid", "not-allowed"],
])("for B N S, “%s” gets %s", (phrase, code) => {
  expect(readPhrase(phrase, [..."BNS"]).code).toBe(code);
});

test("an entry scores 10, each vote 10 and the favourite 20, and no frame names an author before the vote is over", () => {
  const party = partyOf(3).start();
  const [ann, bob, cy] = party.phones;
  const texts = party.phones.map(phraseOf);
  writeAll(party);
  const frames = [];
  party.onEvent = ({ deliveries }) => frames.push(...deliveries.flatMap((delivery) => delivery.frames));
  expect(party.tv.challenge).toMatchObject({ stage: "show", entryNumber: 1, entryCount: 3 });
  waitForStage(party, "vote");
  const idOf = (index) => party.tv.challenge.entries.find(({ text }) => text === texts[index]).id;
  expect(ann.challenge.candidates.toSorted()).toEqual([idOf(1), idOf(2)].toSorted());
  expect([ann.answer(idOf(0)).reason, ann.answer(bob.id).reason]).toEqual(["own-creation", "not-offered"]);
  for (const voter of [bob, cy]) voter.answer(idOf(0));
  expect(frames.join()).not.toContain("authorId");
  ann.answer(idOf(1));
  expect(party.tv.results.points).toEqual({ [ann.id]: 50, [bob.id]: 20, [cy.id]: 10 });
  party.moveOn();
  expect(ann.challenge.letters).toHaveLength(4);
  party.tv.do("end");
  expect(party.tv.seen("game-over").favouriteEntry).toMatchObject({ authorId: ann.id, text: texts[0] });
});

test("a rude entry reaches nobody, typed or left as a draft, and a decent draft is handed in", () => {
  const party = partyOf(3).start();
  const [ann, bob] = party.phones;
  const rude = `${phraseOf(ann)}-fuck`;
  expect(ann.answer(rude).reason).toBe("not-allowed");
  ann.inRound("draft", { answer: rude });
  bob.inRound("draft", { answer: phraseOf(bob) });
  party.wait(60 * SECOND);
  expect(party.tv.challenge).toMatchObject({ stage: "show", entryCount: 1 });
  expect(JSON.stringify(party.room)).not.toContain("fuck");
});

test("only a host can hide an entry, which then leaves every screen, and its voters vote again", () => {
  const party = partyOf(4).start();
  writeAll(party);
  const first = party.tv.challenge.entry;
  expect(party.phones[0].inRound("hide-entry", { entryId: first.id }).code).toBe("not-host");
  party.tv.inRound("hide-entry", { entryId: first.id });
  expect(party.tv.challenge).toMatchObject({ entryNumber: 1, entryCount: 3 });
  waitForStage(party, "vote");
  const [voter] = party.phones;
  const [entryId] = voter.challenge.candidates;
  voter.answer(entryId);
  party.tv.inRound("hide-entry", { entryId });
  expect([voter.challenge.finished, party.tv.challenge.entries.length]).toEqual([false, 2]);
  expect(party.tv.inRound("hide-entry", { entryId }).code).toBe("no-such-entry");
  party.skip();
  expect(JSON.stringify(party.tv.results)).not.toContain(first.text);
});

test("in a room with homework only picked words count, unless a host says otherwise", () => {
  const party = partyOf(3);
  party.setPack([{ word: "water", hint: "", tier: "young" }]);
  party.asTeacher("openHomework", party.room.list.id);
  const [ann] = party.start().phones;
  expect([ann.challenge.pickedWordsOnly, ann.answer(phraseOf(ann)).reason, party.solve(ann).correct]).toEqual([
    true,
    "not-offered",
    true,
  ]);
  party.tv.do("end");
  party.tv.do("configure", { settings: { pickedWordsOnly: false } });
  party.start();
  expect(ann.answer(phraseOf(ann)).correct).toBe(true);
});

test("of fifty entries eight are shown, all score, and other authors are shown in the next round", () => {
  const party = partyOf(50).start();
  const authors = [1, 2].flatMap(() => {
    for (const phone of party.phones) party.solve(phone);
    waitForStage(party, "none");
    const { entries, points, unshownCount } = party.tv.results;
    expect([unshownCount, new Set(Object.values(points))]).toEqual([42, new Set([10])]);
    party.moveOn();
    return entries.map(({ authorId }) => authorId);
  });
  expect(new Set(authors).size).toBe(16);
});

test("in a crowd, the same entry is not shown twice while a different one waits", () => {
  const party = partyOf(20).start();
  for (const [index, phone] of party.phones.entries()) phone.answer(phraseOf(party.phones[Math.min(index, 7)]));
  waitForStage(party, "vote");
  expect(new Set(party.tv.challenge.entries.map(({ text }) => text)).size).toBe(8);
});

test("an author who leaves is still shown and scores, and a late joiner votes", () => {
  const party = partyOf(3).start();
  writeAll(party);
  const [ann] = party.phones;
  ann.do("leave");
  const late = party.addPhone("Late");
  waitForStage(party, "vote");
  expect([late.challenge.candidates.length, party.solve(late).correct]).toEqual([3, true]);
  party.skip();
  expect(party.tv.results.points[ann.id]).toBeGreaterThanOrEqual(10);
});

test("it needs three players, no prompt comes back until all have been seen, and the preview's robots play", () => {
  expect(partyOf(2).tv.do("start").code).toBe("no-players");
  const party = partyOf(3, { totalQuestions: 20 });
  const prompts = Array.from({ length: 10 }, () => party.skipThroughGame())
    .flat()
    .map(({ prompt }) => prompt);
  expect(new Set(prompts).size).toBe(200);
  const preview = partyOf(1, {}, { preview: true }).start();
  waitForStage(preview, "none");
  expect(preview.tv.results.entries.map(({ votes }) => votes)).toEqual([1, 1]);
});

/** Everyone writes, and all vote for Ann's entry, and she for Bob's. Gives the id of hers. */
function voteForAnn(party, beforeVote = () => {}) {
  const [ann, bob, ...others] = party.phones;
  const texts = party.phones.map(phraseOf);
  writeAll(party);
  beforeVote();
  waitForStage(party, "vote");
  const [hers, his] = texts.map((own) => party.tv.challenge.entries.find(({ text }) => text === own).id);
  for (const voter of [bob, ...others]) voter.answer(hers);
  if (ann.isConnected) ann.answer(his);
  return hers;
}

test("an entry that is hidden on the results gives up its points, for its team too, and the new favourite gains its own", () => {
  const party = partyOf(4, { teams: 2 }).start();
  const [ann, bob, cy, di] = party.phones;
  party.tv.inRound("hide-entry", { entryId: voteForAnn(party) });
  const points = { [ann.id]: 0, [bob.id]: 40, [cy.id]: 10, [di.id]: 10 };
  expect(party.tv.results).toMatchObject({ points, goldStar: false });
  expect(party.phones.map((phone) => party.viewOf(phone).score)).toEqual([0, 40, 10, 10]);
  expect(party.tv.room.teams.map(({ score }) => score).sort()).toEqual(
    party.tv.room.teams.map(({ playerIds: [one, other] }) => (points[one] + points[other]) / 2).sort(),
  );
});

test("an author who has left before the vote still counts for their team, if they raise its mean", () => {
  const party = partyOf(4, { teams: 2 }).start();
  const [ann] = party.phones;
  const { team } = party.viewOf(ann);
  voteForAnn(party, () => ann.do("leave"));
  expect(party.tv.room.teams.find((own) => own.team === team).score).toBe((60 + 10) / 2);
});

test("the gold star asks no entry of a player who was away for the writing, or came after it", () => {
  const party = partyOf(4).start();
  party.phones.pop().close();
  writeAll(party);
  waitForStage(party, "vote");
  party.addPhone("Late");
  party.skip();
  expect(party.tv.results.goldStar).toBe(true);
});
