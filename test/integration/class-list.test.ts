import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { asTeacher, cellsOf, HomeworkPupil, setHomework } from "../support/classroom.ts";
import { useRooms } from "../support/room-family.ts";

const DAY = 86_400_000;
const TEST = { gameType: "spelling-test", roundSeconds: 600, resultsSeconds: null } as const;

const { server, newRoom } = useRooms();
const read = async (room, route) => (await asTeacher(room, "GET", route)).body;
const seat = (room, { card }, token = randomUUID()) => room.knock({ role: "player", token, card });
const errorOf = async (client) => (await client).last("error")?.code;

async function newClass(names = "Sam\nSam\nAmara") {
  const room = await newRoom(TEST);
  const { pupils } = (await asTeacher(room, "POST", "/pupils", { names })).body;
  return { room, pupils };
}

/** `typing` has, for each phone, what it types in place of a word. */
async function sitTest(room, typing) {
  const teacher = await room.hostTv();
  await room.start(teacher);
  while (teacher.room.phase === "round") {
    const { word, roundId } = teacher.last("dictation");
    for (const [phone, slips] of typing) await phone.submit(slips[word] ?? word, roundId);
    await teacher.command("next", { roundId });
    if (teacher.room.phase === "results") await teacher.command("next", { roundId });
  }
  await teacher.close();
}

test("only a card gets a seat, each card one seat, on whichever device last showed it", async () => {
  const { room, pupils } = await newClass();
  const [sam, otherSam] = pupils;
  expect(await errorOf(room.knock({ role: "player", token: randomUUID(), name: "Sam", tier: "middle" }))).toBe(
    "card-needed",
  );
  expect(await errorOf(seat(room, { card: "BBBBB-BBBBB" }))).toBe("wrong-card");
  expect((await server().api("GET", room.path)).body.needsCard).toBe(true);

  const atSchool = await seat(room, sam);
  const namesake = await seat(room, { card: otherSam.card.toLowerCase().replace("-", " ") });
  const atHome = await seat(room, sam);
  expect([atHome.playerId, atHome.room.players.length]).toEqual([atSchool.playerId, 2]);
  expect(namesake.playerId).not.toBe(atHome.playerId);
  await atSchool.closed;
  for (const { card } of pupils) expect(atHome.frames.join()).not.toContain(card.slice(0, 5));
});

test("siblings on one tablet keep a seat each", async () => {
  const { room, pupils } = await newClass("Ann\nBen");
  const tablet = randomUUID();
  const ann = await seat(room, pupils[0], tablet);
  const ben = await seat(room, pupils[1], tablet);
  const annAgain = await seat(room, pupils[0], tablet);
  expect(annAgain.playerId).toBe(ann.playerId);
  expect(annAgain.room.players.map(({ id }) => id)).toEqual([ann.playerId, ben.playerId]);
});

test("the class list, the term and the lists are for the key alone, and a card shows only its own pupil", async () => {
  const { room, pupils } = await newClass();
  const { link, listId, url } = await setHomework(room, { words: ["friend"] });
  await asTeacher(room, "POST", "/lists", { name: "Unseen", words: ["island"] });
  const { id, card } = pupils[2];
  const phone = await seat(room, { card });
  const guarded = [
    ...["GET /pupils", "POST /pupils", "DELETE /pupils", `GET /pupils/${id}`, `PATCH /pupils/${id}`],
    ...[`POST /pupils/${id}/card`, "GET /term", "PUT /class", "POST /key", `GET /lists/${listId}/worksheet`],
  ];
  for (const [method, route] of guarded.map((line) => line.split(" "))) {
    const body = method === "GET" ? undefined : { name: "X", names: "X" };
    for (const token of [phone.greeting.token, link]) {
      const reply = await server().api(method, room.path + route, { token, body });
      expect(reply.body.error?.code, route).toBe("not-host");
    }
  }
  const holder = await server().api("POST", `${room.path}/card`, { body: { card } });
  expect(holder.body).toEqual({ name: "Amara", homework: [{ name: "Week 1", url }] });
});

test("a replaced card stops working at once, in the room and at homework", async () => {
  const { room, pupils } = await newClass("Ann");
  const [lost] = pupils;
  const { link } = await setHomework(room, { words: ["friend", "island"] });
  const finder = await seat(room, lost);
  const begun = new HomeworkPupil(room, link, lost);
  await begun.send("begin");
  await begun.answer();

  const [fresh] = (await asTeacher(room, "POST", `/pupils/${lost.id}/card`)).body.pupils;
  await finder.closed;
  expect(await errorOf(room.knock({ role: "player", token: finder.greeting.token }))).toBeDefined();
  expect(await errorOf(seat(room, lost))).toBe("wrong-card");
  expect((await begun.send("open")).body.error.code).toBe("wrong-card");
  expect((await seat(room, fresh)).playerId).toBe(finder.playerId);
  expect((await new HomeworkPupil(room, link, fresh).send("open")).body.pupil.done).toBe(1);
});

