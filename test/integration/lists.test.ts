import { expect, test } from "vitest";
import { useRooms } from "../support/room-family.ts";
import { FAMILY_CSV, FAMILY_WORDS, utf8 } from "../support/word-lists.ts";

const { server, newRoom } = useRooms();

async function roomWithLists(settings = {}) {
  const room = await newRoom({ roundSeconds: 600, ...settings });
  const call = (method, route, body?, token = room.hostKey) =>
    server().api(method, `${room.path}/${route}`, { body, token });
  return {
    room,
    call,
    object: server().object("ROOMS", room.code),
    add: async (name, words, more = {}) => (await call("POST", "lists", { name, words, ...more })).body.id,
    lists: async () => (await call("GET", "lists")).body.lists,
    async inPlay() {
      const list = (await call("GET", "lists")).body.lists.find(({ inPlay }) => inPlay);
      return list ? (await call("GET", `lists/${list.id}`)).body.words.map(({ word }) => word) : [];
    },
  };
}

test("lists are added, chosen, renamed, changed and deleted, and one is always in play", async () => {
  const { call, object, add, lists, inPlay } = await roomWithLists();
  expect(await lists()).toEqual([]);
  const first = await add(" Week  1 ", FAMILY_CSV);
  const second = await add("Semana 2", ["Perro", { word: "negro", hint: "black" }], { language: "es-mx" });
  await object.evict();
  expect(await lists()).toEqual([
    { id: second, name: "Semana 2", language: "es-MX", wordCount: 2, inPlay: true },
    { id: first, name: "Week 1", language: "en", wordCount: 4, inPlay: false },
  ]);
  expect((await call("GET", `lists/${first}`)).body.words).toEqual(FAMILY_WORDS);

  await call("PATCH", `lists/${second}?wordColumn=2&hintColumn=0&header=1`, {
    language: "es",
    words: "a,b\ncat,gato\ndog,perro",
  });
  expect(await inPlay()).toEqual(["gato", "perro"]);
  await call("PATCH", `lists/${first}`, { name: "Autumn", words: ["kite"], inPlay: true });
  expect(await inPlay()).toEqual(["kite"]);
  await call("DELETE", `lists/${first}`);
  expect(await lists()).toMatchObject([{ id: second, name: "Semana 2", language: "es", inPlay: true }]);
  expect(await inPlay()).toEqual(["gato", "perro"]);
  expect((await call("DELETE", `lists/${second}`)).status).toBe(204);
  expect([await lists(), await inPlay(), (await call("GET", `lists/${second}`)).status]).toEqual([[], [], 404]);
});

test("a list's bytes are tried and kept, with its name, language, encoding and columns in the query", async () => {
  const { room, call, object, lists } = await roomWithLists();
  const cat = new Uint8Array([...utf8("cat\t"), 0xea, 0xee, 0xf8, 0xea, 0xe0]);
  const choices = "language=ru&wordColumn=2&hintColumn=1";
  const before = await object.stored();
  const tried = await call("POST", `lists?dryRun=1&charset=cp1251&${choices}`, cat);
  expect(tried).toMatchObject({ status: 200, body: { words: [{ word: "кошка", hint: "cat" }] } });
  expect((await call("POST", "lists?dryRun=1", { words: ["kite"] })).status).toBe(200);
  expect((await call("POST", `lists?name=Pets&${choices}`, cat)).body.error.code).toBe("wrong-encoding");
  expect(await object.stored()).toEqual(before);

  const headers = { "Content-Type": "text/csv; charset=windows-1251" };
  const kept = await server().api("POST", `${room.path}/lists?name=Pets&${choices}`, {
    body: cat,
    token: room.hostKey,
    headers,
  });
  expect(kept).toMatchObject({ status: 201, body: tried.body });
  const korean = await call("POST", "lists?name=School&inPlay=0&charset=euc-kr", Uint8Array.of(0xc7, 0xd0, 0xb1, 0xb3));
  expect(korean.body.words).toMatchObject([{ word: "학교" }]);
  expect(await lists()).toMatchObject([
    { name: "School", inPlay: false },
    { name: "Pets", language: "ru", inPlay: true },
  ]);
});

test("a list that is sent again, as when its reply is lost, is kept once", async () => {
  const { add, lists } = await roomWithLists();
  const words = "February - It snows in February\ncolour OR color";
  const id = await add("Week 1", words);
  expect(await add("Week 1", words)).toBe(id);
  for (const other of [
    ["Week 2", words],
    ["Week 1", "kite"],
    ["Week 1", words, { language: "en-GB" }],
  ])
    await add(...other);
  expect(await lists()).toHaveLength(4);
});

