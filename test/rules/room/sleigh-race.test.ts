import { expect, test } from "vitest";
import { Party } from "./party.ts";
import { MINUTE, SECOND } from "./world.ts";

const settings = { gameType: "sleigh-race" };
const paceOf = (party, phone) => party.room.seats.find(({ id }) => id === phone.id).pace.value;

/** Each phone solves a word every so many seconds, until it is home. */
function race(party, secondsByPhone) {
  const verdicts = party.phones.map(() => []);
  for (let second = 1; party.phase === "round"; second++) {
    party.wait(SECOND);
    for (const [index, every] of secondsByPhone.entries()) {
      const phone = party.phones[index];
      if (party.phase === "round" && second % every === 0 && !phone.challenge.finished)
        verdicts[index].push(party.solve(phone));
    }
  }
  return verdicts;
}

/** In the first scored round, after a warm-up at these speeds. */
function warmedUp(secondsByPhone = [4, 12], options = {}) {
  const party = new Party({
    levels: ["teen", "young", "middle"].slice(0, secondsByPhone.length),
    settings,
    ...options,
  }).start();
  race(party, secondsByPhone);
  party.moveOn();
  return party;
}

test("an unscored warm-up comes first, and not again while everyone has a pace", () => {
  const party = new Party({ levels: ["teen", "young"], settings }).start();
  const [ann] = party.phones;
  expect(ann.challenge).toMatchObject({
    warmUp: true,
    questionNumber: 0,
    totalQuestions: 5,
    wordNumber: 1,
    distance: 0,
  });
  expect(race(party, [4, 12])[0].at(-1)).toEqual({
    type: "answer-submitted",
    id: "a",
    correct: true,
    wordNumber: 5,
    distance: 1,
  });
  expect([ann.results.teamStar, ann.results.placements, party.tv.room.stars, party.viewOf(ann).score]).toEqual([
    false,
    [],
    0,
    0,
  ]);
  party.moveOn();
  expect(ann.challenge).toMatchObject({ questionNumber: 1, durationMs: MINUTE });
  party.tv.do("end");
  party.restart();
  for (const device of [party.tv, ...party.phones]) device.connect();
  expect(party.start().tv.challenge.questionNumber).toBe(1);
  party.tv.do("end");
  party.addPhone("New");
  expect(party.start().tv.challenge.warmUp).toBe(true);
});

test("the quick get more and longer words, and the line pays 30, 20, then 10", () => {
  const party = warmedUp([3, 12, 8]);
  const [ann, bob] = party.phones;
  const loose = ({ challenge }) => challenge.tiles.length - challenge.fixedCount;
  const runs = party.phones.map(({ challenge }) => challenge.runLength);
  expect([runs[0] > runs[1], loose(ann) > loose(bob)]).toEqual([true, true]);
  const verdicts = race(party, [4, 2, 5]);
  expect(verdicts.map(({ length }) => length)).toEqual(runs);
  expect(
    verdicts
      .flat()
      .filter(({ place }) => place)
      .map(({ points }) => points),
  ).toEqual([10, 30, 20]);
  expect(party.tv.seen("progress").players.map(({ distance }) => distance)).toEqual([1, 1, 1]);
  expect(ann.results.goldStar).toBe(true);
  expect(ann.results.answers.map(({ personalBest }) => personalBest)).toEqual([undefined, true, true]);
  expect(ann.results.answers.filter(({ quickest }) => quickest)).toHaveLength(1);
});

test("an answer sent again gets its first verdict, and is never judged against the next word", () => {
  const party = warmedUp();
  const [ann, bob] = party.phones;
  const sent = [party.answerFor(ann), ann.challenge.roundId, 1];
  const verdict = ann.answer(...sent);
  expect(bob.seen("progress").ahead).toEqual({ playerId: ann.id, distance: verdict.distance });
  const { room } = party;
  expect(ann.answer(...sent)).toEqual(verdict);
  for (const wordNumber of [1, 3])
    expect(ann.answer(party.answerFor(ann), sent[1], wordNumber).reason).toBe("stale-word");
  expect(party.room).toBe(room);
  party.moveOn();
  expect(ann.answer(...sent)).toEqual(verdict);
});

