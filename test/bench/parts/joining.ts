import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "playwright-core";
import { build } from "vite";
import { findBrowser } from "../../../scripts/browsers.js";
import { CLIENT_OUT, fromRoot } from "../../../scripts/paths.ts";
import { LANGUAGES } from "../../../src/protocol/languages.ts";
import { openParty } from "../support/party.ts";
import { atMost, median, report, rounded, sum } from "../support/report.ts";
import { startRuntime } from "../support/runtime.ts";

const RUNS = 7;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page. The field works once its script has run and a frame with it has been painted. */
function watchPage(name: string): void {
  const until = (isTrue: () => unknown) =>
    new Promise<number>((resolve) => {
      const look = () =>
        requestAnimationFrame(() => (isTrue() ? setTimeout(() => resolve(performance.now())) : look()));
      look();
    });
  const byId = (id: string) => document.getElementById(id);
  const hasScriptRun = () => (byId("join-code") ?? byId("ready"))?.textContent;
  // The lobby itself, with the player's own name among the players.
  const seesLobby = () =>
    byId("join").hidden &&
    document.querySelector("#app h1") &&
    document.querySelector("#app ul")?.textContent.includes(name);
  globalThis.timings = until(() => hasScriptRun() && document.querySelector("input").offsetHeight).then(async (at) => {
    if (!name) return { fieldAt: at };
    document.querySelector("input").focus();
    document.querySelector("input").value = name;
    document.querySelector<HTMLElement>("button[value=middle]").click();
    return { fieldAt: at, seatedAt: await until(() => seesLobby()) };
  });
}

/** Runs in the page. */
async function readTimings() {
  const { fieldAt, seatedAt } = await globalThis.timings;
  const paint = await new Promise<PerformanceEntry>((resolve) => {
    const observer = new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").map(resolve));
    observer.observe({ type: "paint", buffered: true });
  });
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const files = entries.map((entry) => entry.toJSON()).filter(({ name }) => !name.includes("/api/"));
  return { fieldMs: Math.max(fieldAt, paint.startTime), seatedMs: seatedAt, files };
}

async function untilNothingLoads(page: Page): Promise<void> {
  const countFiles = () => page.evaluate(() => performance.getEntriesByType("resource").length);
  for (let count = -1; count !== (await countFiles()); await sleep(3000)) count = await countFiles();
}

/** A phone with an empty cache. Given a name, it joins the moment that it can. */
async function visit(browser: Browser, url: string, { name = "", waitsForAll = false, locale = "en" } = {}) {
  await using context = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true, locale });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watchPage, name);
  await page.goto(url);
  if (waitsForAll) await untilNothingLoads(page);
  const { files, ...times } = await page.evaluate(readTimings);
  const largeText = files.filter((file) => file.decodedBodySize > 2000 && !/\.(woff2|png)$/.test(file.name));
  assert(largeText.every((file) => file.encodedBodySize < file.decodedBodySize));
  const kb = (some) => sum(some.map((file) => file.encodedBodySize)) / 1000;
  const early = files.filter((file) => file.responseEnd <= times.fieldMs);
  return { ...times, kbBeforeField: kb(early), kb: kb(files), fileCount: files.length };
}

/** The site's pages, with the baseline among them at /bare, so that one server sends both. */
async function buildPages(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "tinsel-pages-"));
  cpSync(CLIENT_OUT, folder, { recursive: true });
  const root = fromRoot("test/bench/bare-page");
  const output = { outDir: join(folder, "bare"), emptyOutDir: true, modulePreload: false as const };
  await build({ configFile: false, root, base: "/bare/", logLevel: "warn", build: output });
  return folder;
}

function reportRuns(locale: string, runs): void {
  const figure = (side: string, field: string) => median(runs.map((run) => run[side][field]));
  const [ourMs, bareMs, seatedMs] = [figure("ours", "fieldMs"), figure("bare", "fieldMs"), figure("ours", "seatedMs")];
  const detail = `${rounded(ourMs)} ms; bare ${rounded(bareMs)} ms`;
  atMost(`${locale}: a working name field, median of ${RUNS}`, ourMs / bareMs, 1.25, "×", detail);
  const bareKb = `bare ${rounded(figure("bare", "kb"))} KB`;
  atMost("  gzipped bytes received before the field works", figure("ours", "kbBeforeField"), 35, " KB", bareKb);
  atMost(
    "  a join sent at once is seated, against the bare field",
    seatedMs / bareMs,
    2.2,
    "×",
    `${rounded(seatedMs)} ms`,
  );
}

export async function measure(): Promise<void> {
  const pagesFolder = await buildPages();
  using _ = { [Symbol.dispose]: () => rmSync(pagesFolder, { recursive: true }) };
  await using runtime = await startRuntime({ pagesFolder });
  const args = ["--host-resolver-rules=MAP game.test 127.0.0.1", "--no-proxy-server", "--disable-gpu"];
  await using browser = await chromium.launch({ executablePath: findBrowser(), args });
  const origin = runtime.url.replace("127.0.0.1", "game.test");

  // Also warms the browser and the server up.
  const waiting = await visit(browser, `${origin}/r/${(await runtime.call("POST", "/api/rooms")).code}`, {
    waitsForAll: true,
  });
  report("all that the page loads before a seat", `${rounded(waiting.kb)} KB in ${waiting.fileCount} files`);
  for (const locale of LANGUAGES) {
    const party = await openParty(runtime, 3);
    const joinUrl = `${origin}/r/${party.code}`;
    const runs = [];
    while (runs.length < RUNS) {
      const bare = await visit(browser, `${origin}/bare`);
      runs.push({ bare, ours: await visit(browser, joinUrl, { name: `Guest ${runs.length + 1}`, locale }) });
    }
    assert.equal(party.tv.latest.room.players.length, 3 + RUNS);
    await party.close();
    reportRuns(locale, runs);
  }
}
