// Runs the examples in the docs, as they are written there, against the real Worker.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { fromRoot } from "../../scripts/paths.ts";
import { ADMIN_KEY } from "../support/catalog.ts";
import { createRoom } from "../support/room-client.ts";
import { startServer, type TestServer } from "../support/server.ts";

const AsyncFunction = (async () => {}).constructor;
let server: TestServer;

beforeAll(async () => {
  server = await startServer({ vars: { ADMIN_KEY } });
});
afterAll(() => server.close());

const read = (doc: string) => readFileSync(fromRoot("docs", doc), "utf8");
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const scriptsIn = (doc: string) => all(read(doc), /^```js\n(.*?)^```/gms);

/** Runs a script, and gives the lines that it prints. Its timers and sockets end with the test. */
async function run(script: string) {
  const printed: string[] = [];
  const globals = {
    origin: server.url,
    adminKey: ADMIN_KEY,
    console: { log: (...values) => printed.push(values.join(" ")) },
    setInterval: (call, ms) => timers.push(setInterval(call, ms)),
    WebSocket: class extends WebSocket {
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    },
  };
  const [timers, sockets] = [[], []];
  onTestFinished(() => {
    for (const timer of timers) clearInterval(timer);
    for (const socket of sockets) socket.close();
  });
  await AsyncFunction(...Object.keys(globals), script)(...Object.values(globals));
  return printed;
}

test.for(["api-solo.md", "admin.md"])("the examples in %s print what their comments say", async (doc) => {
  const scripts = scriptsIn(doc);
  expect(scripts).not.toEqual([]);
  for (const script of scripts) expect(await run(script)).toEqual(all(script, /^console\.log.*; \/\/ (.*)$/gm));
});

test("the example in api.md starts a game, and prints its first word's letters and hint", async () => {
  const printed = await run(scriptsIn("api.md")[0]);
  await expect.poll(() => printed[0], { timeout: 15_000 }).toMatch(/^\S+ \p{Lu}(,?\p{Lu})+ \p{Lu}.+/u);
});

test.for([
  [
    "Runs of words",
    [
      ["kite", "ice cream", "grandpa"],
      ["りんご", "みかん", "ぶどう"],
    ],
  ],
  ["A word and its hint", [["kite: It flies"], ["学校: がっこう"]]],
  ["A word, then its hint in another script", [["river: 河流"]]],
  ["A table", [["kite: It flies"]]],
  [
    "Two words in one",
    [
      ["quick", "quickly"],
      ["foot", "feet"],
      ["equip", "equipped", "equipment"],
    ],
  ],
])("the examples of “%s” in word-packs.md are read as it says", async ([form, expected]) => {
  const room = await createRoom(server);
  const row = read("word-packs.md")
    .split("\n")
    .find((line) => line.startsWith(`| ${form}`));
  const readings = [];
  for (const words of all(row.split("|")[2], /`(.+?)`/g)) {
    const { body } = await server.api("POST", `${room.path}/lists`, {
      token: room.hostKey,
      body: { name: "Example", words },
    });
    readings.push(body.words?.map(({ word, hint }) => (hint ? `${word}: ${hint}` : word)) ?? body);
  }
  expect(readings).toEqual(expected);
});
