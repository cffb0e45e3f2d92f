import { expect, test } from "vitest";
import { expectCompatible, readSample } from "../support/compat.ts";
import { useRooms } from "../support/room-family.ts";
import { openSampleRoom } from "../support/sample-room.ts";

const { server } = useRooms();

test.each(["word-scramble", "nag-a-ram", "ghotidle"])(
  "a version 1 room, stored mid-round in %s, opens and plays on",
  async (gameType) => {
    const { room, roundId, endsAt, answers } = await openSampleRoom(server(), gameType);
    const tv = await room.hostTv();
    const ann = await room.player("Ignored", { token: "sample-seat-token-for-ann" });
    const zoe = await room.player("Ignored", { token: "sample-seat-token-for-zoe" });
    expect(zoe.room).toMatchObject({ locked: true, players: [{ name: "Ann", tier: "young" }, { name: "Zoë" }] });
    expect(ann.challenge).toMatchObject({ gameType, roundId, endsAt, solved: true });
    const removed = await room.knock({ role: "player", token: "sample-seat-token-for-cat" });
    expect(removed.last("error").code).toBe("removed");

    // What was read as version 1 has been written as the present one, and is read back.
    await room.object.evict();
    expect((await ann.submit(answers.ann)).correct).toBe(true);
    expect((await zoe.submit(answers.zoe)).correct).toBe(true);
    await tv.reach("results");
    expect(tv.last("challenge-results").placements).toMatchObject([
      { playerId: ann.playerId, place: 1 },
      { playerId: zoe.playerId, place: 2 },
    ]);

    const { words } = (await server().api("GET", `${room.path}/lists/first`, { token: room.hostKey })).body;
    expect(words).toContainEqual({ word: "zorblax", hint: "A friendly moon beast", tier: "young" });
    ann.customPack = words;
    await room.runUntil("round", tv);
    expect((await ann.solve()).correct).toBe(true);
    await tv.command("end");
    expect(tv.last("history")).toMatchObject({ gameCount: 2, stars: 3, wins: [{ name: "Ann", wins: 2 }] });
  },
);

test.each(Object.keys(readSample("room-v2.json").rooms))(
  "a version 2 room, stored mid-round in %s, opens and plays on",
  async (gameType) => {
    const { room, tokens, screens, answer } = await openSampleRoom(server(), gameType, "room-v2.json");
    const tv = await room.hostTv();
    const players = [];
    for (const token of tokens) players.push(await room.player("Ignored", { token }));
    await room.flush();
    for (const [index, player] of players.entries()) expectCompatible(player.challenge, screens[index]);
    expect(tv.room).toMatchObject({
      settings: { teams: 2 },
      tree: { stars: 1 },
      players: [{ aids: ["largePrint"] }, {}, {}],
    });
    expect((await players[1].submit(answer)).correct).toBe(true);
    await tv.command("end");
    expect(tv.last("history").gameCount).toBe(2);
  },
);

test.each(Object.keys(readSample("room-v3.json").rooms))(
  "a version 3 room, stored mid-round in %s, opens and plays on",
  async (gameType) => {
    const { room, tokens, screens } = await openSampleRoom(server(), gameType, "room-v3.json");
    const tv = await room.hostTv();
    const players = [];
    for (const token of tokens) players.push(await room.player("Ignored", { token }));
    await room.flush();
    for (const [index, player] of players.entries()) expectCompatible(player.challenge, screens[index]);
    expect(tv.room).toMatchObject({
      theme: "seaside",
      players: [{ aids: ["notReading"] }, {}, { language: "es" }, {}],
    });
    await tv.command("skip", { roundId: tv.challenge.roundId });
    await tv.reach("results");
  },
);

test("a version 1 room's pack opens as a list, which stays when another is added", async () => {
  const { room } = await openSampleRoom(server(), "word-scramble");
  const call = async (method, route, body?) =>
    (await server().api(method, `${room.path}/${route}`, { token: room.hostKey, body })).body;
  const { words } = await call("GET", "lists/first");
  const { lists } = await call("GET", "lists");
  expect(lists).toEqual([
    { id: "first", name: "Our own words", language: "en", wordCount: words.length, inPlay: true },
  ]);
  await (await room.hostTv()).command("end");
  await call("POST", "lists", { name: "Week 2", words: ["kite"] });
  await room.object.evict();
  expect((await call("GET", "lists")).lists).toMatchObject([
    { name: "Week 2", inPlay: true },
    { ...lists[0], inPlay: false },
  ]);
  expect((await call("GET", "lists/first")).words).toEqual(words);
});

test("a spelling list that version 1 stored becomes a lasting report", async () => {
  const { room, answers } = await openSampleRoom(server(), "word-scramble");
  await room.object.sql(
    "UPDATE documents SET json = json_set(json, '$.game.hasReport', json('true')) WHERE name = 'room'",
  );
  await room.object.evict();
  const tv = await room.hostTv();
  await (await room.player("Ignored", { token: "sample-seat-token-for-zoe" })).submit(answers.zoe);
  await tv.command("end");
  const { reports } = (await server().api("GET", `${room.path}/reports`, { token: room.hostKey })).body;
  const marks = [{ outcome: "right-first-time" }];
  expect(reports).toMatchObject([
    {
      kind: "scramble",
      pupils: [
        { name: "Ann", marks },
        { name: "Zoë", marks },
      ],
    },
  ]);
});
