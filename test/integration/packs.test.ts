import { afterAll, beforeAll, expect, test } from "vitest";
import { say } from "../../src/messages/say.ts";
import { text } from "../../src/protocol/text.ts";

import { startServer, type TestServer } from "../support/server.ts";
import {
  FAMILY_CSV,
  FAMILY_TYPED,
  FAMILY_WORDS,
  madeUpWords,
  utf8,
  utf16be,
  utf16le,
  windows1252,
} from "../support/word-lists.ts";
import { MADE_UP } from "../support/worker/made-up-language.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

async function newRoom() {
  const { code, hostKey } = (await server.api("POST", "/api/rooms")).body;
  const path = `/api/rooms/${code}/lists`;
  return {
    path,
    hostKey,
    object: server.object("ROOMS", code),
    put: (body, query = "", headers = {}) =>
      server.api("POST", `${path}?name=Ours${query}`, { body, token: hostKey, headers }),
    /** The words of the list in play. */
    async words() {
      const { lists } = (await server.api("GET", path, { token: hostKey })).body;
      const list = lists.find(({ inPlay }) => inPlay);
      return list ? (await server.api("GET", `${path}/${list.id}`, { token: hostKey })).body.words : [];
    },
  };
}

test.each([
  ["JSON", { words: FAMILY_WORDS.map(({ word, hint }) => ({ word, hint })) }],
  ["UTF-8", utf8(`\ufeff${FAMILY_CSV}`)],
  ["UTF-16LE", utf16le(`\ufeff${FAMILY_TYPED}`)],
  ["UTF-16BE", utf16be(`\ufeff${FAMILY_CSV}`)],
])("a pack sent as %s is kept, through hibernation", async (_, body) => {
  const room = await newRoom();
  expect(await room.put(body)).toMatchObject({ status: 201, body: { words: FAMILY_WORDS } });
  await room.object.evict();
  expect(await room.words()).toMatchObject(FAMILY_WORDS);
});

test("a dry run gives the same reply and stores nothing", async () => {
  const room = await newRoom();
  const before = await room.object.stored();
  const dryRun = await room.put(`${FAMILY_CSV}r2d2,Strong,young`, "&dryRun=1");
  expect(dryRun.body).toMatchObject({ words: FAMILY_WORDS, skipped: [{ line: 6, text: "r2d2,Strong,young" }] });
  expect(await room.object.stored()).toEqual(before);
  expect((await room.put(`${FAMILY_CSV}r2d2,Strong,young`)).body).toEqual({ ...dryRun.body, id: expect.any(String) });
});

test("only the room's own key reads, tries or sets its pack", async () => {
  const [room, other] = [await newRoom(), await newRoom()];
  await room.put(FAMILY_CSV);
  for (const [token, status] of [
    [undefined, 401],
    [other.hostKey, 403],
  ]) {
    expect((await server.api("GET", room.path, { token })).status).toBe(status);
    expect((await server.api("POST", room.path, { token, body: "ball" })).status).toBe(status);
    expect((await server.api("POST", `${room.path}?dryRun=1`, { token, body: "ball" })).status).toBe(status);
  }
  expect(await room.words()).toEqual(FAMILY_WORDS);
  expect(await other.words()).toEqual([]);
});

test.each([
  ["a workbook", utf8("PK\x03\x04\x14\0"), 415, /binary/],
  ["a file that is not UTF-8", windows1252(FAMILY_TYPED), 415, /not UTF-8: line 4/],
  ["an ambiguous list", "cat, dog\nhen, fox", 422, /Line 1/],
  ["an empty list", "", 422, /empty/],
  ["a list with no playable word", { words: [{ word: "r2d2" }] }, 422, /only letters/],
  ["an unknown level", { words: [{ word: "ball", tier: "baby" }] }, 400, /words\.0\.tier/],
  ["501 words", madeUpWords(501).join("\n"), 413, /500 words/],
  ["one byte over 128 KB", "ball".padEnd(128 * 1024 + 1, "\n"), 413, /128 KB/],
])("%s is refused by name, and the old pack stays", async (_, body, status, message) => {
  const room = await newRoom();
  await room.put(FAMILY_CSV);
  expect(await room.put(body)).toMatchObject({ status, body: { error: { message: expect.stringMatching(message) } } });
  expect(await room.words()).toEqual(FAMILY_WORDS);
});

test("a pack at every limit is kept whole", async () => {
  const room = await newRoom();
  const words = madeUpWords(500).map((word) => ({ word: `${word}bemozed`, hint: "é".repeat(120), tier: "teen" }));
  const list = Buffer.alloc(128 * 1024, "\n");
  list.write(words.map(({ word, hint }) => `${word}:${hint}`).join("\n"));
  expect((await room.put(new Uint8Array(list))).body).toMatchObject({ words, skipped: [] });
  await room.object.evict();
  expect(await room.words()).toEqual(words);
});

test("reasons, notes and refusals come in the request's language", async () => {
  const room = await newRoom();
  const headers = { "Accept-Language": MADE_UP };
  const { skipped, notes } = (await room.put("kite - A kite\nkite", "", headers)).body;
  const { error } = (await room.put("", "", headers)).body;
  const expected = [text("reader.repeatedWord", { line: 1 }), text("reader.hintBlanked"), text("reader.empty")];
  expect([skipped[0].reason, notes[0].reason, error.message]).toEqual(expected.map((each) => say(each, MADE_UP)));
  expect(error.message).not.toMatch(/[a-z]/);
});

test("a download from the editor in another language is read back with its hints and levels", async () => {
  const said = (...ids) => ids.map((id) => say(text(id), MADE_UP)).join(",");
  const headings = said("editor.column.word", "editor.column.hint", "editor.column.level");
  const { body } = await (await newRoom()).put(`${headings}\nkite,It flies,${said("level.teen.name")}`);
  expect(body).toMatchObject({ words: [{ word: "kite", hint: "It flies", tier: "teen" }], skipped: [] });
});
