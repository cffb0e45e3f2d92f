// Who wrote what stays secret until it is told, and the work of a removed author is taken down.
import { describe, expect, test } from "vitest";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

const PHONE = { token: "SECRET-token-of-the-shared-phone" };

function partyOf(gameType, count, options = {}) {
  return new Party({ levels: Array(count).fill("teen"), settings: { gameType, resultsSeconds: null }, ...options });
}

function waitForStage(party, stage) {
  while (party.phase === "round" && party.tv.challenge.stage !== stage) party.ringAlarm();
}

const roundOf = ({ room }) => room.game.rounds.at(-1);
const kick = ({ tv }, playerId) => tv.do("kick", { playerId });
const press = (phone, type = "take-turn") => phone.do(type, { roundId: phone.seen("progress").roundId });

describe("while a spelling is read", () => {
  test("a TV is told how many have guessed, and not who", () => {
    const party = partyOf("spell-it-wrong", 3).start();
    waitForStage(party, "read");
    expect(party.tv.seen("progress").players).toEqual([]);
    party.solve(party.phones.find(({ challenge }) => !challenge.isAuthor));
    const progress = party.tv.seen("progress");
    expect(progress.players.filter(({ answered }) => answered)).toHaveLength(1);
    expect(JSON.stringify(progress)).not.toMatch(/"p\d+"/);
  });

  test("with a phone passed round, the counts and the clock are the same whoever wrote it", () => {
    const byAuthor = new Map();
    for (let seed = 1; byAuthor.size < 4; seed++) {
      const party = partyOf("spell-it-wrong", 1, { seed });
      const shared = ["Mia", "Ben", "Cy"].map((name) => party.addPhone(name, "teen", { device: PHONE }));
      party.start().solve(party.phones[0]);
      for (const phone of shared) {
        press(phone);
        party.solve(phone);
      }
      const { authorId } = roundOf(party).shared.queue[0];
      const told = [];
      const look = () => {
        const { endsAt, durationMs } = party.tv.challenge;
        told.push(endsAt, durationMs, ...[party.tv, ...party.phones, ...shared].map((one) => one.seen("progress")));
      };
      look();
      for (const phone of shared.slice(0, 2)) {
        party.wait(SECOND);
        press(phone);
        look();
        if (phone.id === authorId) press(phone, "end-turn");
        else party.solve(phone);
        look();
      }
      byAuthor.set(authorId, told);
    }
    const [first, ...others] = byAuthor.values();
    for (const told of others) expect(told).toEqual(first);
  });
});

describe("in Stands For", () => {
  function written(count = 4) {
    const party = partyOf("stands-for", count).start();
    for (const phone of party.phones) party.solve(phone);
    return party;
  }

  test("an entry that is hidden in a pause leaves a blank, and the show then goes on", () => {
    const party = written();
    party.wait(6 * SECOND);
    party.tv.do("pause");
    party.tv.inRound("hide-entry", { entryId: "e2" });
    for (const { challenge } of [party.tv, ...party.phones])
      expect(challenge.entry).toMatchObject({ id: "", text: "" });
    party.tv.do("resume");
    expect(party.tv.challenge).toMatchObject({ entry: { id: "e3" }, entryNumber: 2, entryCount: 3 });
  });

  test("a removed author's entry leaves the show at once, whether it is up or still to come", () => {
    const party = written();
    const { shown, queue } = roundOf(party).shared;
    kick(party, queue.at(-1).authorId);
    expect(party.tv.challenge).toMatchObject({ entry: { id: "e1" }, entryCount: 3 });
    kick(party, shown[0].authorId);
    expect(party.tv.challenge).toMatchObject({ entry: { id: "e2" }, entryCount: 2 });
  });

  test("it leaves the ballot, where its voters vote again, and the results", () => {
    const party = written();
    waitForStage(party, "vote");
    const [first, second, third] = roundOf(party).shared.shown;
    const voter = party.phones.find(({ id }) => id === third.authorId);
    voter.answer(first.id);
    kick(party, first.authorId);
    expect([party.tv.challenge.entries.map(({ id }) => id), voter.challenge.finished]).toEqual([
      ["e2", "e3", "e4"],
      false,
    ]);
    party.skip();
    kick(party, second.authorId);
    expect(party.tv.results.entries.map(({ id }) => id)).toEqual(["e3", "e4"]);
  });

  test("it takes no other entry's place in a full show", () => {
    const party = partyOf("stands-for", 12).start();
    for (const phone of party.phones.slice(0, 11)) party.solve(phone);
    for (const { id } of party.phones.slice(0, 4)) kick(party, id);
    party.solve(party.phones[11]);
    expect(party.tv.challenge.entryCount).toBe(8);
  });
});

describe("in Spell It Wrong, a removed author's spelling", () => {
  test.each(["read", "reveal"])(
    "is not on the ballot after its %s stage, but its readers keep their points",
    (stage) => {
      const party = partyOf("spell-it-wrong", 3).start();
      waitForStage(party, "read");
      const { id, authorId } = roundOf(party).shared.queue[0];
      const [reader, other] = party.phones.filter((phone) => phone.id !== authorId);
      party.solve(reader);
      waitForStage(party, stage);
      kick(party, authorId);
      waitForStage(party, "vote");
      expect([party.tv.challenge.creations.length, reader.challenge.candidates.length]).toEqual([2, 1]);
      expect(reader.answer(id).reason).toBe("not-offered");
      party.skip();
      expect(party.tv.results.points).toMatchObject({ [reader.id]: 20, [other.id]: 10, [authorId]: 0 });
    },
  );

  test("leaves the ballot, where its voters vote again, and a ballot of one ends the round", () => {
    const party = partyOf("spell-it-wrong", 3).start();
    const [ann, bob, cy] = party.phones;
    waitForStage(party, "vote");
    cy.answer(ann.id);
    kick(party, ann.id);
    expect([party.tv.challenge.creations.length, cy.challenge.finished]).toEqual([2, false]);
    kick(party, bob.id);
    expect(party.phase).toBe("results");
  });
});
