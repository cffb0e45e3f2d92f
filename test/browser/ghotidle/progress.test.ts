import { expect, test } from "vitest";
import { loseReply } from "../../support/browser.ts";
import { readSample } from "../../support/compat.ts";
import {
  comeOnline,
  draftOf,
  enter,
  guess,
  judgedRows,
  key,
  MISSES,
  oddWordOf,
  openPanel,
  SEEN_TUTORIAL,
  storageOf,
  TODAY,
  useGhotidle,
} from "./player.ts";

const { visit, daily, setTime, winDaily } = useGhotidle();
const KEPT = "Your guess is kept";

test("a guess entered with no connection is kept, and judged when it returns, with no tap", async () => {
  const page = await visit("/ghotidle");
  await key(page, "enter").waitFor();
  await page.context().setOffline(true);
  await enter(page, MISSES[0]);
  await page.getByText(KEPT).waitFor();
  await page.context().setOffline(false);
  await page.getByRole("img", { name: MISSES[0] }).waitFor();
  expect([await judgedRows(page).count(), await draftOf(page)]).toEqual([1, "Your guess: empty"]);
});

test("a guess whose reply was lost costs one turn, and is not called a repeat", async () => {
  const page = await visit("/ghotidle");
  await page.route("**/api/validate*", loseReply, { times: 1 });
  await enter(page, MISSES[0]);
  await page.getByText(KEPT).waitFor();
  await comeOnline(page);
  await page.getByRole("img", { name: MISSES[0] }).waitFor();
  expect([await judgedRows(page).count(), await page.getByRole("status").textContent()]).toEqual([1, ""]);
});

test("a reload keeps the rows, sends a guess that was waiting, and keeps half a word", async () => {
  const page = await visit("/ghotidle");
  await guess(page, MISSES[0]);
  await page.route("**/api/validate*", (route) => route.abort());
  await enter(page, MISSES[1]);
  await page.getByText(KEPT).waitFor();
  await page.goto("about:blank");
  await page.unroute("**/api/validate*");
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
  await page.unroute("**/api/word/**");
  await page.clock.runFor(3000);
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
  expect(await page.locator("html").getAttribute("data-color-blind")).toBe("true");
  await page.goto("/ghotidle?puzzle=1");
  await expect.poll(() => draftOf(page)).toBe("Your guess: T R A");
});

test("damaged drafts are ignored", async () => {
  const drafts = { version: 1, value: [{ game: TODAY, letters: 7 }, null] };
  const page = await visit("/ghotidle", { storage: { ...SEEN_TUTORIAL, "tinsel.ghotidle-drafts": drafts } });
  expect(await draftOf(page)).toBe("Your guess: empty");
});

const NEW_YORK = { timezoneId: "America/New_York" };

test("the puzzle and the countdown go by the device’s date", async () => {
  const [now, countdown] = ["2027-03-13T23:55:00-05:00", "00:05:00"];
  const page = await visit("/ghotidle", { ...NEW_YORK, now });
  expect(await oddWordOf(page)).toBe((await daily(now.slice(0, 10))).phonetic);
  expect(await (await openPanel(page, "More puzzles")).getByRole("timer").textContent()).toBe(countdown);
});

test.each([
  ["left open", false],
  ["reloaded", true],
])("a daily begun at 23:59, %s and solved at 00:01 counts for the first date", async (_, reloads) => {
  const page = await visit("/ghotidle", { ...NEW_YORK, now: "2027-03-20T23:59:00-04:00" });
  await guess(page, MISSES[0]);
  await setTime(page, "2027-03-21T00:01:00-04:00");
  const menu = await openPanel(page, "More puzzles");
  await menu.getByText("23:59:00").waitFor();
  await page.keyboard.press("Escape");
  if (reloads) await page.reload();

  await guess(page, (await daily("2027-03-20")).answer);
  await page.getByText("March 20 · solved in 2 of 6").waitFor();
  await page.getByRole("img", { name: "1 win in 2" }).waitFor();
  await page.getByRole("link", { name: "Today’s puzzle" }).tap();
  expect(await oddWordOf(page)).toBe((await daily("2027-03-21")).phonetic);
  expect(await judgedRows(page).count()).toBe(0);
});

test("an untouched board turns over at midnight", async () => {
  const page = await visit("/ghotidle", { now: "2027-03-20T23:59:00Z" });
  await page.getByText("March 20").waitFor();
  await setTime(page, "2027-03-21T00:00:01Z");
  await page.getByText("March 21").waitFor();
  expect(await oddWordOf(page)).toBe((await daily("2027-03-21")).phonetic);
});

test("by morning, last night’s unfinished daily has made way for today’s, and waits in the archive", async () => {
  const page = await visit("/ghotidle", { now: "2027-03-20T22:00:00Z" });
  await guess(page, MISSES[0]);
  await setTime(page, "2027-03-21T08:00:00Z");
  await page.reload();
  await page.getByText("March 21").waitFor();
  await (await openPanel(page, "More puzzles")).getByRole("button", { name: "Archive" }).tap();
  await page.getByRole("link", { name: "March 20, unfinished" }).tap();
  await page.getByRole("img", { name: MISSES[0] }).waitFor();
});

test("a device whose calendar is a year ahead gets the server’s daily", async () => {
  const page = await visit();
  await page.clock.setFixedTime("2028-03-10T12:00:00Z");
  await page.goto("/ghotidle");
  expect(await oddWordOf(page)).toBe((await daily()).phonetic);
});

test("yesterday from the archive and tomorrow by its link leave the stats alone, while both are today somewhere", async () => {
  const token = "plays-yesterday-and-tomorrow";
  const page = await visit(undefined, { now: `${TODAY}T11:00:00Z`, storage: storageOf(token) });
  for (const date of ["2027-03-09", "2027-03-11"]) {
    await page.goto(`/ghotidle?date=${date}`);
    await guess(page, (await daily(date)).answer);
  }
  await (await openPanel(page, "Stats")).getByText("Finish a daily puzzle on its day").waitFor();
  await setTime(page, "2027-03-11T12:00:00Z");
  await page.goto("/ghotidle");
  await guess(page, (await daily("2027-03-11")).answer);
  await page.getByRole("img", { name: "1 win in 1" }).waitFor();
});

test("Back closes a dialog and leaves the game as it was", async () => {
  const page = await visit("/ghotidle");
  await guess(page, MISSES[0]);
  await page.route("**/api/**", (route) => route.abort());
  const help = await openPanel(page, "How to play");
  await page.goBack();
  await help.waitFor({ state: "detached" });
  expect(await judgedRows(page).count()).toBe(1);
});

test("a spent quota is named, whether the Worker or Cloudflare says it, and a guess is kept", async () => {
  const page = await visit();
  const error = { code: "over-quota", message: "Out of allowance until midnight." };
  await page.route("**/api/word/**", (route) => route.fulfill({ status: 503, json: { error } }));
  await page.goto("/ghotidle");
  await page.getByText(error.message).waitFor();
  await page.unrouteAll();
  await page.getByRole("link", { name: "Try again" }).tap();
  await page.route("**/api/validate*", (route) => route.fulfill({ status: 429, body: "<h1>Error 1027</h1>" }));
  await enter(page, "trash");
  await page.getByText("used up today’s free allowance").waitFor();
  expect(await draftOf(page)).toBe("Your guess: T R A S H");
});
