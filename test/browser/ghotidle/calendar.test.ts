import { expect, test } from "vitest";
import { guess, judgedRows, MISSES, oddWordOf, openPanel, storageOf, useGhotidle } from "./player.ts";

const { visit, daily, setTime, winDaily } = useGhotidle();
const NEW_YORK = { timezoneId: "America/New_York" };

test.each([
  ["2027-03-15T00:05:00-04:00", "23:55:00"],
  ["2027-03-14T00:05:00-05:00", "22:55:00"],
  ["2027-11-07T00:05:00-04:00", "24:55:00"],
  ["2027-03-14T23:55:00-04:00", "00:05:00"],
])("in New York at %s it is that date’s puzzle, and the next is %s away", async (now, countdown) => {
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

test("three wins show a streak of 3; after a day off, a win shows 1 with a best of 3", async () => {
  const token = "three-days-then-a-day-off";
  const page = await visit(undefined, { storage: storageOf(token) });
  async function figuresAfterWin(date: string, misses: number) {
    await setTime(page, `${date}T12:00:00Z`);
    await winDaily(token, date, misses);
    await page.goto("/ghotidle");
    await page.getByText("Best streak").waitFor();
    return page.locator(".stats-figures > div").allTextContents();
  }
  await figuresAfterWin("2027-04-01", 2);
  await figuresAfterWin("2027-04-02", 3);
  expect(await figuresAfterWin("2027-04-03", 2)).toEqual(["Played3", "Won3", "Streak3", "Best streak3"]);
  expect(await figuresAfterWin("2027-04-05", 1)).toEqual(["Played4", "Won4", "Streak1", "Best streak3"]);
});