test("letters fall for a player who is stuck, who may then swap the word and gains nothing by it", () => {
  const party = warmedUp();
  const [ann] = party.phones;
  const [first, word] = [ann.challenge, party.answerFor(ann)];
  expect(ann.inRound("swap-word", { wordNumber: 1 }).code).toBe("too-soon");
  party.wait(40 * SECOND);
  expect(ann.challenge).toMatchObject({ canSwap: true, wordNumber: 1 });
  expect(ann.challenge.fixedCount).toBeGreaterThan(first.fixedCount);
  expect(ann.challenge.scrambled).not.toBe(word.toUpperCase());
  ann.inRound("swap-word", { wordNumber: 1 });
  expect(ann.inRound("swap-word", { wordNumber: 1 }).code).toBe("stale-word");
  expect(ann.challenge).toMatchObject({ canSwap: false, wordNumber: 2, distance: 0, solvedCount: 0 });
  expect(party.answerFor(ann)).not.toBe(word);
});

test.each([
  ["a pause", (party) => [party.tv.do("pause"), party.wait(MINUTE), party.tv.do("resume")]],
  ["a new socket", (_, ann) => ann.connect()],
  ["a silence", (party, ann) => [ann.goSilent(), party.wait(16 * SECOND), ann.pingAgain()]],
  ["walking away", (party) => party.wait(45 * SECOND)],
])("%s teaches the pace nothing", (_, disturb) => {
  const party = warmedUp();
  const [ann] = party.phones;
  const before = paceOf(party, ann);
  party.wait(SECOND);
  disturb(party, ann);
  party.wait(SECOND);
  expect(party.solve(ann).correct).toBe(true);
  party.moveOn();
  expect(paceOf(party, ann)).toEqual(before);
  party.wait(SECOND);
  party.solve(ann);
  party.skip();
  expect(paceOf(party, ann).ms).toBeLessThan(before.ms);
});

test("a late joiner gets a lane of their own, and no second warm-up holds the game up", () => {
  const party = warmedUp();
  party.wait(10 * SECOND);
  const late = party.addPhone("Late");
  expect(late.challenge).toMatchObject({
    questionNumber: 1,
    wordNumber: 1,
    endsAt: party.tv.challenge.endsAt,
    canSwap: false,
  });
  party.moveOn();
  expect(late.challenge.questionNumber).toBe(2);
});

test("a short pack goes round again only once all of it has been seen", () => {
  const party = new Party({ levels: ["teen"], pack: { young: ["cat", "frog"], teen: ["elephant"] }, settings }).start();
  const [ann] = party.phones;
  const words = [];
  while (words.length < 5) words.push(party.answerFor(ann)) && party.solve(ann);
  expect([party.tv.room.totalQuestions, words.slice(0, 3).sort()]).toEqual([5, ["cat", "elephant", "frog"]]);
  expect(words.filter((word, index) => word === words[index + 1])).toEqual([]);
});

test("a child who is not reading yet gets only pictures, with a guide that the TV is not sent", () => {
  const party = new Party({ levels: [], settings: { ...settings, hints: false } });
  const tot = party.addPhone("Tot", "teen", { aids: ["notReading"] });
  for (party.start(); party.phase === "round"; tot.answer(tot.challenge.guide.join(""))) {
    expect(tot.challenge.picture).toBeTruthy();
    expect(JSON.stringify([party.tv.challenge, party.tv.seen("progress")])).not.toMatch(/guide|tiles/);
  }
  expect(tot.results.answers).toMatchObject([{ distance: 1 }]);
});

test("the preview's bots race, and a seat on the TV can", () => {
  const party = new Party({ preview: true, levels: [], settings });
  const tim = party.addPhone("Tim", "young", { onTv: true });
  party.start();
  expect(party.solve(tim).correct).toBe(true);
  party.wait(45 * SECOND);
  expect(party.tv.seen("progress").players.map(({ solved }) => solved)).toEqual([true, true, false]);
});
