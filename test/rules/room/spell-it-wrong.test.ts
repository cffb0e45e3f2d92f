import { expect, test } from "vitest";
import { dailyBank } from "../../../src/games/ghotidle/bank.ts";
import { create, creationById, entries, judgeReading, kitOf } from "../../../src/games/spell-it-wrong/creations.ts";
import { isFamiliar } from "../../../src/words/dictionary.ts";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

const partyOf = (levels, options = {}) =>
  new Party({ levels, settings: { gameType: "spell-it-wrong" }, ...options }).start();
const stageOf = ({ tv }) => tv.challenge.stage;
const readersOf = ({ phones }) => phones.filter(({ isConnected, challenge }) => isConnected && !challenge.isAuthor);
const authorOf = ({ phones }) => phones.find(({ challenge }) => challenge.isAuthor);

function waitForStage(party, stage) {
  while (party.phase === "round" && stageOf(party) !== stage) party.ringAlarm();
}

test("every creation that can be built is accepted, so none is rude or spells its word, and its link finds it", () => {
  const dailies = new Set(dailyBank().map(({ answer }) => answer));
  expect(entries().filter(({ word }) => dailies.has(word) || !isFamiliar(word))).toEqual([]);
  for (const field of ["word", "picture"])
    expect(new Set(entries().map((entry) => entry[field])).size).toBe(entries().length);
  for (const entry of entries()) {
    const kit = kitOf(entry);
    expect(
      kit.sounds.flatMap(({ choices }) => choices).filter(({ example }) => !example),
      entry.word,
    ).toEqual([]);
    const [plain, ...odd] = entry.spellings.reduce(
      (built, offered) => built.flatMap((start) => offered.map((piece) => [...start, piece])),
      [[]],
    );
    expect(create(kit, plain.join("-")).code).toBe("not-odd");
    expect(
      odd.map((pieces) => create(kit, pieces.join("-"))).filter(({ refused }) => refused),
      entry.word,
    ).toEqual([]);
    const creation = create(kit, odd.at(-1).join("-"));
    expect(creationById(creation.id)).toEqual(creation);
  }
});

test("a rude creation would be refused, were a later list of words to offer one", () => {
  const sounds = ["sh", "i", "t"].map((letters) => ({
    sound: letters,
    choices: [{ letters, example: "", odd: true }],
  }));
  expect(create({ word: "sheet", picture: "", sounds }, "sh-i-t").code).toBe("not-allowed");
});

test("each player has a word of their own, and pieces that were not offered are refused", () => {
  const party = partyOf(Array(50).fill("young"));
  const [ann] = party.phones;
  expect(new Set(party.phones.map(({ challenge }) => challenge.word)).size).toBe(50);
  expect(ann.challenge).toMatchObject({ stage: "write", durationMs: 45 * SECOND, totalQuestions: 2 });
  const [{ room }, good] = [party, party.answerFor(ann)];
  for (const bad of ["", ann.challenge.word, `${good}-e`, good.replace(/\w+$/, "zzq")])
    expect(ann.answer(bad).reason).toBe("not-offered");
  expect(party.room).toBe(room);
  expect([ann.answer(good).correct, ann.answer(good).correct, ann.challenge.written]).toEqual([
    true,
    true,
    good.replaceAll("-", "").toUpperCase(),
  ]);
});

