// What the show costs a slow device: the TV's work for each frame of a race, and how soon a phone moves a tapped tile.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { findBrowser } from "../../../scripts/browsers.js";
import { openParty, solve, submit } from "../support/party.ts";
import { atMost, median, percentile, report, rounded } from "../support/report.ts";
import { type Runtime, startRuntime } from "../support/runtime.ts";

const SLOWDOWN = 4;
const RACERS = 8;
const WORDS = 24;
const WORD_GAP_MS = 400;
const FINGER_DOWN_MS = 100;
const TAPS = 20;

async function openSlowPage(browser: Browser, url: string, options: BrowserContextOptions) {
  const page = await (await browser.newContext(options)).newPage();
  const devTools = await page.context().newCDPSession(page);
  await page.goto(url);
  await devTools.send("Performance.enable");
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  /** The time so far in script, style and layout. */
  async function workMs(): Promise<number> {
    const { metrics } = await devTools.send("Performance.getMetrics");
    const counted = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return counted.reduce((total, { value }) => total + value * 1000, 0);
  }
  return { page, workMs };
}

async function measureRace(runtime: Runtime, browser: Browser): Promise<void> {
  const party = await openParty(runtime, RACERS, { gameType: "sleigh-race", roundSeconds: 120 });
  const { page, workMs } = await openSlowPage(browser, `${runtime.url}/tv/${party.code}`, {
    viewport: { width: 1280, height: 720 },
  });
  party.tv.send({ type: "start" });
  const { roundId } = await party.tv.until("challenge");
  for (const type of ["skip", "next"]) party.tv.send({ type, roundId });
  await page.getByRole("heading", { name: "And they’re off!" }).waitFor();
  await page.getByRole("heading", { name: "Round 1" }).waitFor();
  await page.evaluate(() => {
    globalThis.frameCount = 0;
    const count = () => requestAnimationFrame(() => ++globalThis.frameCount && count());
    count();
  });
  const [workBefore, startedAt] = [await workMs(), performance.now()];
  for (let word = 0; word < WORDS; word++) {
    const phone = party.phones[word % RACERS];
    const challenge = phone.latest["player-challenge"];
    if (!challenge.finished) assert((await submit(phone, solve(challenge))).correct);
    await sleep(WORD_GAP_MS);
  }
  const frames = await page.evaluate(() => globalThis.frameCount);
  const perSecond = (1000 * frames) / (performance.now() - startedAt);
  atMost(
    `the TV's script and layout a frame, in a race of ${RACERS}`,
    ((await workMs()) - workBefore) / frames,
    8,
    " ms",
  );
  report("  frames a second, with no graphics card", rounded(perSecond));
  await page.close();
  await party.close();
}

/** Runs in the page. Times each tap, from the finger's lifting to the end of the first frame after the tiles change. */
function timeTaps(): void {
  globalThis.tapMs = [];
  let liftedAt = 0;
  addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), true);
  new MutationObserver(() => {
    const from = liftedAt;
    liftedAt = 0;
    if (from) requestAnimationFrame(() => setTimeout(() => globalThis.tapMs.push(performance.now() - from)));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
}

async function measureTaps(runtime: Runtime, browser: Browser): Promise<void> {
  const party = await openParty(runtime, 1, { roundSeconds: 120 });
  const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
  const { page } = await openSlowPage(browser, `${runtime.url}/r/${party.code}`, phone);
  await page.getByLabel("Your name").fill("Mia");
  await page.getByRole("button", { name: "Hard" }).tap();
  await page.getByRole("button", { name: "Menu" }).waitFor();
  party.tv.send({ type: "start" });
  const tileThatIs = (state: string) => page.locator(`button[data-state="${state}"]`).first();
  await tileThatIs("waiting").waitFor();
  await page.evaluate(timeTaps);
  const devTools = await page.context().newCDPSession(page);
  for (let tap = 0; tap < TAPS; tap++) {
    const { x, y, width, height } = await tileThatIs(tap % 2 ? "placed" : "waiting").boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await sleep(700);
    // Playwright's own tap lifts as it lands, so the lift would be timed with the landing's work in it.
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await sleep(FINGER_DOWN_MS);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(FINGER_DOWN_MS);
  }
  await page.waitForFunction((count) => globalThis.tapMs.length === count, TAPS);
  const times: number[] = await page.evaluate(() => globalThis.tapMs);
  atMost(
    `a tap moves a tile, median of ${TAPS}`,
    median(times),
    50,
    " ms",
    `p95 ${rounded(percentile(times, 0.95))} ms`,
  );
  await party.close();
}

export async function measure(): Promise<void> {
  await using runtime = await startRuntime();
  await using browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--no-proxy-server", "--disable-gpu"],
  });
  await measureRace(runtime, browser);
  await measureTaps(runtime, browser);
}