test("a refused list or change names its cause, and stores nothing", async () => {
  const { call, object, add } = await roomWithLists();
  const id = await add("Colores", ["negro", "rojo"], { language: "es" });
  const before = await object.stored();
  for (const [method, route, body, status, message] of [
    ["POST", "lists", { words: ["kite"] }, 400, /name/],
    ["POST", "lists", { name: "x".repeat(61), words: ["kite"] }, 400, /1 to 60 characters/],
    ["POST", "lists", { name: "Shit words", words: ["kite"] }, 422, /family game/],
    ["POST", "lists", { name: "A", words: ["kite"], language: "Spanish" }, 400, /language tag/],
    ["POST", "lists", { name: "A", words: "cat, dog\nhen, fox" }, 422, /two words, or a word and its hint/],
    ["POST", "lists", { name: "A", words: [] }, 422, /empty/],
    ["POST", "lists", "kite", 400, /“name” in the query/],
    ["POST", "lists?name=Shit+words", "kite", 422, /family game/],
    ["POST", "lists?name=A&charset=morse", "kite", 400, /“charset” must name an encoding/],
    ["POST", "lists?name=A&dryRun=maybe", "kite", 400, /dryRun.*0 or 1/],
    ["PATCH", `lists/${id}`, { language: "en" }, 422, /“negro” would be lost/],
    ["PATCH", "lists/none", { name: "A" }, 404, /no such list/],
    ["POST", "lists?name=A&wordColumn=21", "kite", 400, /wordColumn.*1 to 20/],
    ["POST", "lists?name=A&hintColumn=3", "kite\tIt flies high", 422, /last column is number 2/],
    ["POST", "lists?name=A&header=yes", "kite", 400, /header.*0 or 1/],
  ]) {
    expect(await call(method, route, body)).toMatchObject({
      status,
      body: { error: { message: expect.stringMatching(message) } },
    });
  }
  const other = await newRoom();
  for (const [method, route] of [
    ["GET", ""],
    ["POST", ""],
    ["GET", id],
    ["PATCH", id],
    ["DELETE", id],
  ]) {
    const body = /^P/.test(method) ? { name: "A", words: ["kite"] } : undefined;
    expect((await call(method, `lists/${route}`, body, other.hostKey)).status).toBe(403);
  }
  expect(await object.stored()).toEqual(before);
});

test("a room keeps 60 lists, and each can still be changed", async () => {
  const { call, add, lists } = await roomWithLists();
  const ids = await Promise.all(Array.from({ length: 60 }, (_, week) => add(`Week ${week}`, ["kite"])));
  expect(await call("POST", "lists", { name: "One more", words: ["kite"] })).toMatchObject({
    status: 409,
    body: { error: { code: "too-many-lists", message: expect.stringContaining("60") } },
  });
  expect((await call("PATCH", `lists/${ids[1]}`, { words: "ball" })).status).toBe(200);
  expect((await call("PATCH", `lists/${ids[0]}`, { name: "First" })).status).toBe(200);
  expect(await lists()).toHaveLength(60);
});

test("during a game, other lists can change and the one in play can't; the language decides what is right", async () => {
  const { room, call, add, lists, inPlay } = await roomWithLists();
  const id = await add("Uno", [{ word: "año", hint: "year" }], { language: "es" });
  const [host, ben] = [await room.hostTv(), await room.player("Ben")];
  await room.start(host);
  const next = await add("Dos", ["kite"]);
  expect((await call("PATCH", `lists/${next}`, { words: ["ball"] })).status).toBe(200);
  expect((await call("PATCH", `lists/${id}`, { name: "Primero" })).status).toBe(200);
  for (const [method, route, body] of [
    ["PATCH", next, { inPlay: true }],
    ["PATCH", id, { words: ["mes"] }],
    ["DELETE", id],
  ]) {
    expect((await call(method, `lists/${route}`, body)).body.error.code).toBe("game-running");
  }
  expect([await inPlay(), await lists()]).toMatchObject([
    ["año"],
    [{ name: "Dos" }, { name: "Primero", inPlay: true }],
  ]);
  expect(await ben.submit("ano")).toMatchObject({ correct: false });
  expect(await ben.submit("AÑO")).toMatchObject({ correct: true });
});

test("a game reads no list but the one in play, and writes none", async () => {
  const { room, object, add } = await roomWithLists();
  await add("Old", ["ball"]);
  await add("New", ["winter"]);
  await object.sql("UPDATE lists SET json = 'unreadable'");
  await object.evict();
  const [host, ben] = [await room.hostTv(), await room.player("Ben")];
  await room.start(host);
  expect(await ben.submit("winter")).toMatchObject({ correct: true });
  await host.command("end");
  expect(await object.sql("SELECT DISTINCT json FROM lists")).toEqual([{ json: "unreadable" }]);
});
