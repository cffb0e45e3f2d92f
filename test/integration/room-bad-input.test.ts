import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rawRequest } from "../support/raw-http.ts";
import { useRooms } from "../support/room-family.ts";

const { server, newRoom, family, playingFamily } = useRooms();
const SEED = 20261225;

const TOKEN = "t".repeat(22);
const COMMANDS = [
  { type: "join", v: 1, role: "player", token: TOKEN },
  { type: "join", v: 1, role: "tv" },
  { type: "submit-answer", id: "1", roundId: "r4", answer: "winter" },
  { type: "set-tier", tier: "teen" },
  { type: "skip", roundId: "r4" },
  { type: "configure", settings: {} },
  { type: "kick", playerId: "p1" },
  { type: "lock", locked: true },
  { type: "answer-claim", playerId: "p1", allow: true },
];
const kindOf = (value) => (Array.isArray(value) || value === null ? "neither" : typeof value);
const anyJson = fc.jsonValue({ maxDepth: 2, stringUnit: "binary" });
const notText = anyJson.filter((value) => typeof value !== "string");
const badSettings = fc.oneof(
  fc.constantFrom({ totalQuestions: 0 }, { totalQuestions: 21 }, { totalQuestions: 1.5 }, { roundSeconds: 4 }),
  fc.constantFrom({ roundSeconds: 601 }, { resultsSeconds: 61 }, { pack: "constructor" }, { tier: "adult" }, []),
  fc.record({ gameType: notText }),
  fc.record({ hints: fc.string() }),
  fc.record({ unknown: anyJson }),
);
const malformedFrame = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.uint8Array(),
  anyJson.map((value) => JSON.stringify(value)),
  fc.constantFrom("[".repeat(4000), '{"type":"__proto__"}', '{"__proto__":{"type":"end"}}', '{"type":"constructor"}'),
  badSettings.map((settings) => ({ type: "configure", settings })),
  fc.tuple(fc.constantFrom(...COMMANDS), fc.nat()).map(([command, at]) => {
    const text = JSON.stringify(command);
    return text.slice(0, at % text.length);
  }),
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom(...COMMANDS), fc.nat(), fc.option(anyJson, { nil: undefined }))
      .map(([command, at, value]) => ({
        command,
        field: Object.keys(command).at(at % Object.keys(command).length),
        value,
      }))
      .filter(({ command, field, value }) => kindOf(value) !== kindOf(command[field]))
      .map(({ command, field, value }) => ({ ...command, [field]: value })),
  },
);

test.each([
  ["the lobby", family],
  ["a round", playingFamily],
])("in %s, each malformed frame gets one error, and changes nothing", async (_phase, make) => {
  const { room, tv, ann, ben } = await make({ roundSeconds: 600 });
  const before = [await room.object.stored(), ben.frames.length];
  const frames = await fc.sample(malformedFrame, { seed: SEED, numRuns: 450 });
  while (frames.length > 0) {
    await room.jump(2000);
    const guest = await room.connect();
    for (const sender of [tv, ann, guest]) {
      const [batch, seen] = [frames.splice(0, 30), sender.messages.length];
      for (const frame of batch) sender.send(frame);
      await sender.flush();
      const replies = sender.messages.slice(seen).map(({ code, message }) => [code, typeof message]);
      expect(replies).toEqual(batch.map(() => ["bad-message", "string"]));
    }
  }
  expect(room.clients.flatMap((client) => client.all(({ code }) => code === "bad-message"))).toHaveLength(450);
  await ben.command("sync");
  expect([await room.object.stored(), ben.frames.length]).toEqual(before);
});

test.each(["word-scramble", "nag-a-ram", "ghotidle"])(
  "in %s, any text as an answer gets a verdict",
  async (gameType) => {
    const { room, players } = await playingFamily({ gameType, roundSeconds: 600, closeEnough: true });
    const notAWord = fc.string({ unit: "binary", maxLength: 100 }).filter((text) => !/^[a-z]+$/i.test(text));
    const texts = await fc.sample(notAWord, { seed: SEED, numRuns: 25 });
    const before = await room.object.stored();
    for (const [index, text] of [...texts, "\ud800", "__proto__", "\n", "a\tb", "ß".repeat(200)].entries()) {
      expect(await players[index % 3].submit(text)).toMatchObject({ type: "answer-submitted", correct: false });
    }
    expect(await players[0].submit("x", "__proto__")).toMatchObject({ reason: "round-over" });
    expect(await room.object.stored()).toEqual(before);
  },
);

test("any text as a name gets a seat or a reason", async () => {
  const room = await newRoom();
  const names = await fc.sample(fc.string({ unit: "binary", maxLength: 24 }), { seed: SEED, numRuns: 30 });
  for (const [index, name] of [...names, "\ud800", "__proto__", "constructor", "e\u0301".repeat(1000)].entries()) {
    const phone = await room.knock({ role: "player", token: `${TOKEN}${index}`, name, tier: "teen" });
    expect(phone.messages[0].code ?? phone.messages[0].type).toMatch(/^(joined|bad-name|rude-name|name-taken)$/);
    await phone.close();
  }
});

test("a malformed body gets a 4xx with a reason, makes no room, and leaves the pack as it was", async () => {
  const room = await newRoom();
  await room.setPack([{ word: "winter" }]);
  const before = [await room.object.stored(), (await server().objectIds("ROOMS")).length];
  const notAnObject = fc.oneof(
    fc.string({ unit: "binary" }).map((text) => `{${text}{`),
    fc.uint8Array().map((bytes) => Uint8Array.from([255, ...bytes])),
    anyJson.filter((value) => kindOf(value) !== "object").map((value) => JSON.stringify(value)),
  );
  const badWords = fc.oneof(notText, fc.array(fc.record({ word: notText }), { minLength: 1 }));
  const routes = [
    ["POST", "/api/rooms", badSettings.map((settings) => ({ settings }))],
    ["POST", `${room.path}/lists`, badWords.map((words) => ({ name: "1", words }))],
  ] as const;
  const options = { token: room.hostKey, headers: { "Content-Type": "application/json" } };
  for (const [method, path, wrongShape] of routes) {
    for (const body of await fc.sample(fc.oneof(notAnObject, wrongShape), { seed: SEED, numRuns: 60 })) {
      const reply = await server().api(method, path, { ...options, body });
      expect([400, 422], JSON.stringify(body)).toContain(reply.status);
      expect(reply.body).toEqual({ error: { code: expect.any(String), message: expect.any(String) } });
    }
  }
  expect([await room.object.stored(), (await server().objectIds("ROOMS")).length]).toEqual(before);
});

test("bad settings are refused by name, and a body over 16 KB by its size", async () => {
  const create = async (body) => (await server().api("POST", "/api/rooms", { body })).body.error;
  expect((await create({ settings: { totalQuestions: 21 } })).message).toMatch(/totalQuestions.*1 to 20/);
  expect(await create({ settings: { pack: "custom" } })).toMatchObject({ code: "no-pack" });
  expect(await create("{".repeat(16 * 1024 + 1))).toMatchObject({ code: "too-large" });
});

test("a request for the socket that is no upgrade gets a 426", async () => {
  const room = await newRoom();
  const url = `${server().url}${room.path}/ws`;
  expect((await rawRequest(url, {})).status).toBe(426);
  expect((await rawRequest(url, { method: "HEAD", headers: { Upgrade: "websocket" } })).status).toBeLessThan(500);
});
