import { describe, expect, test } from "vitest";
import { assignmentFor, speakersMove, wordOf } from "./answers.ts";
import { Party } from "./party.ts";
import { HOST_KEY, MINUTE, SECOND } from "./world.ts";

const PHONE = { token: "SECRET-token-of-the-shared-phone" };
const TABLET = { ...PHONE, atOnce: 2 };

/** Ann has a phone of her own, and the others share one device. */
function family(settings = {}, { names = ["Mia", "Ben"], device = PHONE, ...options } = {}) {
  const party = new Party({ levels: ["middle"], settings, ...options });
  const shared = names.map((name) => party.addPhone(name, "middle", device ? { device } : {}));
  const [mia, ben, cy] = shared;
  const round = () => party.room.game.rounds.at(-1);
  const states = () => party.tv.seen("progress").turns?.players.map(({ state }) => state);
  const wordFor = ({ id }) => wordOf(round(), assignmentFor(round(), id));
  return { party, tv: party.tv, ann: party.phones[0], mia, ben, cy, shared, round, states, wordFor };
}

const press = (phone, type = "take-turn") => phone.do(type, { roundId: phone.seen("progress").roundId });
const placed = ({ results }) => results.placements.map(({ playerId }) => playerId);

describe("a phone that is passed round", () => {
  test.each(["word-scramble", "nag-a-ram", "ghotidle"])(
    "in %s each has their own word, and is placed by their own time",
    (gameType) => {
      const { party, tv, ann, mia, ben, states, wordFor } = family({ gameType });
      party.start();
      expect(new Set([ann, mia, ben].map(wordFor)).size).toBe(3);
      expect([mia.challenge, ben.challenge]).toEqual([undefined, undefined]);
      expect(tv.challenge.words.flatMap(({ playerIds }) => playerIds)).toEqual([ann.id]);

      party.wait(8 * SECOND);
      expect(party.solve(ann)).toMatchObject({ correct: true });
      expect(ann.challenge.place).toBeUndefined();
      press(mia);
      expect(mia.challenge.endsAt).toBe(party.now + mia.challenge.durationMs);
      expect(tv.challenge.words.flatMap(({ playerIds }) => playerIds)).toEqual([ann.id, mia.id]);
      party.wait(12 * SECOND);
      party.solve(mia);
      expect(states()).toEqual(["over", "called"]);
      party.wait(20 * SECOND);
      press(ben);
      party.wait(5 * SECOND);
      party.solve(ben);
      expect(placed(tv)).toEqual([ben.id, ann.id, mia.id]);
      expect(tv.results.solvedInMs).toEqual({ [ben.id]: 5000, [ann.id]: 8000, [mia.id]: 12_000 });
    },
  );

  test("nothing can be done before a turn, out of turn, or after it", () => {
    const { party, tv, ann, mia, ben } = family();
    party.start();
    const { roundId } = tv.challenge;
    expect(mia.answer(party.answerFor(mia), roundId)).toMatchObject({ correct: false, reason: "not-your-turn" });
    expect(mia.do("ask-help", { roundId })).toMatchObject({ code: "not-your-turn" });
    expect(press(ben)).toMatchObject({ code: "not-your-turn" });
    expect(press(ann)).toMatchObject({ code: "not-your-turn" });
    party.wait(10 * SECOND);
    press(mia);
    party.wait(55 * SECOND);
    expect(ann.challenge).toMatchObject({ timeUp: true, finished: true });
    expect(party.solve(ann)).toMatchObject({ correct: false, reason: "time-up" });
    press(mia);
    party.wait(5 * SECOND);
    expect(party.solve(mia)).toMatchObject({ correct: false, reason: "time-up" });
    expect(party.phase).toBe("round");
  });

  test("whoever never presses is passed over, even in a round with no clock", () => {
    const { party, ann, states } = family({ roundSeconds: null });
    party.start().solve(ann);
    party.wait(30 * SECOND);
    expect(states()).toEqual(["missed", "called"]);
    party.wait(30 * SECOND);
    expect(party.phase).toBe("results");
  });

  test.each([
    ["is skipped", ({ mia }) => press(mia, "end-turn")],
    ["leaves", ({ mia }) => mia.do("leave")],
    ["is removed", ({ tv, mia }) => tv.do("kick", { playerId: mia.id })],
    ["goes offline alone", ({ party, mia }) => [mia.close(), party.wait(15 * SECOND)]],
  ])("the next is called when the player in turn %s", (_, happen) => {
    const all = family({ roundSeconds: null });
    all.party.start();
    press(all.mia);
    happen(all);
    expect(all.states().at(-1)).toBe("called");
  });

  test("waiting for the phone is not being idle", () => {
    const { party, ann, mia, ben, states } = family();
    party.start().solve(ann);
    ben.do("set-idle", { idle: true });
    press(mia);
    party.wait(40 * SECOND);
    party.solve(mia);
    party.wait(20 * SECOND);
    expect([party.phase, states()]).toEqual(["round", ["over", "called"]]);
  });

  test("a pause, an eviction and a restart cost a turn nothing", () => {
    const { party, tv, ann, mia, ben, states } = family();
    party.start();
    tv.do("pause");
    expect(press(mia)).toMatchObject({ code: "paused" });
    party.wait(2 * MINUTE);
    tv.do("resume");
    press(mia);
    party.wait(4 * SECOND);
    tv.do("pause");
    party.restart(MINUTE);
    for (const device of [tv, ann, ben, mia]) device.connect();
    tv.do("resume");
    expect([states(), ben.challenge]).toEqual([["playing", "waiting"], undefined]);
    party.wait(2 * SECOND);
    party.reloadState();
    party.solve(mia);
    party.skip();
    expect(tv.results.solvedInMs).toEqual({ [mia.id]: 6000 });
  });

  test("growing hints and help run on the player's own clock", () => {
    const { party, mia } = family({ growingHints: true }, { pack: { middle: ["planets", "dolphin", "chimney"] } });
    party.start().wait(25 * SECOND);
    press(mia);
    expect(mia.challenge.fixedCount).toBe(0);
    mia.inRound("ask-help");
    party.wait(4999);
    expect(mia.challenge.fixedCount).toBe(0);
    party.wait(1);
    expect(mia.challenge.fixedCount).toBe(1);
    party.wait(40 * SECOND);
    expect(mia.challenge.fixedCount).toBeGreaterThan(1);
  });

  test("a list that is too short for everyone borrows a word", () => {
    const { party, ann, mia, ben, wordFor } = family({}, { pack: { middle: ["planets", "dolphin"] } });
    party.start();
    expect([ann, mia].map(wordFor).sort()).toEqual(["dolphin", "planets"]);
    expect(["dolphin", "planets"]).not.toContain(wordFor(ben));
  });

  test("a race is won by the quickest run, whoever ran first, and counts for the team", () => {
    const { party, tv, ann, mia, ben } = family({ gameType: "sleigh-race", teams: 2 });
    for (const [phone, team] of [
      [ann, 1],
      [mia, 1],
      [ben, 2],
    ])
      tv.do("set-team", { playerId: phone.id, team });
    party.start().moveOn();
    const run = (phone, ms) => {
      party.wait(ms);
      while (party.phase === "round" && !phone.challenge.finished) party.solve(phone);
    };
    run(ann, 4 * SECOND);
    press(mia);
    expect(mia.challenge).toMatchObject({ canSwap: false, solvedCount: 0 });
    run(mia, 3 * SECOND);
    press(ben);
    run(ben, 2 * SECOND);
    expect(placed(tv)).toEqual([ben.id, mia.id, ann.id]);
    expect(tv.room.teams.map(({ team, score }) => [team, score])).toEqual([
      [2, 30],
      [1, 15],
    ]);
  });

  test("someone added in mid-round waits for whoever is playing", () => {
    const { party, mia, states } = family({}, { names: ["Mia"] });
    party.start().wait(5 * SECOND);
    const { endsAt } = mia.challenge;
    const ben = party.addPhone("Ben", "middle", { device: PHONE });
    expect([states(), mia.challenge.endsAt, ben.challenge]).toEqual([["playing", "waiting"], endsAt, undefined]);
  });
});

