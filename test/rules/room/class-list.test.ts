import { describe, expect, test } from "vitest";
import { hashSecret } from "../../../src/secrets.ts";
import { Party } from "./party.ts";
import { DAY, HOST_KEY, SECOND } from "./world.ts";

function classOf(names, settings = {}) {
  const party = new Party({ levels: [], settings });
  const { pupils } = party.asTeacher("addPupils", { names });
  const seat = ({ card }, greeting = {}) => party.addPhone(undefined, undefined, { card, ...greeting });
  const addList = (word, language = "en") =>
    party.asTeacher("addList", { name: word, language, words: [{ word, hint: "", tier: "middle" }] }, true).id;
  const setHomework = (...list) => party.asTeacher("openHomework", addList(...list)).homeworkUrl;
  return { party, pupils, seat, addList, setHomework };
}

/** Does a whole homework, and gives the words that came back from earlier weeks. Each of `missed` is got wrong once. */
function doHomework(party, link, { card }, missed = []) {
  const reviewed = new Set();
  let { pupil } = party.homework(link, { type: "begin", pupil: { card } });
  for (let left = 20; pupil.task && left > 0; left--) {
    const { word, isReview, isBack } = pupil.task;
    if (isReview) reviewed.add(word);
    const answer = missed.includes(word) && !isBack ? "zzz" : word;
    ({ pupil } = party.homework(link, { type: "answer", pupil: { card }, step: pupil.step, answer }));
  }
  expect(pupil.task).toBeUndefined();
  return [...reviewed];
}

/** Days pass with nobody connected. */
function daysLater(party, count) {
  party.restart(count * DAY);
  party.tv.connect();
}

function failTest(party, phone) {
  party.start();
  phone.answer("zzz");
  party.tv.do("end");
}

test("pupils who are sent again under one request id are added once, and keep their cards", () => {
  const { party } = classOf(["Sam"]);
  const add = (names, requestId) => party.asTeacher("addPupils", { names, requestId }).pupils;
  const first = add(["Sam", "Sam", "Ada"], "one");
  expect(first.map(({ name }) => name).sort()).toEqual(["Ada", "Sam", "Sam", "Sam"]);
  expect(add(["Sam", "Sam", "Ada"], "one")).toEqual(first);
  expect(add(["Ben", "Sam", "Sam", "Ada"], "one")).toHaveLength(5);
  expect(add(["Ada"], "two")).toHaveLength(6);
});

describe("a missed word", () => {
  test("is still to be learnt if its homework was done long after its test", () => {
    const { party, pupils, seat, setHomework } = classOf(["Ann"], { gameType: "spelling-test" });
    const link = setHomework("because");
    daysLater(party, 4);
    failTest(party, seat(pupils[0]));
    daysLater(party, 14);
    doHomework(party, link, pupils[0], ["because"]);
    expect(party.asTeacher("pupilPage", pupils[0].id).toLearn).toEqual(["because"]);
  });

  test("is learnt through homework that was set before its test", () => {
    const { party, pupils, seat, addList, setHomework } = classOf(["Ann"], { gameType: "spelling-test" });
    const links = ["water", "house", "table", "green", "light", "plant"].map((word) => setHomework(word));
    addList("because");
    failTest(party, seat(pupils[0]));
    for (const link of links) {
      daysLater(party, 7);
      doHomework(party, link, pupils[0]);
    }
    expect(party.asTeacher("pupilPage", pupils[0].id).toLearn).toEqual([]);
  });

  test("comes back in a list of another form of its language, and of no other language", () => {
    const { party, pupils, setHomework } = classOf(["Ann"]);
    doHomework(party, setHomework("because"), pupils[0], ["because"]);
    daysLater(party, 7);
    expect(doHomework(party, setHomework("agua", "es"), pupils[0])).toEqual([]);
    expect(doHomework(party, setHomework("water", "en-GB"), pupils[0])).toEqual(["because"]);
  });
});

test("a card's new seat has the language and aids that its greeting asks for", () => {
  const { party, pupils, seat } = classOf(["Ann", "Bob"]);
  const ann = seat(pupils[0], { language: "es", aids: ["largePrint"] });
  expect(party.viewOf(ann)).toMatchObject({ language: "es", aids: ["largePrint"] });
  expect(seat(pupils[1], { language: "xx" }).refusal.code).toBe("unknown-language");
});

