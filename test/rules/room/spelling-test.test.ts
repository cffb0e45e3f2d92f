import { describe, expect, test } from "vitest";
import { Party } from "./party.ts";
import { HOST_KEY, MINUTE, SECOND } from "./world.ts";

const WORDS = ["because", "friend", "people", "school", "water", "little", "answer", "question", "island", "knight"];
const TEST = { gameType: "spelling-test", resultsSeconds: null };
const SPELLING_LIST = { spellingList: true, resultsSeconds: null };

function classOf(settings = {}, words = WORDS.slice(0, 3), levels = ["middle", "middle"]) {
  return new Party({ pack: { middle: words }, settings: { ...TEST, ...settings }, levels });
}

/** Each pupil's outcomes, in the order in which the words were asked. */
function outcomesIn({ marked }) {
  const rows = {};
  for (const { name, mark } of marked.flatMap(({ marks }) => marks)) rows[name] = [...(rows[name] ?? []), mark.outcome];
  return rows;
}

function framesTo(party, devices) {
  const frames = [];
  party.onEvent = ({ deliveries, reply, socket }) => {
    frames.push(...deliveries.filter(({ socket }) => devices.includes(socket.device)).flatMap(({ frames }) => frames));
    if (reply && devices.includes(socket.device)) frames.push(JSON.stringify(reply));
  };
  return frames;
}

test("ten pasted words and four Easy pupils make ten words and a report, and so do 45, past any setting", () => {
  for (const words of [WORDS, Array.from({ length: 45 }, (_, at) => `word${"abcde"[at % 5]}${"fghijklmn"[at % 9]}`)]) {
    const party = classOf({ totalQuestions: 2 }, words, Array(4).fill("young"));
    expect(party.tv.room.totalQuestions).toBe(words.length);
    const asked = party.skipThroughGame().map(({ answers }) => answers[0].answer);
    expect(asked.toSorted()).toEqual(words.toSorted());
    expect(party.marked.map(({ word }) => word.word)).toEqual(asked);
    expect(party.tv.seen("game-over").reportId).toBe(party.marked[0].report.id);
  }
});

test("a shipped pack gives as many words as the setting asks for", () => {
  expect(new Party({ settings: { ...TEST, totalQuestions: 7 } }).skipThroughGame()).toHaveLength(7);
});

