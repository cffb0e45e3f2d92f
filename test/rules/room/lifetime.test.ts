import { expect, test } from "vitest";
import { Party } from "./party.ts";
import { DAY, HOUR, SECOND } from "./world.ts";

function playOneRound(party, solvers) {
  party.start();
  for (const phone of solvers) party.solve(phone);
  party.tv.do("end");
}

test.each([
  ["a room that never had a game or a pack", 7 * DAY, {}, () => {}],
  ["a room that had a pack", 400 * DAY, { pack: { young: ["cat"] } }, () => {}],
  ["a room that had a game", 400 * DAY, {}, (party) => playOneRound(party, [])],
  ["a preview", HOUR, { preview: true }, (party) => playOneRound(party, [])],
])("%s is erased %i ms after its last use", (_, lifeMs, options, use) => {
  const party = new Party(options);
  use(party);
  party.wait(HOUR / 2);
  for (const device of [party.tv, ...party.phones]) device.close();
  party.wait(lifeMs - 1);
  expect(party.room).not.toBeNull();
  party.wait(1);
  expect(party.room).toBeNull();
});

test("a room that someone is connected to is in use, and one that is only looked up is not", () => {
  const party = new Party({ levels: [] });
  party.wait(21 * DAY);
  party.restart(6 * DAY);
  party.catchUp();
  expect(party.room).not.toBeNull();
  party.wait(DAY);
  expect(party.room).toBeNull();
});

test("an idle room stores nothing, and its alarms leave it time to hibernate", () => {
  const party = new Party({ levels: [] });
  for (const name of ["Ann", "Bob", "Cy", "Di"]) {
    party.wait(1100);
    party.addPhone(name);
  }
  party.wait(15 * SECOND);
  const { saves } = party;
  for (let alarms = 0; alarms < 20; alarms++) {
    party.ringAlarm();
    expect(party.alarmAt - party.now).toBeGreaterThan(10 * SECOND);
  }
  expect(party.saves).toBe(saves);
});

test("a room with one screen on has nobody to tell of a silence, and sleeps until its expiry", () => {
  const party = new Party({ levels: [] });
  party.wait(15 * SECOND);
  expect(party.alarmAt).toBe(party.room.lastUsedAt + 7 * DAY);
});

test("next year the same room shows past games, wins and stars", () => {
  const party = new Party();
  const [ann, bob, cy] = party.phones;
  for (const solvers of [[ann], [bob, ann, cy], [bob], []]) playOneRound(party, solvers);
  party.restart(365 * DAY);
  party.tv.connect();
  expect(party.tv.room).toMatchObject({ phase: "lobby", players: [] });
  expect(party.tv.seen("history")).toMatchObject({
    gameCount: 4,
    stars: 3,
    goldStars: 1,
    games: [[], ["Bob"], ["Bob"], ["Ann"]].map((winners) => ({ winners, playerCount: 3 })),
    wins: [
      { name: "Bob", wins: 2 },
      { name: "Ann", wins: 1 },
    ],
  });
});

test("wins follow a name from one seat to the next", () => {
  const party = new Party();
  playOneRound(party, [party.phones[0]]);
  party.phones[0].do("leave");
  playOneRound(party, [party.addPhone("ANN")]);
  expect(party.tv.seen("history").wins).toEqual([{ name: "ANN", wins: 2 }]);
});

test("a game ended before its first round is no part of the history", () => {
  const party = new Party();
  party.tv.do("start");
  party.tv.do("end");
  expect(party.tv.seen("history").gameCount).toBe(0);
});

test("a game left half played is over by the next day, and its stars are kept", () => {
  const party = new Party().start();
  party.solve(party.phones[0]);
  const leftAt = party.now;
  party.restart(DAY);
  party.tv.connect();
  expect(party.tv.room.phase).toBe("lobby");
  expect(party.tv.seen("history")).toMatchObject({ stars: 1, games: [{ winners: ["Ann"], endedAt: leftAt }] });
});

test("two screens left on in a lobby write under 400 rows a day, and a command makes presence prompt again", () => {
  const party = new Party({ levels: ["teen", "teen"] });
  const [ann, bob] = party.phones;
  let rows = -party.saves;
  party.onEvent = () => rows++;
  party.wait(DAY);
  expect(rows + party.saves).toBeLessThan(400);
  ann.do("sync");
  bob.goSilent();
  party.wait(17 * SECOND);
  expect(party.viewOf(bob).online).toBe(false);
});