describe("a tablet", () => {
  test("two play a tile game at once, on different words, and three take turns", () => {
    const pair = family({}, { device: TABLET });
    pair.party.start();
    expect(pair.states()).toBeUndefined();
    expect(pair.wordFor(pair.mia)).not.toBe(pair.wordFor(pair.ben));
    expect(pair.party.solve(pair.ben)).toMatchObject({ place: 1 });
    const three = family({}, { device: TABLET, names: ["Mia", "Ben", "Cy"] });
    three.party.start();
    expect(three.states()).toEqual(["called", "waiting", "waiting"]);
  });
});

describe("games with secrets", () => {
  test("Stands For is written and voted on in turns, even on a tablet, and shown to all at once", () => {
    const { party, tv, ann, mia, ben, states } = family({ gameType: "stands-for" }, { device: TABLET });
    party.start().solve(ann);
    press(mia);
    const written = party.answerFor(mia);
    mia.inRound("draft", { answer: written });
    party.wait(MINUTE);
    mia.inRound("draft", { answer: "too late" });
    press(ben);
    expect(ben.challenge.endsAt).toBe(party.now + MINUTE);
    party.solve(ben);
    expect([tv.challenge.stage, states()]).toEqual(["show", undefined]);
    while (tv.challenge.stage === "show") party.ringAlarm();
    expect(tv.challenge.entries.map(({ text }) => text.toLowerCase())).toContain(written.toLowerCase());
    expect([states(), mia.challenge.stage]).toEqual([["called", "waiting"], "show"]);

    press(mia);
    const entryId = party.answerFor(mia);
    mia.answer(entryId);
    tv.inRound("hide-entry", { entryId });
    expect(states()).toEqual(["waiting", "called"]);
  });

  test("a spelling's author is passed the phone too, so that the order gives nothing away", () => {
    const { party, tv, shared, round, states } = family(
      { gameType: "spell-it-wrong" },
      { names: ["Mia", "Ben", "Cy"], levels: [] },
    );
    party.start();
    for (const phone of shared) {
      press(phone);
      party.solve(phone);
    }
    expect([tv.challenge.stage, states()]).toEqual(["read", ["called", "waiting", "waiting"]]);
    const { authorId } = round().shared.queue[0];
    for (const phone of shared) {
      if (tv.challenge.stage !== "read") break;
      expect(press(phone)).toBeUndefined();
      expect(phone.challenge.turn).toBe("playing");
      if (phone.id === authorId) press(phone, "end-turn");
      else party.solve(phone);
    }
    expect(tv.challenge.stage).toBe("reveal");
  });

  test("Say It allows longer for a speaker who must be passed the phone", () => {
    const { party, tv, ann, mia, ben, round } = family({ gameType: "say-it" });
    const waits = new Map();
    for (party.start(); party.phase === "round"; tv.inRound("skip", { stageOnly: true })) {
      const speaker = [ann, mia, ben].find(({ id }) => id === tv.challenge.speakerId);
      waits.set(speaker.id, tv.challenge.durationMs);
      expect(speaker.challenge.word).toBeUndefined();
      speaker.send(speakersMove(round(), ann.id));
    }
    expect(Object.fromEntries(waits)).toEqual({ [ann.id]: 30_000, [mia.id]: 45_000, [ben.id]: 45_000 });
  });
});

