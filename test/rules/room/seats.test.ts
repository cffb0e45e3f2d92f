import { expect, test } from "vitest";
import { Party } from "./party.ts";
import { DAY, HOST_KEY, MINUTE, SECOND } from "./world.ts";

const namesIn = ({ tv }) => tv.room.players.map(({ name }) => name);

/** Ann has solved the first round and lost her phone. Another asks for her seat. */
function claimInGame(loseIt = (ann) => ann.close()) {
  const party = new Party().start();
  const [ann] = party.phones;
  party.solve(ann);
  loseIt(ann);
  party.wait(20 * SECOND);
  return [party, ann, party.addPhone("ann", "middle", { reclaim: true })];
}

test("a token keeps its seat, points and round, with no name asked", () => {
  const party = new Party().start();
  const [ann] = party.phones;
  party.solve(ann);
  ann.goSilent();
  party.wait(90 * SECOND);
  expect(ann.connect({ name: undefined, tier: undefined })).toBeUndefined();
  expect(party.viewOf(ann)).toMatchObject({ name: "Ann", score: 30, online: true });
  expect(ann.challenge).toMatchObject({ questionNumber: 2, solved: false });
});

test("the newest socket wins, even if an older one greets the room later", () => {
  const party = new Party({ levels: ["teen"] });
  const [ann] = party.phones;
  const [first, slow] = [ann.socket, party.open(ann)];
  ann.connect();
  party.send(slow, ann.greeting);
  expect([first.dismissed, slow.dismissed, ann.isConnected]).toEqual(["replaced", "replaced", true]);
  expect(party.tv.room.players).toMatchObject([{ online: true }]);
});

test("a name in use is refused, whatever its case or spacing, and can't be reclaimed", () => {
  const party = new Party({ levels: ["teen"] });
  const { seats } = party.room;
  const { refusal } = party.addPhone(" aNN ", "young", { reclaim: true });
  expect([refusal.code, refusal.reclaimable]).toEqual(["name-taken", undefined]);
  expect(party.room.seats).toBe(seats);
});

test("between games an offline seat is taken back by confirming, and is no longer a host", () => {
  const party = new Party({ levels: [] });
  const lost = party.addPhone("Mum", "teen", { hostKey: HOST_KEY });
  lost.close();
  const found = party.addPhone("mum");
  expect(found.refusal).toMatchObject({ code: "name-taken", reclaimable: true });
  found.send({ ...found.greeting, reclaim: true });
  expect([found.id, found.do("start").code]).toEqual([lost.id, "not-host"]);
});

test("a seat that was taken by name is won back by its first token, rights and all, and hosts are told", () => {
  const party = new Party();
  const [ann, bob] = party.phones;
  party.tv.do("make-host", { playerId: ann.id });
  ann.close();
  party.addPhone("Ann", "teen", { reclaim: true }).close();
  const taker = party.addPhone("Ann", "teen", { reclaim: true });
  expect(party.tv.seen("host-info").movedSeats).toEqual([{ playerId: ann.id, how: "taken", at: party.now }]);
  party.start();
  expect(ann.connect({ name: undefined })).toBeUndefined();
  expect([taker.socket.dismissed, taker.connect({ name: undefined }).code]).toEqual(["replaced", "no-seat"]);
  expect(ann.seen("host-info").movedSeats).toMatchObject([{ how: "won-back" }]);
  expect(bob.seen("host-info")).toBeUndefined();
});

test("a claim outlasts a reload, and a seat that a host has handed over is not won back", () => {
  const [party, ann, claimant] = claimInGame();
  claimant.close();
  expect(claimant.connect({ name: undefined, reclaim: undefined }).code).toBe("host-must-agree");
  party.tv.do("answer-claim", { playerId: ann.id, allow: true });
  expect([claimant.id, ann.connect({ name: undefined }).code]).toEqual([ann.id, "no-seat"]);
});

test("during a game a host must agree, and until then the claimant sees nothing", () => {
  const [party, ann, claimant] = claimInGame();
  expect([claimant.refusal.code, claimant.room, party.viewOf(ann).claimed]).toEqual([
    "host-must-agree",
    undefined,
    true,
  ]);
  party.tv.do("answer-claim", { playerId: ann.id, allow: true });
  expect(claimant.challenge).toMatchObject({ solved: true, place: 1 });
  claimant.do("leave");
  expect(claimant.socket.dismissed).toBe("left");
});

