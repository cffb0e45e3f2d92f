import { expect, test } from "vitest";
import { LIMITS } from "../../src/protocol/limits.ts";
import { asTeacher, cellsOf, HomeworkPupil, setHomework } from "../support/classroom.ts";
import { useRooms } from "../support/room-family.ts";

const DAY = 86_400_000;
const TEST = { gameType: "spelling-test", roundSeconds: 600, resultsSeconds: null } as const;
const WORDS = ["February", { word: "friend", hint: "My friend is kind" }, "a"];
const [FIRST, WRONG] = ["right-first-time", "wrong"];

const { server, newRoom } = useRooms();
const reportsOf = async (room, query = "") => (await asTeacher(room, "GET", `/reports${query}`)).body.reports;
const codeOf = async (reply) => (await reply).body.error?.code;

/** Ann spells every word, and Ben types `slip` for each. */
async function sitTest(room, slip = "oops") {
  const teacher = await room.hostTv();
  const [ann, ben] = [await room.player("Ann"), await room.player("Ben")];
  const keyless = [ann, ben, await room.tv()];
  await room.start(teacher);
  while (teacher.room.phase === "round") {
    const { word, roundId } = teacher.last("dictation");
    await ann.submit(word, roundId);
    await room.flush();
    for (const { frames } of word.length > 1 ? keyless : [])
      expect(frames.join().toLowerCase()).not.toContain(word.toLowerCase());
    await ben.submit(slip, roundId);
    await teacher.command("next", { roundId });
  }
  await room.flush();
  return { teacher, ann, ben };
}

test("a test's report outlasts the next game, next week's list and an eviction, for the key's holder alone", async () => {
  const room = await newRoom(TEST);
  const { link } = await setHomework(room, { words: WORDS });
  const { teacher, ann, ben } = await sitTest(room);
  const { reportId } = teacher.last("game-over");
  await teacher.close();
  await room.pass(31_000);
  const back = await room.hostTv();
  await back.command("configure", { settings: { gameType: "word-scramble" } });
  for (const type of ["start", "end"]) expect(await back.command(type)).toBeUndefined();
  await asTeacher(room, "POST", "/lists", { name: "Week 2", words: ["island"] });
  await room.object.evict();

  const reports = await reportsOf(room);
  expect(reports).toMatchObject([
    { id: reportId, kind: "test", practice: false, name: "Week 1", words: ["February", "friend", "a"] },
    { kind: "homework", practice: true, pupils: [] },
  ]);
  expect(cellsOf(reports[0])).toEqual({ Ann: [FIRST, FIRST, FIRST], Ben: Array(3).fill("wrong: oops") });
  expect(reports[0].hardest[0]).toEqual({ word: "February", missed: 1, asked: 2 });
  expect(ann.frames.join()).not.toContain("oops");

  const pupilId = reports[0].pupils[0].id;
  const guarded = [
    ...["GET /reports", `GET /reports/${reportId}`, `DELETE /reports/${reportId}`, `DELETE /pupils/${pupilId}`],
    ...[`DELETE /reports/${reportId}/pupils/${pupilId}`, `POST /reports/${reportId}/pupils/${pupilId}/free`],
    ...[`PUT /lists/${reports[0].listId}/homework`, `DELETE /lists/${reports[0].listId}/homework`, "GET /lists"],
  ];
  for (const [method, route] of guarded.map((line) => line.split(" "))) {
    const tries = [undefined, ben.greeting.token, link].map((token) =>
      server().api(method, room.path + route, { token }),
    );
    expect(await Promise.all(tries.map(codeOf)), route).toEqual(["no-token", "not-host", "not-host"]);
  }
});

test("a spelling list has a report, and nobody stands in while the room has one", async () => {
  const room = await newRoom({ ...TEST, gameType: "word-scramble", spellingList: true });
  await room.setPack([{ word: "friend" }]);
  const [teacher, ann] = [await room.hostTv(), await room.player("Ann")];
  await room.start(teacher);
  await room.flush();
  await ann.submit("freind");
  await ann.submit("friend");
  await teacher.command("end");
  await teacher.command("configure", { settings: { spellingList: false } });
  await teacher.close();
  await room.pass(31_000);
  expect(await ann.command("start")).toMatchObject({ code: "not-host" });
  const [report] = await reportsOf(room);
  expect([report.kind, report.practice, cellsOf(report)]).toEqual(["scramble", true, { Ann: ["right-later: freind"] }]);
});