describe("seats on one device", () => {
  test("one Ready answers for them all", () => {
    const { party, tv, ann, ben } = family({ waitForReady: true });
    tv.do("start");
    ben.do("ready");
    expect(party.phase).toBe("lead-in");
    ann.do("ready");
    expect(party.phase).toBe("round");
  });

  test("a device holds six, and uses six names in a game", () => {
    const { party, mia } = family({}, { names: ["Mia", "Ben", "Cy", "Di", "Ed", "Flo"] });
    const add = (name) => party.addPhone(name, "young", { device: PHONE }).refusal;
    expect(add("Gus")).toMatchObject({ code: "too-many-names", message: "One device can have 6 players at most." });
    party.start();
    mia.do("leave");
    expect(add("Gus").message).toContain("6 names in a game");
    expect(add("Mia")).toBeUndefined();
  });

  test("adding a player is no way round a removal or a lock", () => {
    const { party, tv, ben } = family();
    const add = (name) => party.addPhone(name, "young", { device: PHONE }).refusal?.code;
    tv.do("kick", { playerId: ben.id });
    expect(add("Benny")).toBe("device-barred");
    tv.do("readmit", { removedId: ben.id });
    expect(add("Ben")).toBeUndefined();
    tv.do("lock", { locked: true });
    expect(add("Cy")).toBe("room-locked");
  });

  test("a seat that moves to a device of its own stops waiting", () => {
    const { party, ben } = family();
    party.start();
    ben.connect({ device: undefined });
    expect(ben.challenge).toMatchObject({ turn: "playing", endsAt: party.now + MINUTE });
  });

  test.each([{ gameType: "spelling-test" }, { spellingList: true }, { gameType: "game-night", spellingList: true }])(
    "a lesson (%o) needs a device each",
    (settings) => {
      const { party, tv, ben } = family(settings);
      expect(tv.room.needsOwnDevices).toBe(true);
      expect(tv.do("start")).toMatchObject({ code: "needs-own-devices" });
      ben.do("leave");
      expect(tv.do("start")).toBeUndefined();
      expect(party.addPhone("Cy", "young", { device: PHONE }).refusal.code).toBe("needs-own-devices");
    },
  );

  test("only the seat that showed the key is a host", () => {
    const { party, mia } = family();
    party.addPhone("Mum", "teen", { device: PHONE, hostKey: HOST_KEY });
    expect(mia.do("start")).toMatchObject({ code: "not-host" });
  });

  test("a night allows for the turns", () => {
    const names = ["Mia", "Ben", "Cy"];
    const apart = family({ gameType: "game-night" }, { names, device: false }).tv.room;
    const together = family({ gameType: "game-night" }, { names }).tv.room;
    expect(together.plan.length).toBeLessThan(apart.plan.length);
    expect(together.minutes / together.plan.length).toBeGreaterThan(apart.minutes / apart.plan.length);
  });

  test("a night allows for no turns of players who have gone home", () => {
    const nights = [PHONE, false].map((device) => {
      const { party, tv, shared } = family({ gameType: "game-night" }, { names: ["Mia", "Ben", "Cy"], device });
      for (const name of ["Di", "Ed"]) party.addPhone(name);
      for (const phone of shared) phone.close();
      return [tv.room.plan, tv.room.minutes];
    });
    expect(nights[0]).toEqual(nights[1]);
  });
});