test("an erased pupil leaves nothing that they wrote, in a night that also had a report", () => {
  const settings = { gameType: "game-night", nightGames: ["word-scramble", "stands-for"], spellingList: true };
  const { party, pupils, seat } = classOf(["Ann", "Bob", "Cy"], { ...settings, pickedWordsOnly: false });
  const [ann] = pupils.map((pupil) => seat(pupil));
  for (party.start(); party.tv.challenge.gameType !== "stands-for"; ) party.moveOn();
  const entry = ann.challenge.letters.map((letter) => `${letter}ozann`).join(" ");
  ann.answer(entry);
  party.wait(60 * SECOND);
  party.tv.do("end");
  expect(JSON.stringify(party.room)).toContain(entry);
  party.asTeacher("erasePupils", [pupils[0].id]);
  expect(JSON.stringify(party.room)).not.toContain(entry);
});

test("a replaced key's rights do not come back with a seat that had left the game", () => {
  const party = new Party({ pack: { middle: ["water", "house"] } });
  party.asTeacher("openHomework", party.room.list.id);
  const holder = party.addPhone("Eve", "teen", { hostKey: HOST_KEY });
  party.start();
  holder.do("leave");
  party.asTeacher("replaceKey", hashSecret("SECRET-the-new-key-of-this-room"));
  party.addPhone("Eve", "teen", { reclaim: true });
  holder.connect({ hostKey: undefined });
  expect(holder.do("pause")?.code).toBe("not-host");
});

function win(party, phone) {
  party.start().solve(phone);
  party.tv.do("end");
}

describe("a pupil who is known by a typed name", () => {
  function afterZedWins() {
    const party = new Party({ pack: { middle: ["water", "house"] }, settings: { spellingList: true } });
    const zed = party.addPhone("Zed");
    win(party, zed);
    const { id } = party.asTeacher("reports").reports[0].pupils.find(({ name }) => name === "Zed");
    party.tv.do("configure", { settings: { spellingList: false } });
    return { party, zed, erase: () => party.asTeacher("erasePupils", [id]) };
  }

  test.each([
    ["the report's game", () => {}],
    ["a party game", ({ party, zed }) => win(party, zed)],
    ["a removal", ({ party, zed }) => party.tv.do("kick", { playerId: zed.id })],
    ["the next game has begun without them", ({ party, zed }) => [zed.do("leave"), party.start()]],
  ])("leaves nothing in the room when erased after %s", (_, happen) => {
    const all = afterZedWins();
    happen(all);
    expect(all.erase()).toBeUndefined();
    expect(JSON.stringify(all.party.room)).not.toMatch(/"zed"/i);
  });

  test("is not erased from a game that they are playing, and takes nobody else's wins with them", () => {
    const { party, erase } = afterZedWins();
    party.start().solve(party.phones[0]);
    expect(erase()?.code).toBe("game-running");
    party.tv.do("end");
    erase();
    expect(party.tv.seen("history")).toMatchObject({
      wins: [{ name: "Ann", wins: 1 }],
      games: [{ winners: ["Ann"] }, { winners: [] }],
    });
  });
});

describe("a pupil's new name", () => {
  test.each([
    ["on the podium", () => {}],
    ["after they have left", ({ zed }) => zed.do("leave")],
    ["after they were removed", ({ party, zed }) => party.tv.do("kick", { playerId: zed.id })],
    ["in a later game that they left", ({ party, zed }) => [party.start(), zed.do("leave")]],
    ["in a later game without them", ({ party, zed }) => [zed.do("leave"), party.start()]],
  ])("replaces the old one everywhere, %s", (_, happen) => {
    const { party, pupils, seat } = classOf(["Zed", "Bob"]);
    const [zed] = pupils.map((pupil) => seat(pupil));
    win(party, zed);
    happen({ party, zed });
    party.asTeacher("changePupil", pupils[0].id, { name: "Zoe" });
    expect(JSON.stringify(party.room)).not.toContain('"Zed"');
    expect(party.room.history.games[0].winners).toEqual(["Zoe"]);
  });

  test("leaves a namesake's results alone", () => {
    const { party, pupils, seat } = classOf(["Sam", "Sam"]);
    const [, winner] = pupils.map((pupil) => seat(pupil));
    win(party, winner);
    party.asTeacher("changePupil", pupils[0].id, { name: "Sam B" });
    const { games, last } = party.tv.seen("history");
    expect([games[0].winners, last.standings.map(({ name }) => name)]).toEqual([["Sam"], ["Sam", "Sam B"]]);
  });
});