test("homework goes by scramble and then dictation, brings missed words back, and counts a repeat once", async () => {
  const room = await newRoom();
  const { link, url, listId } = await setHomework(room, { words: WORDS });
  await asTeacher(room, "POST", "/lists", { name: "Week 2", words: ["island"] });
  const ann = new HomeworkPupil(room, link, "Ann");
  const opened = await ann.send("open");
  expect(opened.body).toEqual({ name: "Week 1", language: "en", wordCount: 3, stars: 0, goldStars: 0 });
  expect(url).not.toContain(room.hostKey);

  await ann.send("begin");
  const missed = await ann.answer("Febuary");
  await room.object.evict();
  expect((await ann.answer("Febuary", { step: 1 })).body).toEqual(missed.body);
  expect((await ann.send("open")).body).toEqual(missed.body);
  expect(ann.progress.task).toMatchObject({ word: "friend", hint: "My ___ is kind" });
  expect(ann.progress.task.tiles.toSorted().join("")).toBe("DEFINR");
  expect(await ann.finish({ "dictation friend": "frend" })).toEqual([
    ...["scramble friend", "scramble February"],
    ...["dictation February", "dictation friend", "dictation a", "dictation friend"],
  ]);
  expect(ann.progress).toMatchObject({ done: 5, total: 5, toPractise: ["February", "friend"] });
  await ann.send("again");
  expect(await ann.finish({ "dictation a": "e" })).toHaveLength(6);

  const ben = new HomeworkPupil(room, link, "Ben");
  await ben.send("begin");
  for (const _ of [1, 2]) await ben.answer();
  await ben.answer(undefined, { looked: true });
  await ben.answer("");
  // The teacher corrects the word that he is on.
  await asTeacher(room, "PATCH", `/lists/${listId}`, { words: [...WORDS.slice(0, 2), "an"] });
  expect((await ben.send("open")).body.pupil.task.word).toBe("an");
  const [report] = await reportsOf(room);
  expect(report.words).toEqual(["February", "friend", "an"]);
  expect(cellsOf(report)).toEqual({
    Ann: ["right-later: Febuary", "right-later: frend", "not-asked"],
    Ben: ["helped", WRONG, "not-asked"],
  });
});

test.each([
  ["en", ["was"], "saw"],
  ["es", ["amor", "ramo"], "ramo"],
])(
  "in %s homework, another word from the tiles of %j is no miss, as it is in dictation",
  async (language, words, other) => {
    const room = await newRoom();
    const { link } = await setHomework(room, { words, language });
    const [ann, ben] = ["Ann", "Ben"].map((name) => new HomeworkPupil(room, link, name));
    await ann.send("begin");
    expect((await ann.answer(other)).body.pupil.verdict).toMatchObject({ isOtherWord: true, word: words[0] });
    await ann.finish();
    await ben.finish({ [`dictation ${words[0]}`]: other });
    const cells = cellsOf((await reportsOf(room))[0]);
    expect([cells.Ann[0], cells.Ben[0]]).toEqual([FIRST, `right-later: ${other}`]);
  },
);

test("a name is no way into another's homework until the teacher frees it, and a closed link opens nothing", async () => {
  const room = await newRoom();
  const { link, listId, reportId } = await setHomework(room, { words: WORDS });
  const [ann, other] = [new HomeworkPupil(room, link, "Ann"), new HomeworkPupil(room, link, " ann")];
  await ann.send("begin");
  await ann.answer();
  expect(await codeOf(other.send("begin"))).toBe("name-taken");
  expect((await other.answer("oops", { step: 2 })).body.pupil).toBeUndefined();
  const [{ pupils }] = await reportsOf(room);
  await asTeacher(room, "POST", `/reports/${reportId}/pupils/${pupils[0].id}/free`);
  expect((await other.send("begin")).body.pupil).toMatchObject({ name: "Ann", done: 1 });
  expect(await codeOf(ann.send("begin"))).toBe("name-taken");
  expect(await codeOf(new HomeworkPupil(room, link, "").send("begin"))).toBe("bad-name");
  expect(await codeOf(other.send("answer", { answer: 7 }))).toBe("bad-request");

  await asTeacher(room, "DELETE", `/lists/${listId}/homework`);
  const reopened = (await asTeacher(room, "PUT", `/lists/${listId}/homework`)).body;
  expect(await codeOf(other.send("open"))).toBe("homework-closed");
  other.link = reopened.homeworkUrl.split("#")[1];
  expect((await other.send("open")).body.pupil.done).toBe(1);
  await asTeacher(room, "DELETE", `/lists/${listId}`);
  expect(await codeOf(other.send("open"))).toBe("homework-closed");
  const [kept] = await reportsOf(room);
  expect([kept.words, kept.pupilCount, kept.homeworkUrl]).toEqual([["February", "friend", "a"], 1, undefined]);
});