test("readers get 10, an author 30 if some but not all get it and 10 otherwise, and the favourite 20", () => {
  const party = partyOf(["young", "teen", "teen"]);
  const due = Object.fromEntries(party.phones.map(({ id }) => [id, 0]));
  for (const [rightCount, authorPoints] of [
    [2, 10],
    [1, 30],
    [0, 10],
  ]) {
    waitForStage(party, "read");
    const [author, readers] = [authorOf(party), readersOf(party)];
    const { word } = author.challenge;
    for (const { challenge } of readers)
      expect(challenge.choices?.some((choice) => choice.word === word)).toBe(
        challenge.difficulty === "young" || undefined,
      );
    expect([author.answer(word).reason, readers[0].answer("zzzq").reason]).toEqual(["finished", "not-a-word"]);
    readers[0].answer(rightCount > 0 ? word : "rhythm");
    expect([author.challenge.guesses.length, readers[0].answer("pocket").correct]).toEqual([1, false]);
    readers[1].answer(rightCount > 1 ? word : "syzygy");
    expect(party.tv.challenge.creation).toMatchObject({ word, authorId: author.id, authorPoints });
    due[author.id] += authorPoints;
    for (const { id } of readers.slice(0, rightCount)) due[id] += 10;
  }
  expect(party.tv.challenge.creation.guesses.map(({ guess }) => guess).sort()).toEqual([null, "rhythm"]);
  waitForStage(party, "vote");
  const [ann, bob, cy] = party.phones;
  const { id, phonetic } = party.tv.challenge.creations.find(({ authorId }) => authorId === ann.id);
  expect(ann.answer(id).reason).toBe("own-creation");
  for (const _ of [bob.answer(id), cy.answer(phonetic), party.solve(ann)]) expect(_.correct).toBe(true);
  expect(party.tv.results).toMatchObject({
    points: { ...due, [ann.id]: due[ann.id] + 20 },
    teamStar: true,
    goldStar: false,
  });
  party.tv.do("end");
  expect(ann.seen("game-over").favourite).toMatchObject({ phonetic, authorId: ann.id });
  expect(ann.seen("game-over").standings.find(({ playerId }) => playerId === ann.id).award.title).toBe(
    "Crowd’s favourite",
  );
});

test("a homophone is right", () => {
  expect([judgeReading({ word: "pear" }, "Pair").correct, judgeReading({ word: "pear" }, "peer").correct]).toEqual([
    true,
    false,
  ]);
});

test("it needs two players, and with one reader an author who is got has 30", () => {
  expect(new Party({ levels: ["teen"], settings: { gameType: "spell-it-wrong" } }).tv.do("start").message).toMatch(
    /another player/,
  );
  const party = partyOf(["teen", "teen"]);
  waitForStage(party, "read");
  party.solve(readersOf(party)[0]);
  expect(party.tv.challenge.creation.authorPoints).toBe(30);
});

test("a guess that is sent again is not taken for the next creation", () => {
  const party = partyOf(["teen", "teen", "teen"]);
  waitForStage(party, "read");
  const { roundId, wordNumber } = party.tv.challenge;
  waitForStage(party, "reveal");
  waitForStage(party, "read");
  const [reader] = readersOf(party);
  expect([reader.answer("rhythm", roundId, wordNumber).reason, reader.challenge.finished]).toEqual([
    "stale-word",
    false,
  ]);
});

test.each([
  [10, "write"],
  [50, "read"],
])("with %i players a round shows eight, and the rest go first in the next, which begins with %s", (count, stage) => {
  const party = partyOf(Array(count).fill("middle"));
  const authorsShown = () => {
    waitForStage(party, "results");
    return party.tv.results.creations.map(({ authorId }) => authorId);
  };
  const first = authorsShown();
  expect([first.length, party.tv.results.waitingCount]).toEqual([8, count - 8]);
  expect(new Set(Object.values(party.tv.results.points))).toEqual(new Set([10]));
  party.moveOn();
  expect(stageOf(party)).toBe(stage);
  expect(
    authorsShown()
      .slice(0, count - 8)
      .filter((id) => first.includes(id)),
  ).toEqual([]);
});

test("what players wrote is shown before what the clock wrote for the idle", () => {
  const party = partyOf(Array(20).fill("middle"));
  const writers = party.phones.slice(0, 8);
  for (const phone of writers) party.solve(phone);
  waitForStage(party, "results");
  expect(new Set(party.tv.results.creations.map(({ authorId }) => authorId))).toEqual(
    new Set(writers.map(({ id }) => id)),
  );
});

test("with no clock, a host moves past an idle player a stage at a time, and nothing that was made is lost", () => {
  const party = partyOf(["teen", "teen", "teen"], { settings: { gameType: "spell-it-wrong", roundSeconds: null } });
  const moveOn = () => party.tv.do("skip", { roundId: party.tv.challenge.roundId, stageOnly: true });
  const written = party.phones.slice(0, 2).map((phone) => party.solve(phone) && phone.challenge.written);
  party.tv.do("pause");
  moveOn();
  expect([stageOf(party), party.tv.room.paused]).toEqual(["read", true]);
  while (party.phase === "round") moveOn();
  expect(party.tv.results.creations.map(({ phonetic }) => phonetic)).toEqual(expect.arrayContaining(written));
});