test("a host can refuse a claim, and the seat is untouched", () => {
  const [party, ann, claimant] = claimInGame();
  party.tv.do("answer-claim", { playerId: ann.id, allow: false });
  expect([claimant.socket.dismissed, ann.connect({ name: undefined })]).toEqual(["claim-refused", undefined]);
});

test("a claim that no host answers is granted when the game ends", () => {
  const [party, ann, claimant] = claimInGame();
  party.wait(10 * MINUTE);
  expect([party.phase, claimant.id]).toEqual(["podium", ann.id]);
});

test("a claim falls when the seat's owner is heard again, if only by a ping", () => {
  const [party, ann, claimant] = claimInGame((phone) => phone.goSilent());
  ann.pingAgain();
  party.tv.do("end");
  expect([claimant.socket.dismissed, ann.isConnected]).toEqual(["claim-refused", true]);
});

test("a claimant who joins under another name no longer waits for the seat", () => {
  const [party, ann, claimant] = claimInGame();
  claimant.connect({ name: "Annie" });
  party.tv.do("end");
  expect(party.viewOf(ann)).toMatchObject({ online: false });
  expect(ann.connect({ name: undefined })).toBeUndefined();
});

test("a seat on the TV is no host, and stays on the TV when it is taken back", () => {
  const party = new Party();
  const greeting = { onTv: true, hostKey: HOST_KEY, reclaim: true };
  party.addPhone("Tim", "young", greeting).close();
  expect(party.viewOf(party.addPhone("Tim", "young", greeting))).toMatchObject({ onTv: true, host: false });
});

test("a removed player can't walk back in with the same token, but one who left can", () => {
  const party = new Party();
  const [ann, bob] = party.phones;
  party.tv.do("kick", { playerId: ann.id });
  bob.do("leave");
  expect([ann.socket.dismissed, bob.socket.dismissed]).toEqual(["removed", "left"]);
  expect([ann.connect({ name: "Nan" }).code, bob.connect()]).toEqual(["removed", undefined]);
});

test("a room holds 50 players and 10 TVs", () => {
  const party = new Party({ levels: Array(50).fill("teen") });
  party.start().tv.do("end");
  party.phones[0].close();
  expect(party.addPhone("More").refusal.code).toBe("room-full");
  const codes = Array.from({ length: 10 }, () => party.addTv().refusal?.code);
  expect(codes).toEqual([...Array(9).fill(undefined), "room-full"]);
});

test("the long absent leave the lobby and keep no newcomer out, but keep their seats while there is space", () => {
  const party = new Party({ levels: Array(50).fill("teen") });
  party.start().tv.do("end");
  party.restart(DAY);
  party.tv.connect();
  party.addPhone("New");
  expect(namesIn(party)).toEqual(["New"]);
  party.phones[1].connect({ name: undefined });
  expect(namesIn(party)).toEqual(["Bob", "New"]);
});

test.each([
  ["during a game", (party) => party.start()],
  ["in a locked room", (party) => party.tv.do("lock", { locked: true })],
])("%s a host is shown a claim to a seat that has been empty for days, and must agree", (_, close) => {
  const party = new Party();
  const [ann, bob] = party.phones;
  party.restart(3 * DAY);
  party.tv.connect();
  bob.connect();
  close(party);
  const claimant = party.addPhone("Ann", "middle", { reclaim: true });
  expect([claimant.refusal?.code, party.viewOf(ann)?.claimed]).toEqual(["host-must-agree", true]);
  party.tv.do("answer-claim", { playerId: ann.id, allow: true });
  expect(claimant.id).toBe(ann.id);
});

test("a player who is back after days is not long absent the moment their phone locks", () => {
  const party = new Party();
  party.restart(3 * DAY);
  party.tv.connect();
  party.phones[0].connect();
  party.phones[0].close();
  expect(namesIn(party)).toEqual(["Ann"]);
});

