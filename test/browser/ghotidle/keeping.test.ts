import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { readSample } from "../../support/compat.ts";
import {
  draftOf,
  enter,
  guess,
  judgedRows,
  key,
  MISSES,
  oddWordOf,
  SEEN_TUTORIAL,
  storageOf,
  TODAY,
  useGhotidle,
} from "./player.ts";

const { visit, daily, winDaily } = useGhotidle();
const KEPT = "Your guess is kept";

test("a guess entered with no connection is kept, and judged when it returns, with no tap", async () => {
  const page = await visit("/ghotidle");
  await key(page, "enter").waitFor();
  await page.context().setOffline(true);
  await enter(page, MISSES[0]);
  await page.getByText(KEPT).waitFor();
  await snap(page, "ghotidle-offline", { fullPage: false });
  await page.context().setOffline(false);
  await page.getByRole("img", { name: MISSES[0] }).waitFor();
  expect([await judgedRows(page).count(), await draftOf(page)]).toEqual([1, "Your guess: empty"]);
});

test("a guess whose reply was lost costs one turn, and is not called a repeat", async () => {
  const page = await visit("/ghotidle");
  async function loseReply(route) {
    await route.fetch({ url: route.request().url().replace("game.test", "127.0.0.1") });
    await route.abort();
  }
  await page.route("**/api/validate", loseReply, { times: 1 });
  await enter(page, MISSES[0]);
  await page.getByText(KEPT).waitFor();
  await page.getByRole("img", { name: MISSES[0] }).waitFor();
  expect([await judgedRows(page).count(), await page.getByRole("status").textContent()]).toEqual([1, ""]);
});

test("a reload keeps the rows, sends a guess that was waiting, and keeps half a word", async () => {
  const page = await visit("/ghotidle");
  await guess(page, MISSES[0]);
  await page.route("**/api/validate", (route) => route.abort());
  await enter(page, MISSES[1]);
  await page.getByText(KEPT).waitFor();
  await page.goto("about:blank");
  await page.unroute("**/api/validate");
  await page.goto("/ghotidle");
  await page.getByRole("img", { name: MISSES[1] }).waitFor();
  await page.keyboard.type("sn");
  await page.reload();
  await expect.poll(() => draftOf(page)).toBe("Your guess: S N");
  expect(await judgedRows(page).count()).toBe(2);
});

test("a puzzle that can’t be fetched says so, and arrives when it can", async () => {
  const page = await visit();
  await page.route("**/api/word/**", (route) => route.abort());
  await page.goto("/ghotidle");
  await page.getByText("we’ll keep trying").waitFor();
  await snap(page, "ghotidle-unreachable", { fullPage: false });
  await page.unroute("**/api/word/**");
  expect(await oddWordOf(page)).toBe((await daily()).phonetic);
});

test("a game follows the profile to another device, and back", async () => {
  const storage = storageOf("one-player-on-two-devices");
  const phone = await visit("/ghotidle", { storage });
  await guess(phone, MISSES[0]);
  const laptop = await visit("/ghotidle", { storage, device: "desktop" });
  await guess(laptop, MISSES[1]);
  expect(await judgedRows(laptop).count()).toBe(2);
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await phone.getByRole("img", { name: MISSES[1] }).waitFor();
});

test("a guess at a game that another device has finished shows its end", async () => {
  const token = "finished-on-another-device";
  const page = await visit("/ghotidle", { storage: storageOf(token) });
  await key(page, "enter").waitFor();
  await winDaily(token, TODAY, 2);
  await enter(page, MISSES[5]);
  await page.getByText("solved in 3 of 6").waitFor();
});

test("version 1 of the drafts, the tutorial’s mark and the colour-blind setting still open", async () => {
  const page = await visit("/ghotidle", { storage: readSample("ghotidle-browser-storage-v1.json") });
  await page.getByText("No. 100").waitFor();
  await page.getByRole("img", { name: /^lighthouses,/ }).waitFor();
  expect(await page.locator("html").getAttribute("class")).toContain("color-blind");
  await page.goto("/ghotidle?puzzle=1");
  await expect.poll(() => draftOf(page)).toBe("Your guess: T R A");
});

test("damaged drafts are ignored", async () => {
  const drafts = { version: 1, value: [{ game: TODAY, letters: 7 }, null] };
  const page = await visit("/ghotidle", { storage: { ...SEEN_TUTORIAL, "tinsel.ghotidle-drafts": drafts } });
  expect(await draftOf(page)).toBe("Your guess: empty");
});