test("a child who is not reading yet has a picture to write for, and pictures to guess from", () => {
  const party = new Party({ levels: ["teen"], settings: { gameType: "spell-it-wrong" } });
  const tot = party.addPhone("Tot", "middle", { aids: ["notReading"] });
  party.start();
  expect(tot.challenge.picture).toEqual(expect.any(String));
  while (stageOf(party) !== "read" || tot.challenge.isAuthor) party.ringAlarm();
  expect(tot.challenge.choices.filter(({ picture }) => picture)).toHaveLength(4);
});

test("an author who leaves is still shown, one who is removed is passed over, and a late joiner reads and votes", () => {
  const party = partyOf(["teen", "teen", "teen"]);
  waitForStage(party, "read");
  const [author, [gone]] = [authorOf(party), readersOf(party)];
  const late = party.addPhone("Late", "teen");
  author.do("leave");
  party.tv.do("kick", { playerId: gone.id });
  expect(party.solve(late).correct).toBe(true);
  waitForStage(party, "vote");
  expect([late.challenge.candidates.length, party.solve(late).correct]).toEqual([2, true]);
  expect(party.tv.challenge.creations.map(({ authorId }) => authorId)).not.toContain(gone.id);
});

test("a host's choice of rounds stands in for its two", () => {
  const { tv } = new Party();
  const roundsWith = (settings) => tv.do("configure", { settings }) ?? tv.room.totalQuestions;
  const changes = [
    { gameType: "spell-it-wrong" },
    { gameType: "ghotidle" },
    { totalQuestions: 5 },
    { gameType: "spell-it-wrong" },
  ];
  expect(changes.map(roundsWith)).toEqual([2, 5, 5, 5]);
});

test("the preview's bots write, read and vote", () => {
  const party = partyOf(["teen"], { preview: true });
  waitForStage(party, "results");
  const { creations } = party.tv.results;
  expect([
    creations.flatMap(({ guesses }) => guesses).length,
    creations.reduce((sum, { votes }) => sum + votes, 0),
  ]).toEqual([4, 2]);
});

test("what was built is kept when the host moves on, with its gaps filled", () => {
  const party = partyOf(["teen", "teen"]);
  const [ann, bob] = party.phones;
  const whole = party.answerFor(ann);
  const [first, ...rest] = party.answerFor(bob).split("-");
  ann.inRound("draft", { answer: whole, wordNumber: 1 });
  bob.inRound("draft", { answer: [first, ...rest.map(() => "")].join("-"), wordNumber: 1 });
  party.tv.inRound("skip", { stageOnly: true, wordNumber: 1 });
  waitForStage(party, "vote");
  const builtBy = ({ id }) => party.tv.challenge.creations.find(({ authorId }) => authorId === id).id;
  expect([builtBy(ann).split("_")[0], builtBy(bob).split("-")[0]]).toEqual([whole, first]);
});

test("a late Move on or Pass does nothing to the next stage", () => {
  const party = partyOf(["teen", "teen"]);
  waitForStage(party, "read");
  expect(party.tv.inRound("skip", { stageOnly: true, wordNumber: 1 }).code).toBe("stale-round");
  expect(readersOf(party)[0].inRound("pass", { wordNumber: 1 }).code).toBe("stale-round");
  expect(party.tv.challenge).toMatchObject({ stage: "read", wordNumber: 2 });
});

test("the podium names one favourite, and keeps every creation to send", () => {
  const party = partyOf(["teen", "teen", "teen"]);
  const [ann, bob, cy] = party.phones;
  for (const votes of [
    [
      [cy, bob],
      [bob, ann],
    ],
    [[cy, ann]],
  ]) {
    waitForStage(party, "vote");
    for (const [voter, author] of votes) voter.answer(author.id);
    party.moveOn();
  }
  const { standings, favourite, creations } = party.tv.seen("game-over");
  expect(favourite.authorId).toBe(ann.id);
  expect(standings.filter(({ award }) => award?.title === "Crowd’s favourite")).toMatchObject([{ name: "Ann" }]);
  expect(creations).toHaveLength(6);
});
