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