test("homework waits while its words are being tested, and shows no other word of its list", async () => {
  const room = await newRoom(TEST);
  const { link } = await setHomework(room, {
    words: [{ word: "hear", hint: "I can hear my heart, friend" }, "friend"],
  });
  const pupil = new HomeworkPupil(room, link, "Ann");
  await pupil.send("begin");
  expect(pupil.progress.task).toMatchObject({ hint: "I can ___ my heart, …", sentence: "I can hear my heart, friend" });
  const teacher = await room.hostTv();
  await room.player("Ann");
  await room.start(teacher);
  for (const type of ["open", "begin"]) expect(await codeOf(pupil.send(type))).toBe("test-running");
  await teacher.command("end");
  expect((await pupil.send("open")).status).toBe(200);
});

test("only a list's present words count, and look, cover and write is right, with its method noted", async () => {
  const room = await newRoom();
  const { link, listId, reportId } = await setHomework(room, { words: ["recieve", "ice cream"] });
  const pupil = new HomeworkPupil(room, link, "Ann");
  await pupil.send("begin");
  await pupil.answer("receive");
  await asTeacher(room, "PATCH", `/lists/${listId}`, { words: ["receive", "ice cream"] });
  for (await pupil.send("open"); pupil.progress.task; ) {
    const { word, stage } = pupil.progress.task;
    await pupil.answer(stage === "scramble" ? word.replace(" ", "") : word, {
      looked: true,
      method: "look-cover-write",
    });
  }
  const { words, pupils } = (await asTeacher(room, "GET", `/reports/${reportId}`)).body;
  expect(words).toEqual(["receive", "ice cream"]);
  expect(pupils[0].marks).toEqual(Array(2).fill({ outcome: FIRST, method: "look-cover-write" }));
});

