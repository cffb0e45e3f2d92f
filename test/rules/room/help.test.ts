import { expect, test } from "vitest";
import { Party, roundOf } from "./party.ts";
import { SECOND } from "./world.ts";

const fixedCounts = ({ phones }) => phones.map(({ challenge }) => challenge.fixedCount);

test("the TV and those who have finished see who asks, and a friend's letter is for that player alone", () => {
  const party = roundOf("reindeer");
  const [ann, bob, cy] = party.phones;
  party.solve(ann);
  bob.inRound("ask-help");
  const wanted = () => [party.tv, ann, cy].map((viewer) => viewer.seen("progress").helpWanted);
  expect([wanted(), bob.challenge.help]).toEqual([[[bob.id], [bob.id], undefined], "asked"]);
  expect(ann.inRound("give-letter", { playerId: bob.id })).toBeUndefined();
  expect([fixedCounts(party), party.tv.challenge.words[0].fixedCount, bob.challenge.tiles[0]]).toEqual([
    [0, 1, 0],
    0,
    "R",
  ]);
  expect(party.tv.seen("progress").gifts).toEqual([{ fromId: ann.id, toId: bob.id }]);
  expect(wanted()).toEqual([undefined, undefined, undefined]);
  party.tv.do("end");
  expect(ann.seen("game-over").standings[0]).toMatchObject({ name: "Ann", lettersGiven: 1 });
});

test("with no friend's letter the room gives one after 5 s of play, up to half the word", () => {
  const party = roundOf("reindeer");
  const [ann] = party.phones;
  for (let given = 0; given < 4; given++) {
    ann.inRound("ask-help");
    party.wait(5 * SECOND - 1);
    party.tv.do("pause");
    party.wait(20 * SECOND);
    party.tv.do("resume");
    expect(ann.challenge.fixedCount).toBe(given);
    party.wait(1);
  }
  expect([ann.challenge.scrambled.slice(0, 4), ann.challenge.help, ann.inRound("ask-help").code]).toEqual([
    "REIN",
    undefined,
    "no-letter",
  ]);
});

test.each(["word-scramble", "nag-a-ram", "ghotidle"])(
  "in %s a helped solve scores 10, takes nobody's place, and counts for the gold star",
  (gameType) => {
    const party = new Party({ levels: ["teen", "teen"], settings: { gameType, speedBonus: true } }).start();
    const [ann, bob] = party.phones;
    ann.inRound("ask-help");
    party.wait(5 * SECOND);
    expect([ann.challenge.fixedCount, ann.challenge.helped]).toEqual([1, true]);
    expect(party.solve(ann).place).toBeUndefined();
    party.solve(bob);
    expect(ann.results).toMatchObject({
      goldStar: true,
      placements: [
        { playerId: bob.id, place: 1 },
        { playerId: ann.id, points: 10 },
      ],
    });
  },
);

test("a pass lets the round end, with no gold star", () => {
  const party = roundOf("reindeer");
  const [ann, bob, cy] = party.phones;
  ann.inRound("ask-help");
  ann.inRound("pass");
  party.wait(5 * SECOND);
  expect([ann.challenge.passed, ann.challenge.fixedCount, party.solve(ann).reason]).toEqual([true, 0, "passed"]);
  for (const phone of [bob, cy]) party.solve(phone);
  expect(ann.results).toMatchObject({ teamStar: true, goldStar: false, points: { [ann.id]: 0 } });
});

test("bonus words hang ornaments, change no score, and are shown only at the reveal, if fit to be", () => {
  const party = roundOf("tinsel: Shiny");
  const [ann] = party.phones;
  party.solve(ann);
  const words = ["Listen", "net", "sleint", "listen", "in", "tinsel", "tent", "nils"];
  const reasons = words.map((word) => ann.inRound("bonus-word", { word }).reason);
  expect(reasons).toEqual([
    undefined,
    undefined,
    "not-a-word",
    "repeat",
    "too-short",
    "same-word",
    "wrong-letters",
    undefined,
  ]);
  expect([ann.challenge.bonus.count, party.tv.seen("progress").ornaments]).toEqual([3, 3]);
  expect(JSON.stringify([ann.challenge, party.tv.challenge, party.tv.seen("progress")])).not.toMatch(/listen/i);
  party.skip();
  expect(party.tv.results).toMatchObject({
    bonusWords: [{ playerId: ann.id, words: ["listen", "net"] }],
    points: { [ann.id]: 30 },
  });
  party.tv.do("end");
  expect([party.tv.room.ornaments, party.tv.seen("history").ornaments]).toEqual([3, 3]);
});

