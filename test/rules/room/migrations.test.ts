import { expect, test } from "vitest";
import { ROOM_FORMAT, readRoom } from "../../../src/migrations/room.ts";
import { readSample } from "../../support/compat.ts";
import { Party } from "./party.ts";

function partyFrom(file, gameType, change) {
  const { savedAt, stored, ...known } = readSample(file).rooms[gameType];
  const rows = stored.tables.documents;
  const documents = Object.fromEntries(rows.map(({ name, json }) => [name, JSON.parse(json)]));
  change(documents);
  const party = Object.assign(new Party({ levels: [] }), { now: savedAt });
  party.storage.sql.exec("DELETE FROM documents");
  for (const { name, version } of rows)
    party.storage.sql.exec("INSERT INTO documents VALUES (?, ?, ?)", name, version, JSON.stringify(documents[name]));
  party.restart();
  return { party, ...known };
}

/** A released sample room, changed as the test needs, with its two players back. */
function reopened(gameType, change) {
  const { party, answers } = partyFrom("room-v1.json", gameType, ({ room }) =>
    change(room.game, room.game.rounds[0], room),
  );
  const [ann, zoe] = ["ann", "zoe"].map((name) =>
    party.addPhone(name, "teen", { token: `sample-seat-token-for-${name}` }),
  );
  return { party, ann, zoe, answers };
}

const ENDING = { elapsedMs: 1000, durationMs: 600_000, answered: 1, total: 2, gold: false };

test.each(["word-scramble", "nag-a-ram", "ghotidle"])(
  "%s's results keep their places and points, and a repeated answer its verdict",
  (gameType) => {
    const { ann, answers } = reopened(gameType, (game, round) => {
      game.phase = "results";
      Object.assign(round, { ending: ENDING, solves: [{ ...round.solves[0], multiplier: 2, bonus: 3 }] });
    });
    const points = { p1: 63, p2: gameType === "word-scramble" ? 5 : 0 };
    expect(ann.results).toMatchObject({
      placements: [{ playerId: "p1", place: 1, points: 63 }],
      points,
      teamStar: true,
    });
    expect(ann.answer(answers.ann, "r5").correct).toBe(true);
  },
);

test.each([
  ["word-scramble", { bonus: 7 }, { points: 37 }],
  ["nag-a-ram", { multiplier: 2 }, { points: 60 }],
  ["ghotidle", {}, { rows: [{ correct: true }] }],
])("in a round of %s in play, a solver keeps what they had earned", (gameType, solve, kept) => {
  const { ann } = reopened(gameType, (_, round) => Object.assign(round.solves[0], solve));
  expect(ann.challenge).toMatchObject({ solved: true, ...kept });
});

test("options, avatars, the words seen, and a level that nobody was on all carry over", () => {
  const { party, ann } = reopened("word-scramble", (_game, _round, room) => Object.assign(room, { locked: false }));
  expect(ann.room).toMatchObject({
    settings: { growingHints: true, speedBonus: false },
    players: [{ look: 0 }, { look: 1 }],
  });
  expect(party.room.timesShown["pack/custom"]).toMatchObject({ zorblax: 1 });
  expect(party.addPhone("Late", "middle").answer("vexwold").place).toBe(2);
});

test("a preview's bots play on", () => {
  const { party, ann } = reopened("nag-a-ram", (_game, _round, room) => {
    room.preview = true;
    Object.assign(room.seats[1], { simulated: true, tokenHash: "" });
  });
  party.wait(1000);
  expect(ann.results.placements).toMatchObject([{ playerId: "p1" }, { playerId: "p2" }]);
});

test("a setting or an option that was added after a room was stored has its default", () => {
  const value = JSON.parse(JSON.stringify(new Party({ settings: { standIn: false, hints: false } }).room));
  delete value.settings.standIn;
  delete value.settings.tiles;
  const room = readRoom({ version: ROOM_FORMAT.version, value });
  expect(room).toMatchObject({
    settings: { standIn: true, hints: false, tiles: true },
  });
});

test("a mixed game plays on to its end, and the room then offers a night of the same three games", () => {
  const plan = ["word-scramble", "nag-a-ram", "ghotidle"];
  const { party, ann, zoe } = reopened("word-scramble", (game, _, room) => {
    Object.assign(game, { choice: "mixed", plan });
    room.settings.gameType = "mixed";
  });
  const played = new Set();
  for (; party.phase !== "podium"; party.ringAlarm())
    if (party.phase === "round") for (const phone of [ann, zoe]) played.add(phone.challenge.gameType);
  expect([...played]).toEqual(plan);
  expect(ann.seen("history").games[0].gameType).toBe("mixed");
  expect(ann.room.settings).toMatchObject({ gameType: "game-night", nightGames: plan });
});

test("an award that was stored in English opens as an id, and reads as it did", () => {
  const awards = [
    ["Kindest helper", "Gave 1 letter to others"],
    ["Best comeback", "Climbed 2 places in the second half"],
    ["So close in round 3", "Won 20 points in it"],
    ["Personal best", "Raced quicker than ever before"],
    ["Crowd’s favourite", "GHOTI, for “fish”"],
    ["Inventor of KAT", "A new way to spell “cat”"],
  ].map(([title, detail]) => ({ title, detail }));
  const { party } = partyFrom("room-v2.json", "word-scramble", ({ room, history }) => {
    room.game.phase = "lobby";
    history.last.standings = awards.map((award) => ({ ...history.last.standings[0], award }));
  });
  expect(
    party
      .addTv()
      .seen("history")
      .last.standings.map(({ award }) => award),
  ).toMatchObject(awards);
  expect(JSON.stringify(party.room.history)).not.toMatch(/title|Kindest/);
});

test("a lobby that has picked a later release's game is not opened", () => {
  const value = JSON.parse(JSON.stringify(new Party().room));
  const read = (gameType) => () =>
    readRoom({ version: ROOM_FORMAT.version, value: { ...value, settings: { ...value.settings, gameType } } });
  expect(read("charades")).toThrow(/charades, which is not known/);
  expect(read("game-night")).not.toThrow();
});
