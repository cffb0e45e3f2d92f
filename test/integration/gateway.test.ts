import { once } from "node:events";
import { createServer, request, type Server } from "node:http";
import { connect } from "node:net";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { forwardRequests } from "../../server/gateway.ts";
import { rawRequest } from "../support/raw-http.ts";

const UPGRADE = { Connection: "Upgrade", Upgrade: "websocket" };

// Stands where Miniflare does, to show exactly what would reach it.
const received = [];
const runtime = createServer(({ url, headers }, response) => {
  received.push({ url, headers });
  response.writeHead(url === "/refused" ? 403 : 200).end("from the runtime");
});
const gateway = createServer();
let url: string;
let runtimeUrl: string;

async function listen(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

beforeAll(async () => {
  [url, runtimeUrl] = await Promise.all([listen(gateway), listen(runtime)]);
  forwardRequests(gateway, async () => new URL(runtimeUrl));
});
beforeEach(() => {
  received.length = 0;
});
afterAll(() => {
  gateway.close();
  runtime.close();
});

test.for([{}, UPGRADE])("a visitor can't set the runtime's controls or their own address (%o)", async (extra) => {
  const controls = { "MF-Original-URL": "http://game.test/", "MF-CF-Blob": "{}", "CF-Connecting-IP": "192.0.2.1" };
  await rawRequest(url, {
    path: "/api/a?b=c",
    headers: { ...controls, ...extra, Host: "game.test:1", Authorization: "k" },
  });
  const [{ url: path, headers }] = received;
  expect(path).toBe("/api/a?b=c");
  expect(headers).toMatchObject({ host: "game.test:1", authorization: "k", "cf-connecting-ip": "127.0.0.1" });
  expect(Object.keys(headers).filter((name) => name.startsWith("mf-"))).toEqual([]);
});

test.for([
  { path: "/cdn-cgi/local/explorer" },
  { path: "/cdn-cgi/local/platform-proxy", headers: UPGRADE },
  { path: "/api/../cdn-cgi/local/explorer" },
  { path: "/api/%2e%2e/cdn-cgi/local/explorer" },
  { path: "/__cf_local/stream" },
  { path: "http://game.test/cdn-cgi/local/explorer" },
  { path: "/explorer", headers: { Host: "game.test/cdn-cgi/local" } },
])("the runtime's own pages are out of reach: $path", async (options) => {
  expect((await rawRequest(url, options)).status).toBe(404);
  expect(received).toEqual([]);
});

test("a refused socket gets the reason, and its connection is closed", async () => {
  const { status, headers, bytes } = await rawRequest(url, { path: "/refused", headers: UPGRADE });
  expect([status, headers.connection, String(bytes)]).toEqual([403, "close", "from the runtime"]);
});

test("a request that offers HTTP/2 is served as an ordinary one", async () => {
  const { status } = await rawRequest(url, { method: "POST", headers: { Connection: "Upgrade", Upgrade: "h2c" } });
  expect(status).toBe(200);
  expect(received[0].headers).not.toHaveProperty("upgrade");
});

test.for([
  ["a page", {}],
  ["a socket", UPGRADE],
])("%s that is abandoned while the runtime starts is dropped, and the next is served", async ([, headers]) => {
  const starting = createServer();
  const ready = Promise.withResolvers<URL>();
  const asked = Promise.withResolvers<void>();
  const isIdle = forwardRequests(starting, () => {
    asked.resolve();
    return ready.promise;
  });
  const address = await listen(starting);
  onTestFinished(() => void starting.close());
  const abandoned = request(`${address}/abandoned`, { headers }).on("error", () => {});
  abandoned.end();
  const [[visitor]] = await Promise.all([once(starting, "connection"), asked.promise]);
  abandoned.socket.resetAndDestroy();
  await new Promise((resolve) => visitor.on("close", resolve));
  ready.resolve(new URL(runtimeUrl));
  expect((await rawRequest(address, { path: "/next" })).status).toBe(200);
  expect(received.map((each) => each.url)).toEqual(["/next"]);
  await expect.poll(isIdle).toBe(true);
});

test("a socket asked for behind an unanswered request ends only its own connection", async () => {
  const visitor = connect(new URL(url).port, "127.0.0.1").on("error", () => {});
  const get = (headers: string) => `GET / HTTP/1.1\r\nHost: game.test\r\n${headers}\r\n`;
  visitor.resume().write(get("") + get("Connection: Upgrade\r\nUpgrade: websocket\r\n"));
  await new Promise((resolve) => visitor.on("close", resolve));
  expect((await rawRequest(url, { path: "/" })).status).toBe(200);
});

test("while the runtime is down, a visitor is told to try again", async () => {
  await once(runtime.close(), "close");
  const { status, bytes } = await rawRequest(url, { path: "/" });
  expect([status, JSON.parse(String(bytes)).error.code]).toEqual([502, "server-error"]);
});