test("a command at the wrong time, or from the wrong player, gets a clear error and changes nothing", () => {
  const party = roundOf("reindeer");
  const [ann, bob, cy] = party.phones;
  party.solve(ann);
  bob.inRound("ask-help");
  const expectRefusals = (cases) => {
    const { room } = party;
    for (const [sender, type, fields, code] of cases) expect(sender.inRound(type, fields).code, type).toBe(code);
    expect(party.room).toBe(room);
  };
  expectRefusals([
    [ann, "ask-help", {}, "finished"],
    [ann, "pass", {}, "finished"],
    [ann, "give-letter", { playerId: cy.id }, "not-asked"],
    [ann, "give-letter", { playerId: "constructor" }, "not-asked"],
    [cy, "give-letter", { playerId: bob.id }, "not-finished"],
    [cy, "bonus-word", { word: "red" }, "not-finished"],
    [cy, "swap-word", { wordNumber: 1 }, "not-in-this-game"],
    [cy, "pass", { roundId: "r0" }, "stale-round"],
    [party.tv, "pass", {}, "not-a-player"],
    [cy, "set-aids", { playerId: ann.id, aids: [] }, "not-host"],
  ]);
  party.tv.do("pause");
  expectRefusals([[cy, "ask-help", {}, "paused"]]);
  party.skip();
  expectRefusals([[ann, "give-letter", { playerId: bob.id }, "stale-round"]]);
});

test.each([
  [{ help: false }, "help-off"],
  [{ spellingList: true }, "no-letter"],
])("with %j there is no help", (settings, code) => {
  const [ann] = roundOf("reindeer", settings).phones;
  expect([ann.challenge.help, ann.inRound("ask-help").code]).toEqual([undefined, code]);
});

test("a reaction stores nothing, and a host can turn them off in mid-game", () => {
  const party = roundOf("reindeer");
  const { room, phones } = party;
  expect([phones[0].do("react", { reaction: "clap" }), party.room]).toEqual([undefined, room]);
  party.tv.do("configure", { settings: { reactions: false } });
  expect(phones[0].do("react", { reaction: "clap" }).code).toBe("reactions-off");
});

test("a player, or a host for them, sets their aids and level, which stay with the seat", () => {
  const party = new Party();
  const [ann, bob] = party.phones;
  ann.do("set-aids", { aids: ["readToMe", "largePrint", "readToMe"] });
  party.tv.do("set-aids", { playerId: bob.id, aids: ["notReading"] });
  party.tv.do("set-tier", { playerId: bob.id, tier: "young" });
  party.restart();
  for (const device of [party.tv, ann, bob]) device.connect();
  expect([party.viewOf(ann).aids, party.viewOf(bob)]).toMatchObject([
    ["largePrint", "readToMe"],
    { aids: ["notReading"], tier: "young" },
  ]);
});

test.each(["word-scramble", "nag-a-ram", "ghotidle"])(
  "in %s a child who is not reading yet matches a picture's word, even with a pack that has no pictures",
  (gameType) => {
    const party = new Party({
      levels: ["young"],
      pack: { young: ["cat", "dog"] },
      settings: { gameType, hints: false },
    });
    const tot = party.addPhone("Tot", "young", { aids: ["notReading"] });
    party.start();
    const { picture, guide, tiles, hint } = tot.challenge;
    expect([picture, hint, guide.toSorted()]).toEqual([expect.any(String), expect.any(String), tiles.toSorted()]);
    expect(party.tv.challenge.pictureWords).toEqual([
      { scrambled: tiles.join(""), tiles, fixedCount: 0, hint, picture, playerIds: [tot.id] },
    ]);
    expect([tot.answer(tiles.join("")).correct, tot.answer(guide.join("")).correct]).toEqual([false, true]);
    party.skip();
    expect(tot.results).toMatchObject({ points: { [tot.id]: 30 }, pictureAnswers: [{ solvedTiles: guide }] });
  },
);
