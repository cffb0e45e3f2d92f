import { expect, test } from "vitest";
import { Party } from "./party.ts";
import { HOST_KEY, SECOND } from "./world.ts";

const classOf = () =>
  new Party({ pack: { middle: ["water", "friend"] }, settings: { gameType: "spelling-test", resultsSeconds: null } });
const standInOf = ({ room }) => room.players.find(({ standIn }) => standIn)?.name;

test("after a test, a pupil's name opens their result only if the key's holder agrees", () => {
  const party = classOf();
  const [ann, bob] = party.phones;
  party.skipThroughGame();
  party.tv.do("make-host", { playerId: bob.id });
  ann.close();
  const other = party.addPhone("Ann", "middle", { reclaim: true });
  expect(other.refusal.code).toBe("host-must-agree");
  expect(bob.do("answer-claim", { playerId: ann.id, allow: true }).code).toBe("not-host");
  party.wait(60 * SECOND);
  expect(other.seen("game-over")).toBeUndefined();
  party.tv.do("answer-claim", { playerId: ann.id, allow: true });
  expect(other.seen("game-over").own).toEqual({ right: 0, toPractise: [] });
});

test("the name of a pupil who has left a test needs the teacher, except on the pupil's own device", () => {
  const party = classOf().start();
  const [ann, bob] = party.phones;
  for (const pupil of [ann, bob]) pupil.do("leave");
  expect(party.addPhone("Ann").refusal).toMatchObject({ code: "name-taken", reclaimable: true });
  const other = party.addPhone("Ann", "middle", { reclaim: true });
  expect([other.refusal.code, other.challenge]).toEqual(["host-must-agree", undefined]);
  party.tv.do("answer-claim", { playerId: ann.id, allow: true });
  expect([other.id, bob.connect()]).toEqual([ann.id, undefined]);
});

test("a seat that was taken by name goes back as it was when its taker leaves", () => {
  const party = new Party();
  const [ann] = party.phones;
  ann.do("set-aids", { aids: ["largePrint"] });
  ann.close();
  const other = party.addPhone("Ann", "middle", { reclaim: true });
  other.do("set-tier", { tier: "teen" });
  other.do("set-aids", { aids: [] });
  other.do("leave");
  expect(other.socket.dismissed).toBe("left");
  expect(ann.connect({ name: undefined })).toBeUndefined();
  expect(party.viewOf(ann)).toMatchObject({ name: "Ann", tier: "middle", aids: ["largePrint"] });
});

test("nobody stands in where a test is picked", () => {
  const party = classOf();
  party.tv.close();
  party.wait(60 * SECOND);
  expect(standInOf(party.phones[0])).toBeUndefined();
  expect(party.phones[0].do("configure", { settings: { gameType: "word-scramble" } }).code).toBe("not-host");
});

test("in a room with a history, only a device that has played there stands in", () => {
  const party = new Party({ levels: ["young", "teen"], settings: { totalQuestions: 1 } });
  const [ann, bob] = party.phones;
  party.skipThroughGame();
  for (const device of [party.tv, ann, bob]) device.close();
  const stranger = party.addPhone("Stranger", "teen");
  party.addPhone("Bob", "teen", { reclaim: true });
  party.wait(60 * SECOND);
  expect([standInOf(stranger), stranger.do("start").code]).toEqual([undefined, "not-host"]);
  ann.connect();
  expect(standInOf(stranger)).toBe("Ann");
});

test("aids go to their own player and to hosts", () => {
  const party = new Party();
  const [ann, bob] = party.phones;
  for (const phone of [ann, bob]) phone.do("set-aids", { aids: ["readToMe"] });
  const toldOf = ({ room }) => room.players.filter(({ aids }) => aids).map(({ name }) => name);
  const viewers = [ann, party.phones[2], party.addTv(), party.tv, party.addPhone("Mum", "teen", { hostKey: HOST_KEY })];
  expect(viewers.map(toldOf)).toEqual([["Ann"], [], [], ["Ann", "Bob"], ["Ann", "Bob"]]);
});