test("a replaced key stops working at once, on the screens that held it too", async () => {
  const { room } = await newClass();
  const [tv, phone] = [await room.hostTv(), await room.player("Miss", { hostKey: room.hostKey })];
  const seen = room.hostKey;
  const { hostKey } = (await asTeacher(room, "POST", "/key")).body;
  expect(await tv.closed).toBe(4007);
  await phone.closed;
  expect((await asTeacher(room, "GET", "/pupils")).status).toBe(403);
  expect((await room.knock({ role: "tv", hostKey: seen })).last("joined")?.host).not.toBe(true);
  expect(await errorOf(room.knock({ role: "player", token: phone.greeting.token }))).toBeDefined();
  room.hostKey = hostKey;
  expect((await read(room, "/pupils")).pupils).toHaveLength(3);
});

test("the term has every pupil by every report, under the class list's ids, through a rename and an eviction", async () => {
  const { room, pupils } = await newClass();
  const [sam, otherSam, amara] = pupils;
  await room.setPack([{ word: "friend" }, { word: "island" }]);
  await sitTest(room, [
    [await seat(room, sam), { friend: "frend" }],
    [await seat(room, otherSam), { friend: "freind", island: "iland" }],
  ]);
  await asTeacher(room, "PATCH", `/pupils/${otherSam.id}`, { name: "Samuel" });
  await room.object.evict();

  const term = await read(room, "/term");
  expect(term.pupils).toEqual([
    { id: amara.id, name: "Amara", results: [null] },
    { id: sam.id, name: "Sam", results: [{ right: 1, asked: 2 }] },
    { id: otherSam.id, name: "Samuel", results: [{ right: 0, asked: 2 }] },
  ]);
  expect(term.hardest[0]).toEqual({ word: "friend", missed: 2, asked: 2 });
  const [report] = (await read(room, "/reports")).reports;
  expect(report.pupils.map(({ id }) => id).toSorted()).toEqual(pupils.map(({ id }) => id).toSorted());
  expect(cellsOf(report).Samuel).toEqual(["wrong: freind", "wrong: iland"]);
  expect(await read(room, `/pupils/${sam.id}`)).toMatchObject({
    name: "Sam",
    reports: [{ right: 1 }],
    toLearn: ["friend"],
  });
});

test("a missed word comes back in later homework until it is learnt, and is reported apart", async () => {
  const { room, pupils } = await newClass("Ann");
  const [ann] = pupils;
  const weeks = [];
  for (const word of ["friend", "island", "because", "people", "castle"]) {
    const { link, reportId } = await setHomework(room, { name: word, words: [word] });
    const tasks = await new HomeworkPupil(room, link, ann).finish(
      word === "friend" ? { "dictation friend": "frend" } : {},
    );
    weeks.push({ reportId, hasFriend: tasks.includes("dictation friend") });
    await room.jump(7 * DAY);
  }
  expect(weeks[1].hasFriend).toBe(true);
  expect(weeks[4].hasFriend).toBe(false);
  const second = await read(room, `/reports/${weeks[1].reportId}`);
  expect(second.words).toEqual(["island"]);
  expect(second.pupils[0].review).toMatchObject([{ word: "friend", outcome: "right-first-time" }]);
  expect((await read(room, `/pupils/${ann.id}`)).toLearn).toEqual([]);
});

test("homework ends in a race against the pupil's best, and earns the class one star however often it is done", async () => {
  const { room, pupils } = await newClass("Ann");
  const replies = [];
  for (const [word, ms] of [
    ["friend", 6000],
    ["island", 5000],
  ]) {
    const ann = new HomeworkPupil(room, (await setHomework(room, { name: word, words: [word] })).link, pupils[0]);
    await ann.finish();
    expect(ann.progress.race.words).toMatchObject([{ word, answer: word.toUpperCase() }]);
    await ann.send("raced", { ms });
    const { bestMs } = ann.progress.race;
    await ann.send("again");
    await ann.finish();
    const { stars, goldStars } = (await ann.send("open")).body;
    replies.push({ bestMs, stars, goldStars });
  }
  expect(replies).toEqual([
    { bestMs: undefined, stars: 1, goldStars: 0 },
    { bestMs: 6000, stars: 2, goldStars: 1 },
  ]);
});