test("a socket that never joins is dropped after 15 s", () => {
  const party = new Party();
  const idle = party.open({ receive: (frames) => expect(frames).toEqual([]) });
  expect(party.send(idle, { type: "start" }).code).toBe("not-joined");
  party.wait(15 * SECOND);
  expect(idle.dismissed).toBe("no-join");
});

test("joining and leaving again and again can't grow a game past 200 players, or shut anyone out", () => {
  const party = new Party({ levels: ["teen", "teen"] }).start();
  const [ann] = party.phones;
  party.solve(ann);
  ann.do("leave");
  for (let visit = 1; visit < 210; visit++) party.addPhone(`Visitor ${visit}`).do("leave");
  expect([party.addPhone("Late").refusal, ann.connect()]).toEqual([undefined, undefined]);
  expect(ann.challenge.solved).toBe(true);
  expect(party.room.game.players).toHaveLength(200);
  party.tv.do("clear-away");
  expect(party.room.game.players.map(({ name }) => name)).toEqual(["Ann", "Bob", "Late"]);
});

test("one device has six names in a game, and can go back to any of them", () => {
  const party = new Party({ levels: ["teen", "teen"] }).start();
  const [ann] = party.phones;
  const refusals = ["B", "C", "D", "E", "F", "G"].map((name) => {
    ann.do("leave");
    return ann.connect({ name })?.code;
  });
  expect(refusals).toEqual([...Array(5), "too-many-names"]);
  expect(ann.connect()).toBeUndefined();
});

test("a player who is let back in passes the lock", () => {
  const party = new Party();
  const [ann] = party.phones;
  party.tv.do("lock", { locked: true });
  party.tv.do("kick", { playerId: ann.id });
  party.tv.do("readmit", { removedId: ann.id });
  expect([ann.connect(), party.addPhone("Other").refusal.code]).toEqual([undefined, "room-locked"]);
});

test("a TV's seat that a host hands back is still on the TV", () => {
  const party = new Party();
  const tim = party.addPhone("Tim", "young", { onTv: true });
  party.start();
  tim.close();
  party.addPhone("Tim", "young", { onTv: true, reclaim: true });
  party.tv.do("answer-claim", { playerId: tim.id, allow: true });
  expect(party.viewOf(tim)).toMatchObject({ onTv: true, online: true });
});

test("a host can remove a player or a TV, and readmit either", () => {
  const party = new Party();
  const [ann, tv] = [party.phones[0], party.addTv()];
  party.tv.do("kick", { playerId: ann.id });
  party.tv.do("remove-tv", { tvId: tv.seen("joined").tvId });
  expect([tv.socket.dismissed, tv.connect().code, ann.connect().code]).toEqual(["removed", "removed", "removed"]);
  const { removed } = party.tv.seen("host-info");
  expect(removed.map(({ name }) => name)).toEqual(["A TV", "Ann"]);
  for (const { id } of removed) party.tv.do("readmit", { removedId: id });
  expect([tv.connect(), ann.connect()]).toEqual([undefined, undefined]);
  expect(party.tv.do("readmit", { removedId: removed[0].id }).code).toBe("no-such-player");
});

test("the key gets in past ten TVs and fifty players", () => {
  const party = new Party({ levels: Array(50).fill("teen") });
  const tvs = Array.from({ length: 9 }, () => party.addTv());
  expect(party.addTv({ hostKey: HOST_KEY }).refusal).toBeUndefined();
  expect(tvs.map(({ socket }) => socket.dismissed)).toEqual([...Array(8).fill(undefined), "displaced"]);
  expect(party.addPhone("Mum", "teen", { hostKey: HOST_KEY }).refusal).toBeUndefined();
  expect([party.tv.room.tvs.length, party.tv.room.players.length]).toEqual([10, 51]);
});

test.each([
  ["in the lobby", () => {}],
  ["in a game", (party) => party.start()],
])("%s, names that join and close give way to the class, and a host can clear the rest", (_, reach) => {
  const party = new Party({ levels: ["teen"] });
  reach(party);
  for (let name = 0; name < 49; name++) party.addPhone(`Ghost ${name}`).close();
  expect(party.addPhone("Pupil").refusal).toBeUndefined();
  party.tv.do("clear-away");
  expect(namesIn(party)).toEqual(["Ann", "Pupil"]);
});
