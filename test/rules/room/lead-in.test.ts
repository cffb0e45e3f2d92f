import { expect, test } from "vitest";
import { Party } from "./party.ts";
import { SECOND } from "./world.ts";

function atTheRules(settings = {}) {
  const party = new Party({ settings: { waitForReady: true, totalQuestions: 1, ...settings } });
  party.tv.do("start");
  return party;
}

test("a new game's rules wait until every player is ready", () => {
  const party = atTheRules();
  const [ann, bob, cy] = party.phones;
  party.wait(20 * SECOND);
  for (const phone of [ann, bob, bob]) phone.do("ready");
  expect(party.tv.room.leadIn).toMatchObject({ isNew: true, readyIds: [ann.id, bob.id] });
  cy.do("ready");
  expect(party.phase).toBe("round");
});

test.each([
  ["leaves", (phone) => phone.do("leave")],
  ["has put their phone down", (phone) => phone.do("set-idle", { idle: true })],
])("the rules don't wait for a player who %s", (_, go) => {
  const party = atTheRules();
  for (const phone of party.phones.slice(0, 2)) phone.do("ready");
  go(party.phones[2]);
  expect(party.phase).toBe("round");
});

test("the rules wait no more than 15 s for a player whose phone has dropped off", () => {
  const party = atTheRules();
  for (const phone of party.phones.slice(0, 2)) phone.do("ready");
  party.phones[2].close();
  party.wait(15 * SECOND);
  expect(party.phase).toBe("round");
});

test("only a host skips the rules, and they end by themselves after 45 s", () => {
  const skipped = atTheRules();
  expect(skipped.phones[1].do("skip-rules")).toMatchObject({ code: "not-host" });
  skipped.tv.do("skip-rules");
  expect(skipped.phase).toBe("round");

  const left = atTheRules();
  left.wait(45 * SECOND - 1);
  expect(left.phase).toBe("lead-in");
  left.wait(1);
  expect(left.phase).toBe("round");
});

test("a game that the room has played gets only the countdown", () => {
  const party = atTheRules();
  party.tv.do("skip-rules");
  party.moveOn();
  party.start();
  expect(party.phase).toBe("round");
});