test("results from before the class list join a pupil only when the teacher says", async () => {
  const room = await newRoom(TEST);
  await room.setPack([{ word: "friend" }]);
  await sitTest(room, [[await room.player("Benjy"), { friend: "frend" }]]);
  const { pupils, earlier } = (await asTeacher(room, "POST", "/pupils", { names: ["Ben"] })).body;
  expect([earlier.map(({ name }) => name), (await read(room, `/pupils/${pupils[0].id}`)).reports]).toEqual([
    ["Benjy"],
    [],
  ]);
  const joined = await asTeacher(room, "PATCH", `/pupils/${pupils[0].id}`, { earlierId: earlier[0].id });
  expect(joined.body.earlier).toEqual([]);
  expect((await read(room, "/term")).pupils).toEqual([
    { id: pupils[0].id, name: "Ben", results: [{ right: 0, asked: 1 }] },
  ]);
});

test.each([
  ["a pupil", ({ id }) => `/pupils/${id}`],
  ["the class", () => "/pupils"],
])("erasing %s leaves nothing of them in storage, and keeps the lists", async (_, routeOf) => {
  const { room, pupils } = await newClass("Zebedee\nAmara");
  const [zebedee] = pupils;
  const { link } = await setHomework(room, { words: ["friend"] });
  await new HomeworkPupil(room, link, zebedee).finish({ "dictation friend": "frenndd" });
  await sitTest(room, [
    [await seat(room, zebedee), { friend: "phrendd" }],
    [await seat(room, pupils[1]), {}],
  ]);
  const traces = ["zebedee", zebedee.id, zebedee.card.replace("-", "").toLowerCase(), "frenndd", "phrendd"];
  const stored = async () => JSON.stringify(await room.object.stored()).toLowerCase();
  const before = await stored();
  expect(traces.filter((trace) => !before.includes(trace))).toEqual([]);

  expect((await asTeacher(room, "DELETE", routeOf(zebedee))).status).toBe(204);
  const after = await stored();
  expect(traces.filter((trace) => after.includes(trace))).toEqual([]);
  expect((await read(room, "/lists")).lists).toHaveLength(1);
});

test.each(["renamed", "joined to a typed name"])(
  "a pupil who won a game and was then %s leaves neither name behind",
  async (how) => {
    const room = await newRoom({ ...TEST, gameType: "word-scramble", spellingList: true });
    await room.setPack([{ word: "friend" }]);
    const add = async (names) => (await asTeacher(room, "POST", "/pupils", { names })).body;
    const listed = how === "renamed" && (await add("Zebedee")).pupils[0];
    const [teacher, phone] = [await room.hostTv(), await (listed ? seat(room, listed) : room.player("Zebedee"))];
    await room.start(teacher);
    await room.flush();
    await phone.submit("phrendd");
    await phone.submit("friend");
    await teacher.command("end");
    expect(teacher.last("history").games[0].winners).toEqual(["Zebedee"]);

    const { pupils, earlier } = await add(listed ? "Amara" : "Zebulon\nAmara");
    const route = `/pupils/${pupils[0].id}`;
    await asTeacher(room, "PATCH", route, listed ? { name: "Zebulon" } : { earlierId: earlier[0].id });
    expect((await asTeacher(room, "DELETE", route)).status).toBe(204);
    const stored = JSON.stringify(await room.object.stored());
    expect(stored).toContain("Amara");
    expect(stored.match(/zebedee|zebulon|phrendd/gi)).toBeNull();
  },
);

test("earlier homework joins a pupil who has since opened it by card, and the fuller work is kept", async () => {
  const room = await newRoom(TEST);
  const { link, reportId } = await setHomework(room, { words: ["friend"] });
  await new HomeworkPupil(room, link, "Benjy").finish({ "dictation friend": "frend" });
  await new HomeworkPupil(room, link, "Annie").send("begin");
  const { pupils, earlier } = (await asTeacher(room, "POST", "/pupils", { names: ["Ann", "Ben"] })).body;
  await new HomeworkPupil(room, link, pupils[0]).finish();
  await new HomeworkPupil(room, link, pupils[1]).send("begin");
  for (const [at, { id }] of pupils.entries())
    expect((await asTeacher(room, "PATCH", `/pupils/${id}`, { earlierId: earlier[at].id })).status).toBe(200);
  expect(cellsOf(await read(room, `/reports/${reportId}`))).toEqual({
    Ann: ["right-first-time"],
    Ben: ["right-later: frend"],
  });
  expect((await read(room, "/pupils")).earlier).toEqual([]);
});
