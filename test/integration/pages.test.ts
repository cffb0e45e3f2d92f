import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WORKER_OUT } from "../../scripts/paths.ts";
import { rawRequest } from "../support/raw-http.ts";
import { startProcess, type TestProcess } from "../support/server.ts";

const ROOM_PAGES = [
  "/",
  "/r/BCDFGH",
  "/tv/BCDFGH",
  "/tv",
  "/preview",
  "/class/BCDFGH",
  "/card/BCDFGH",
  "/homework/BCDFGH",
];
const OTHER_PAGES = ["/nag-a-ram", "/ghotidle", "/words", "/me", "/leaderboards", "/leagues", "/about", "/admin"];
let server: TestProcess;

beforeAll(async () => {
  server = await startProcess();
});
afterAll(() => server.close());

const get = (path: string) => server.api("GET", path);

test.for([...ROOM_PAGES, ...OTHER_PAGES])("%s unfurls with a title, and runs only its own scripts", async (path) => {
  const { status, headers, body } = await get(path);
  expect(status).toBe(200);
  expect(body).toMatch(/<meta property="og:title" content="[^"]*Tinsel/);
  expect(body.indexOf('<meta charset="utf-8">')).toBeLessThan(1000);
  expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
  const policy = headers.get("Content-Security-Policy");
  expect(policy).toMatch(/^default-src 'none';.*frame-ancestors 'self'/);
  expect(policy).not.toContain("unsafe");
  // Cloudflare ignores a longer line in `_headers`.
  expect(policy.length).toBeLessThan(1950);
  for (const [, , inlined] of body.matchAll(/<(script|style)>(.*?)<\/\1>/gs)) {
    expect(policy).toContain(createHash("sha256").update(inlined).digest("base64"));
  }
});

test("a room's link is served in one round trip, and kept out of search engines", async () => {
  const { status, headers, bytes } = await rawRequest(server.url, { path: "/r/BCDFGH" });
  expect([status, headers["x-robots-tag"]]).toEqual([200, "noindex"]);
  const beforeForm = String(bytes).slice(0, String(bytes).indexOf("</form>"));
  expect(beforeForm).toContain("<style>");
  expect(beforeForm).not.toMatch(/rel="stylesheet"|<script(?![^>]*module)[^>]* src=/);
});

test("hashed files are cached for good, and pages are not", async () => {
  const page = await get("/");
  expect(page.status).toBe(200);
  expect(page.headers.get("Cache-Control")).toContain("must-revalidate");
  const script = await get(page.body.match(/\/assets\/[\w.-]+\.js/)[0]);
  expect(script.headers.get("Cache-Control")).toBe("public, max-age=31536000, immutable");
});

test.for(["/nowhere", "/assets/gone.js", "/_headers", "/cdn-cgi/local/explorer"])("%s is not found", async (path) => {
  expect((await get(path)).status).toBe(404);
});

test("a missing file's 404 is not cached, and is a page with its own policy", async () => {
  const { headers, body } = await get("/assets/gone.js");
  expect(headers.get("Cache-Control")).toBe("no-store");
  expect(headers.get("Content-Security-Policy")).toContain("style-src 'self'");
  expect(body).toContain(">Page not found · Tinsel</title>");
});

test("pages are compressed as each browser asks", async () => {
  const { body } = await get("/");
  for (const [encoding, expand] of Object.entries({ gzip: gunzipSync, br: brotliDecompressSync })) {
    const { bytes } = await rawRequest(server.url, { headers: { "Accept-Encoding": encoding } });
    expect(String(expand(bytes))).toBe(body);
  }
});

test("the manifest's icons exist, in the sizes that it states", async () => {
  const { icons } = (await get("/manifest.webmanifest")).body;
  const others = [
    { src: "/apple-touch-icon.png", sizes: "180x180" },
    { src: "/link-preview.png", sizes: "1200x630" },
  ];
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of [...icons, ...others]) {
    const { bytes } = await rawRequest(server.url, { path: src });
    expect(`${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the API's replies, refusals included, are never cached, sniffed or framed", async () => {
  for (const { headers } of [await server.api("POST", "/api/rooms"), await get("/api/nowhere")]) {
    expect(Object.fromEntries(headers)).toMatchObject({
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
    });
  }
});

test("the built Worker, with its word data, fits the free plan's 3 MB", () => {
  const modules = readdirSync(WORKER_OUT).filter((file) => /\.(js|txt)$/.test(file));
  const bytes = Buffer.concat(modules.map((file) => readFileSync(join(WORKER_OUT, file))));
  expect(modules).toContain("index.js");
  expect(gzipSync(bytes).length).toBeLessThan(3e6);
});
