import { execSync } from "node:child_process";
import { on, once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { runStart } from "../support/process.ts";
import { rawRequest } from "../support/raw-http.ts";
import { startProcess, type TestProcess } from "../support/server.ts";

const onPosix = test.skipIf(process.platform === "win32");
let server: TestProcess;

beforeAll(async () => {
  server = await startProcess();
});
afterAll(() => server.close());

const newRoom = async () => (await server.api("POST", "/api/rooms")).body;

async function watchAsTv(code: string) {
  const socket = new WebSocket(server.socketUrl(`/api/rooms/${code}/ws`));
  await new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onerror: reject }));
  socket.send(JSON.stringify({ type: "join", v: 1, role: "tv" }));
  // To the last message: Node's client can report a close as unclean while it is still reading earlier ones.
  const types = [];
  for await (const [{ data }] of on(socket, "message")) {
    types.push(JSON.parse(data).type);
    if (types.length === 3) break;
  }
  expect(types).toEqual(["joined", "room", "history"]);
  return socket;
}

test("a room's links use the address that the visitor typed", async () => {
  const { bytes } = await rawRequest(server.url, {
    method: "POST",
    path: "/api/rooms",
    headers: { Host: "game.test:81" },
  });
  const { code, joinUrl } = JSON.parse(String(bytes));
  expect(joinUrl).toBe(`http://game.test:81/r/${code}`);
});

test("a room made on this computer gets a link and a QR code that phones can use", async () => {
  const onWifi = await startProcess({ vars: { LAN_ORIGIN: "http://game.test:8787/" } });
  onTestFinished(() => onWifi.close());
  const { code, joinUrl } = (await onWifi.api("POST", "/api/rooms")).body;
  expect(joinUrl).toBe(`http://game.test:8787/r/${code}`);
  expect(onWifi.output()).toMatch(/On the same wifi +http:\/\/game.test:8787\n/);
  expect(onWifi.output()).toMatch(/[█▀▄]{20}/);
});

test("a socket closes cleanly through the gateway", async () => {
  const socket = await watchAsTv((await newRoom()).code);
  socket.close(1000);
  const [{ wasClean }] = await once(socket, "close");
  expect(wasClean).toBe(true);
});

test("a file far too large for a pack is refused by name, not cut off", async () => {
  const { code, hostKey } = await newRoom();
  for (let attempt = 0; attempt < 10; attempt++) {
    const { status, body } = await server.api("POST", `/api/rooms/${code}/lists?name=Long`, {
      token: hostKey,
      body: new Uint8Array(8e6),
    });
    expect([status, body.error.message]).toEqual([413, expect.stringContaining("128 KB")]);
  }
});

test("the admin key is made once, opens the admin routes, and is never printed", async () => {
  const file = join(server.dataFolder, "admin-key.txt");
  const key = readFileSync(file, "utf8").trim();
  await server.restart();
  expect((await server.api("GET", "/api/admin/patterns", { token: key })).status).toBe(200);
  expect(server.output()).toContain(file);
  expect(server.output()).not.toContain(key);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);
});

test("a port in use is explained, with what to do", async () => {
  const { port } = new URL(server.url);
  const second = runStart(["--host", "127.0.0.1", "--port", port, "--data", server.dataFolder]);
  expect(await second.exitCode).toBe(1);
  expect(second.output()).toMatch(new RegExp(`^Port ${port} is already in use.*--port \\d+\\.\\n$`));
});

test.for(["127.0.0.1", "127.0.0.2"])("a second server, on %s, is kept out of a data folder in use", async (host) => {
  const port = host === "127.0.0.1" ? "0" : new URL(server.url).port;
  const second = runStart(["--host", host, "--port", port, "--data", server.dataFolder]);
  onTestFinished(() => second.child.kill());
  expect(await second.exitCode).toBe(1);
  expect(second.output()).toContain(`already using ${server.dataFolder}`);
});

onPosix("Ctrl-C stops it cleanly with a TV connected, and the room is there next time", async () => {
  const { code } = await newRoom();
  const closed = once(await watchAsTv(code), "close");
  expect(await server.kill("SIGINT")).toBe(0);
  await closed;
  expect(server.output()).toMatch(/Ctrl-C to stop\.\s+Tinsel has stopped[^\n]*\n$/);
  await server.restart();
  expect((await server.api("GET", `/api/rooms/${code}`)).status).toBe(200);
});

onPosix("a server that is killed outright leaves no runtime behind", async () => {
  const group = String(server.pid());
  const running = () =>
    execSync("ps -A -o pgid= -o stat= -o comm=", { encoding: "utf8" })
      .split("\n")
      .filter((line) => new RegExp(`^ *${group} +[^Z ]`).test(line));
  expect(running().join()).toContain("workerd");
  process.kill(server.pid(), "SIGKILL");
  await expect.poll(running).toEqual([]);
  await server.restart();
});

test("objects are stored where earlier releases stored them", () => {
  const classes = ["Catalog", "GameRoom", "Leaderboard", "League", "ListReader", "Profile"];
  expect(readdirSync(join(server.dataFolder, "v1/do")).sort()).toEqual(classes.map((name) => `tinsel-${name}`));
});