test("a device has six names in one homework, and the teacher clears false ones at once", async () => {
  const room = await newRoom();
  const { link, reportId } = await setHomework(room, { words: WORDS });
  const begin = (name) => codeOf(new HomeworkPupil(room, link, name, "one-token-for-every-name").send("begin"));
  const codes = [];
  for (const name of ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Al"]) codes.push(await begin(name));
  expect(codes).toEqual([...Array(6), "too-many-names", undefined]);
  const pupilsOf = async () => (await asTeacher(room, "GET", `/reports/${reportId}`)).body.pupils;
  const pupilIds = (await pupilsOf()).slice(1).map(({ id }) => id);
  expect((await asTeacher(room, "POST", `/reports/${reportId}/erase-pupils`, { pupilIds })).status).toBe(204);
  expect(await pupilsOf()).toMatchObject([{ name: "Al" }]);
});

test("what is erased from the reports goes from the podium too", async () => {
  const room = await newRoom(TEST);
  await asTeacher(room, "POST", "/lists", { name: "Week 1", words: WORDS });
  const { teacher, ann, ben } = await sitTest(room);
  const [{ id, pupils }] = await reportsOf(room);
  await asTeacher(room, "DELETE", `/pupils/${pupils[1].id}`);
  await room.flush();
  expect([ann.last("game-over").own.right, ben.last("error").code]).toEqual([3, "left"]);
  expect(teacher.room.players.map(({ name }) => name)).not.toContain("Ben");
  await asTeacher(room, "DELETE", `/reports/${id}`);
  await room.flush();
  expect([ann.last("game-over").own, teacher.last("game-over").reportId]).toEqual([undefined, undefined]);
});

test("a class of 30 does its homework during a live game in the same room, and disturbs neither", async () => {
  const room = await newRoom(TEST);
  const { link, reportId } = await setHomework(room, { words: ["island", "knight"] });
  await asTeacher(room, "POST", "/lists", { name: "Week 2", words: WORDS });
  const pupils = Array.from({ length: 30 }, (_, at) => new HomeworkPupil(room, link, at ? `Pupil ${at}` : "Ann"));
  const work = () => Promise.all(pupils.map((pupil, at) => pupil.finish({ "dictation island": `iland${at}` })));
  const [{ teacher }] = await Promise.all([sitTest(room), work()]);
  const [live, homework] = await reportsOf(room);
  expect(cellsOf(live)).toEqual({ Ann: [FIRST, FIRST, FIRST], Ben: Array(3).fill("wrong: oops") });
  const due = pupils.map(({ pupil }, at) => [pupil.name, [`right-later: iland${at}`, FIRST]]);
  expect([homework.id, cellsOf(homework)]).toEqual([reportId, Object.fromEntries(due)]);

  // In mid-round, homework changes nothing that the game has stored, and sends its screens nothing.
  await room.start(teacher);
  await room.flush();
  const gameNow = async () => [
    (await room.object.stored()).tables.documents,
    room.clients.map(({ messages }) => messages.length),
  ];
  const before = await gameNow();
  await Promise.all(pupils.map((pupil) => pupil.send("again").then(() => pupil.answer())));
  await room.flush();
  expect(await gameNow()).toEqual(before);
});

test("a pupil is erased from one report or from all, and a report by itself, but not from a test in play", async () => {
  const room = await newRoom(TEST);
  const { link, reportId: homeworkId } = await setHomework(room, { words: ["island", "knight"] });
  for (const name of ["Ann", "Ben"])
    await new HomeworkPupil(room, link, name).finish({ "scramble island": `${name}slip` });
  const { teacher } = await sitTest(room, "Benslip");
  const [{ id, pupils }] = await reportsOf(room);
  const namesIn = async () => (await reportsOf(room)).map((report) => Object.keys(cellsOf(report)).join());
  await asTeacher(room, "DELETE", `/reports/${id}/pupils/${pupils[0].id}`);
  expect(await namesIn()).toEqual(["Ben", "Ann,Ben"]);
  await asTeacher(room, "DELETE", `/pupils/${pupils[1].id}`);
  expect(await namesIn()).toEqual(["", "Ann"]);
  expect(JSON.stringify(await room.object.stored())).not.toContain("Benslip");
  expect(await codeOf(asTeacher(room, "DELETE", `/pupils/${pupils[1].id}`))).toBe("pupil-not-found");
  expect((await asTeacher(room, "DELETE", `/reports/${homeworkId}`)).status).toBe(204);
  expect(JSON.stringify(await room.object.stored())).not.toContain("Annslip");
  expect(await codeOf(asTeacher(room, "GET", `/reports/${homeworkId}`))).toBe("report-not-found");

  await room.start(teacher);
  await teacher.command("skip", { roundId: teacher.challenge.roundId });
  const [running] = await reportsOf(room);
  expect(await codeOf(asTeacher(room, "DELETE", `/reports/${running.id}`))).toBe("game-running");
});

test("a report lasts 380 days from its last change, and homework alone keeps its room", async () => {
  const room = await newRoom(TEST);
  const { link } = await setHomework(room, { words: ["island"] });
  await sitTest(room);
  await room.close();
  await room.pass(379 * DAY);
  await new HomeworkPupil(room, link, "Ann").finish();
  expect(await reportsOf(room, "?brief=1")).toMatchObject([{ kind: "test", pupilCount: 2 }, { kind: "homework" }]);
  await room.pass(2 * DAY);
  // By the alarm, with no request to prompt it.
  expect((await room.object.stored()).tables.report_pupils).toHaveLength(1);
  await room.pass(377 * DAY);
  expect(cellsOf((await reportsOf(room))[0])).toEqual({ Ann: [FIRST] });
  await room.pass(2 * DAY);
  expect(await reportsOf(room)).toEqual([]);
});

test("past each limit comes a refusal that names it, and a long year's reports come in parts", async () => {
  const room = await newRoom(TEST);
  const { link, reportId } = await setHomework(room, { words: ["island"] });
  const { teacher } = await sitTest(room);
  await new HomeworkPupil(room, link, "Ann").finish();
  const numbers = (count) => `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;
  await room.object.sql(
    `${numbers(LIMITS.homeworkPupils - 1)} INSERT INTO report_pupils SELECT report_id, id || i, version,
     json_set(json, '$.id', id || i) FROM report_pupils, n WHERE report_id = ?`,
    reportId,
  );
  const late = await new HomeworkPupil(room, link, "Late").send("begin");
  expect(late.body.error).toEqual({ code: "homework-full", message: expect.stringContaining("300") });

  await room.object.sql(
    `${numbers(LIMITS.reportsPerRoom - 2)} INSERT INTO reports SELECT id || '-' || i, kind, started_at - i, updated_at,
     NULL, NULL, version, json_set(json, '$.id', id || '-' || i) FROM reports, n WHERE kind = 'test'`,
  );
  // Any change in the classroom counts the reports again.
  await asTeacher(room, "PUT", `/lists/${room.clients[0].room.list.id}/homework`);
  expect(await teacher.command("start")).toMatchObject({
    code: "too-many-reports",
    message: expect.stringContaining("400"),
  });
  const words = Array.from({ length: 200 }, (_, at) => `word${String.fromCharCode(97 + (at % 20), 97 + at / 20)}`);
  const { id } = (await asTeacher(room, "POST", "/lists", { name: "Week 2", words })).body;
  expect(await codeOf(asTeacher(room, "PUT", `/lists/${id}/homework`))).toBe("too-many-reports");

  await asTeacher(room, "PATCH", `/lists/${reportId.replace("homework-", "")}`, { words });
  await room.object.sql("UPDATE reports SET started_at = started_at + 1e9 WHERE id = ?", reportId);
  const { reports, next } = (await asTeacher(room, "GET", "/reports")).body;
  expect(reports.map((report) => report.id)).toEqual([reportId]);
  expect(await reportsOf(room, `?from=${next}`)).toHaveLength(LIMITS.reportsPerRoom - 1);
});