test("only the key is told the word: no pupil, promoted pupil or TV, promoted or not", () => {
  const party = classOf({}, ["knight: The knight rode out"], ["middle", "middle", "teen"]);
  const [ann, bob, cy] = party.phones;
  const [tv, promotedTv] = [party.addTv(), party.addTv()];
  const teacher = party.addPhone("Miss", "teen", { hostKey: HOST_KEY });
  const frames = framesTo(party, [ann, bob, cy, tv, promotedTv]);
  party.start();
  for (const holder of [party.tv, teacher]) expect(holder.seen("dictation")).toMatchObject({ word: "knight" });
  expect(ann.challenge).toMatchObject({ hint: "The ___ rode out", triesLeft: 1 });
  party.solve(ann);

  for (const holder of [party.tv, teacher]) holder.close();
  teacher.connect();
  teacher.do("make-host", { playerId: bob.id });
  teacher.do("make-host", { tvId: promotedTv.seen("joined").tvId });
  for (const device of [ann, bob, cy, tv, promotedTv]) device.connect();
  expect(bob.inRound("ask-help").code).toBe("not-in-this-game");
  expect(frames.join()).not.toMatch(/knight|"K"|dictation|tiles":\[/i);

  teacher.do("skip", { roundId: ann.challenge.roundId });
  expect(tv.results.answers[0].answer).toBe("knight");
});

test("no sentence spells out another word of the list, and the teacher has it whole", () => {
  const party = classOf({}, ["knight: The knight left the island", "island: Knights live on the island"]);
  const [ann] = party.phones;
  const frames = framesTo(party, [ann, party.addTv()]);
  party.start();
  const { word, hint } = party.tv.seen("dictation");
  const [later, sentence, shown, laterShown] = {
    knight: ["island", "The ___ left the island", "The ___ left the …", "… live on the ___"],
    island: ["knight", "Knights live on the ___", "… live on the ___", "The ___ left the …"],
  }[word];
  expect([hint, ann.challenge.hint]).toEqual([sentence, shown]);
  party.tv.do("skip", { roundId: ann.challenge.roundId });
  expect(frames.join().toLowerCase()).not.toContain(later);
  party.tv.do("next", { roundId: ann.results.roundId });
  expect(ann.challenge.hint).toBe(laterShown);
});

test("from a shipped pack, no word is asked that an earlier hint spelt out", () => {
  const party = new Party({ settings: { ...TEST, totalQuestions: 20, tier: "young" } });
  for (let games = 0; games < 5; games++) {
    const asked = party.skipThroughGame().map(({ answers }) => answers[0]);
    expect(asked).toHaveLength(20);
    for (const [at, { answer }] of asked.entries())
      for (const { hint } of asked.slice(0, at)) expect(hint).not.toMatch(new RegExp(`\\b${answer}\\b`, "i"));
  }
});

test("a pupil has the tries that the teacher allows, and neither a repeat nor a blank costs one", () => {
  const party = classOf({ tries: 2 }, ["café"], ["middle", "middle", "middle"]).start();
  const [ann, bob, cy] = party.phones;
  expect(ann.answer(" ").reason).toBe("empty");
  for (const _ of [1, 2]) expect(ann.answer("cafe")).toMatchObject({ reason: "wrong", triesLeft: 1 });
  expect(ann.answer("CAFÉ").correct).toBe(true);
  bob.answer("kafe");
  expect(bob.answer(`caf\u202ee ${"e".repeat(100)}`).triesLeft).toBe(0);
  expect(bob.answer("café")).toMatchObject({ correct: false, reason: "finished" });
  cy.inRound("pass");
  expect(party.marked[0].marks.map(({ mark }) => mark)).toEqual([
    { outcome: "right-later", typed: ["cafe"] },
    { outcome: "wrong", typed: ["kafe", `cafe ${"e".repeat(55)}`] },
    { outcome: "wrong" },
  ]);
  expect(party.tv.do("end")).toBeUndefined();
  expect(party.tv.do("configure", { settings: { tries: 1 } })).toBeUndefined();
});

test("nobody is ranked, whatever teams, aids, bonus words and reactions are set to", () => {
  const party = classOf({ teams: 2 }, ["water", "friend"]);
  const [ann, bob] = party.phones;
  bob.do("set-aids", { aids: ["notReading"] });
  const onTv = party.addPhone("Elf", "young", { onTv: true, aids: ["notReading"] });
  const { gameCount } = party.tv.seen("history");
  party.start();
  expect(bob.challenge).not.toHaveProperty("guide");
  expect(onTv.challenge).toBeUndefined();
  const word = party.answerFor(ann);
  expect(party.solve(ann)).toEqual({ type: "answer-submitted", id: "a", correct: true });
  expect(ann.inRound("bonus-word", { word: "red" }).code).toBe("not-in-this-game");
  expect(ann.do("react", { reaction: "laugh" }).code).toBe("reactions-off");
  expect(party.tv.seen("progress")).toMatchObject({ answered: 1, total: 2 });
  expect(party.tv.seen("progress").players).toEqual([{ playerId: ann.id }]);
  bob.answer("oops");
  expect(party.tv.seen("progress").players).toEqual([{ playerId: ann.id }, { playerId: bob.id }]);
  expect([ann, bob, party.tv].map(({ results }) => results.own)).toEqual([
    { outcome: "right-first-time" },
    { outcome: "wrong", typed: ["oops"] },
    undefined,
  ]);
  expect(party.tv.results).toMatchObject({ placements: [], teamStar: false });
  party.tv.do("end");
  expect(party.tv.room.teams).toBeUndefined();
  expect(party.tv.seen("history")).toMatchObject({ gameCount, stars: 0 });
  expect([ann, bob].map((pupil) => pupil.seen("game-over"))).toMatchObject([
    { standings: [], own: { right: 1, toPractise: [] } },
    { standings: [], own: { right: 0, toPractise: [word] } },
  ]);
  expect(Object.keys(outcomesIn(party))).toEqual(["Ann", "Bob"]);
});

test("it is none of a night's games, and in the preview the visitor sits it with the robots", () => {
  expect(new Party({ settings: { gameType: "game-night" } }).tv.room.plan).not.toContain("spelling-test");
  const party = new Party({ preview: true, levels: [], settings: TEST });
  const visitor = party.addPhone("You", "middle", { hostKey: HOST_KEY });
  party.start();
  expect([visitor.seen("dictation"), party.tv.seen("dictation").word]).toEqual([undefined, party.answerFor(visitor)]);
  party.solve(visitor);
  party.wait(2 * SECOND);
  expect(party.phase).toBe("results");
});

test("it can't start without a pupil or a teacher, and stops while the teacher's device is away", () => {
  const alone = classOf({}, WORDS, []);
  expect(alone.addPhone("Miss", "teen", { hostKey: HOST_KEY }).do("start").code).toBe("no-players");

  const party = classOf({ resultsSeconds: 3 }).start();
  for (const pupil of party.phones) party.solve(pupil);
  party.tv.goSilent();
  party.wait(10 * MINUTE);
  expect(party.phones[0].room).toMatchObject({ paused: true, awaitsTeacher: true });
  party.phones[0].do("resume");
  party.wait(10 * MINUTE);
  expect(party.marked).toHaveLength(1);
  party.tv.connect();
  expect(party.tv.room.paused).toBe(false);
  expect(party.tv.seen("dictation").roundId).toBe(party.phones[0].challenge.roundId);

  party.tv.do("end");
  party.tv.do("make-host", { playerId: party.phones[0].id });
  party.tv.close();
  expect(party.phones[0].do("start").code).toBe("no-teacher");
});

describe.each([
  ["a spelling test", TEST],
  ["a spelling list", { ...SPELLING_LIST, gameType: "word-scramble" }],
])("the report of %s", (_, settings) => {
  test("blames nobody for a device that is off, a late arrival, or a game that ends as a word appears", () => {
    const party = classOf(settings, WORDS.slice(0, 4), ["middle", "middle", "middle"]);
    const [ann, bob, cy] = party.phones;
    cy.close();
    party.start();
    party.solve(ann);
    party.solve(bob);
    bob.goSilent();
    party.moveOn();
    party.solve(ann);
    party.wait(10 * SECOND);
    const late = party.addPhone("Late");
    party.moveOn();
    party.solve(late);
    party.wait(MINUTE);
    party.moveOn();
    party.tv.do("end");
    expect(outcomesIn(party)).toEqual({
      Ann: ["right-first-time", "right-first-time", "wrong", "not-asked"],
      Bob: ["right-first-time", "absent", "absent", "not-asked"],
      Cy: ["absent", "absent", "absent", "not-asked"],
      Late: ["absent", "right-first-time", "not-asked"],
    });
  });

  test("blames nobody for a word that the server was down for, or that the teacher skipped unanswered", () => {
    const party = classOf(settings).start();
    party.moveOn();
    party.restart(2 * MINUTE);
    for (const device of [...party.phones, party.tv]) device.connect();
    expect(outcomesIn(party)).toEqual({ Ann: ["not-asked", "absent"], Bob: ["not-asked", "absent"] });
  });

  test("has one row for a pupil who leaves and rejoins under her name", () => {
    const party = classOf(settings).start();
    const [ann, bob] = party.phones;
    party.solve(ann);
    ann.do("leave");
    party.moveOn();
    party.solve(bob);
    ann.connect();
    party.moveOn();
    party.solve(ann);
    party.moveOn();
    expect(
      party.marked.map(({ marks }) => marks.filter(({ name }) => name === "Ann").map(({ mark }) => mark.outcome)),
    ).toEqual([["right-first-time"], [], ["right-first-time"]]);
  });

  test("leaves out a teacher who hosts from her phone, and no round waits for her", () => {
    const party = classOf({ ...settings, hostPlays: false }, ["water"]);
    const teacher = party.addPhone("Miss", "teen", { hostKey: HOST_KEY });
    party.start(teacher);
    expect(teacher.seen("player-challenge")).toBeUndefined();
    expect(teacher.seen("progress").total).toBe(2);
    for (const pupil of party.phones) party.solve(pupil);
    expect(party.phase).toBe("results");
    party.moveOn();
    expect(Object.keys(outcomesIn(party))).toEqual(["Ann", "Bob"]);
    expect(party.tv.seen("game-over").standings.map(({ name }) => name)).not.toContain("Miss");
  });
});

test("a pupil who sends nothing is absent only if away for most of the word", () => {
  const party = classOf({}, ["water"], ["middle", "middle", "middle"]).start();
  const [reloads, dropsOut, comesBackLate] = party.phones;
  comesBackLate.close();
  party.wait(20 * SECOND);
  reloads.close();
  party.wait(2 * SECOND);
  reloads.connect();
  party.wait(18 * SECOND);
  dropsOut.close();
  comesBackLate.connect();
  party.wait(20 * SECOND);
  expect(outcomesIn(party)).toEqual({ Ann: ["wrong"], Bob: ["wrong"], Cy: ["absent"] });
});

test("what was typed is handed in when the time runs out, and typing writes nothing", () => {
  const party = classOf({}, ["water"], ["middle", "middle", "middle"]).start();
  const [ann, bob, cy] = party.phones;
  const saves = party.saves;
  for (const answer of ["w", "wat", "water"]) ann.inRound("draft", { answer });
  bob.inRound("draft", { answer: "wotter" });
  cy.inRound("draft", { answer: "water" });
  expect(party.saves).toBe(saves);
  cy.close();
  party.wait(MINUTE);
  expect(party.marked[0].marks.map(({ mark }) => mark)).toEqual([
    { outcome: "right-first-time" },
    { outcome: "wrong", typed: ["wotter"] },
    { outcome: "right-first-time" },
  ]);
});

test("a word that is skipped before anyone has answered is not asked, whatever was half typed", () => {
  const party = classOf({}, ["water"]).start();
  party.phones[0].inRound("draft", { answer: "wa" });
  party.skip();
  expect(outcomesIn(party)).toEqual({ Ann: ["not-asked"], Bob: ["not-asked"] });
});

describe("a spelling list", () => {
  test("marks forty wrong tries as right later, and a word with growing hints as helped", () => {
    const party = classOf({ ...SPELLING_LIST, gameType: "word-scramble", growingHints: true }, ["knight"]).start();
    const [ann, bob] = party.phones;
    const saves = party.saves;
    for (let tries = 0; tries < 40; tries++) ann.answer(`nite${tries}`);
    expect(party.saves - saves).toBe(5);
    party.solve(ann);
    party.wait(30 * SECOND);
    party.solve(bob);
    expect(party.marked[0].marks.map(({ mark }) => mark)).toEqual([
      { outcome: "right-later", typed: ["nite0", "nite1", "nite2", "nite3", "nite4"] },
      { outcome: "helped" },
    ]);
  });

  test("drops from the standings a player who opens the host link in mid-game, and waits for her no more", () => {
    const party = classOf({ ...SPELLING_LIST, gameType: "word-scramble", hostPlays: false, teams: 2 }).start();
    const [ann, bob] = party.phones;
    bob.connect({ hostKey: HOST_KEY });
    party.solve(ann);
    expect(party.phase).toBe("results");
    party.tv.do("end");
    expect(party.tv.seen("game-over").standings.map(({ name }) => name)).toEqual(["Ann"]);
    expect(outcomesIn(party)).toEqual({ Ann: ["right-first-time"] });
  });

  test("in a night reports only the list's own rounds", () => {
    const party = classOf({ ...SPELLING_LIST, gameType: "game-night" }, WORDS);
    party.skipThroughGame();
    const words = party.marked.map(({ word }) => word.word);
    expect(words).toHaveLength(2);
    expect(words.filter((word) => !WORDS.includes(word))).toEqual([]);
  });

  test("left on in another game takes no picture word away, and files nothing", () => {
    const party = classOf({ ...SPELLING_LIST, gameType: "nag-a-ram" });
    party.phones[0].do("set-aids", { aids: ["notReading"] });
    party.start();
    expect(party.phones[0].challenge.pictureWord).toBe(true);
    party.tv.do("end");
    expect(party.marked).toEqual([]);
  });
});

test.each([
  ["a lot", "alot"],
  ["co-ordinate", "coordinate"],
  ["cannot", "can not"],
])("%s is not spelt by %s, which is recorded, and the reveal shows any gap", (word, typed) => {
  const party = classOf({}, [word], ["middle"]).start();
  expect(party.phones[0].answer(typed).correct).toBe(false);
  expect(party.marked[0].marks[0].mark).toEqual({ outcome: "wrong", typed: [typed] });
  expect(party.tv.results.answers[0].tiles.join("")).toBe(word.toUpperCase());
});

test("a sentence is said as it was written", () => {
  const party = classOf({}, ["run: She runs while I can hear my heart"]).start();
  expect(party.tv.seen("dictation").sentence).toBe("She runs while I can hear my heart");
  expect(party.phones[0].challenge.hint).toBe("She ___ while I can hear my heart");
});
