import { expect, test } from "vitest";
import { loseReply, snap } from "../../support/browser.ts";
import { soloPlayer } from "../../support/solo.ts";
import { button, joinAs } from "../party/players.ts";
import { guess, MISSES, storageOf, TODAY, useGhotidle } from "./player.ts";

const { winDaily, visit, server, daily, setTime } = useGhotidle();

const TOMORROW = "2027-03-11";
const link = (page, name: string | RegExp) => page.getByRole("link", { name });
const todayOn = (page) => page.getByRole("region", { name: /^Today/ });
const tableOn = async (page) =>
  await page
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [row.querySelector("bdi"), row.lastChild].map((cell) => cell.textContent).join(" ")),
    );

async function join(page, name: string, verb = "Join the league") {
  await page.getByLabel("Your name in it").fill(name);
  await button(page, verb).tap();
  await todayOn(page).waitFor();
}

async function play(page, date: string, misses: number) {
  await link(page, "Today’s Ghotidle").tap();
  for (const word of MISSES.slice(0, misses)) await guess(page, word);
  await page.getByRole("img", { name: /^Your guess/ }).waitFor();
  await page.keyboard.type(`${(await daily(date)).answer}\n`);
  await button(page, "Share").waitFor();
}

test("two devices in different time zones join a league, play, and see each other", async () => {
  const gran = await visit("/leagues", { timezoneId: "America/Los_Angeles" });
  await gran.getByLabel("League name").fill("<b>The O’Neils</b>");
  await snap(gran, "league-start");
  await join(gran, "Gran", "Start it");
  await snap(gran, "league-new");
  const invitation = gran.url();

  // Noon in London is early on the 10th in Los Angeles, and already the 11th in Auckland.
  const kiri = await visit(`${invitation}.`, { timezoneId: "Pacific/Auckland", now: `${TODAY}T10:00:00Z` });
  await kiri.getByText("You’re invited to <b>The O’Neils</b>").waitFor();
  expect(await kiri.locator("main").textContent()).not.toMatch(/Gran/);
  await join(kiri, "Kirri");
  await kiri.getByText("Keep your place in this league").waitFor();
  await kiri.getByText("2 members").tap();
  await button(kiri, "Change your name").tap();
  await kiri.getByLabel("Your name in this league").fill("Kiri");
  await button(kiri, "Save the name").tap();
  await kiri.getByRole("list", { name: "Members" }).getByText("Kiri").waitFor();
  await play(kiri, TODAY, 2);
  await setTime(kiri, `${TODAY}T12:00:00Z`);
  await kiri.goto(invitation);
  await todayOn(kiri).getByText("March 11").waitFor();
  await play(kiri, TOMORROW, 0);

  await gran.reload();
  await todayOn(gran).getByText("Solved in 3").waitFor();
  expect(await gran.content()).not.toMatch(new RegExp(`${MISSES[0]}|\\b${(await daily()).answer}\\b`));
  await snap(gran, "league-colours");
  await play(gran, TODAY, 1);
  await gran.goto("/");
  await link(gran, /1-day streak.*is solved/).waitFor();
  await snap(gran, "home-returning");
  await link(gran, /<b>The O’Neils<\/b> 2 of 2 done today/).tap();
  await todayOn(gran).getByText(MISSES[1]).waitFor();
  expect(await tableOn(gran)).toEqual(["Kiri 10", "Gran 5"]);
  await gran.emulateMedia({ colorScheme: "dark" });
  await gran.getByText("2 members").tap();
  await snap(gran, "league");

  await kiri.goto(invitation);
  await todayOn(kiri).getByText("Still to come: \u2068Gran").waitFor();
  await button(kiri, "Months").tap();
  expect(await tableOn(kiri)).toEqual(["Kiri 10", "Gran 5"]);

  await button(gran, "Remove Kiri").tap();
  await button(gran, "Remove").tap();
  await gran.getByText("1 member", { exact: true }).waitFor();
  await kiri.reload();
  await kiri.getByText("founder has removed you").waitFor();
  await button(gran, "Close the league").tap();
  await button(gran, "Close it for everyone").tap();
  await button(gran, "Start it").waitFor();
  await kiri.reload();
  await kiri.getByText("There is no league at this link").waitFor();
});

test("a full league’s link says so", async () => {
  const { id } = await soloPlayer(server()).ok("POST", "/leagues", { name: "Crowd", memberName: "Ann" });
  const league = server().object("LEAGUES", id);
  for (let n = 1; n < 50; n++) await league.call("join", `elf ${n}`, { name: `Elf ${n}`, key: `elf ${n}` });
  const page = await visit(`/leagues#${id}`);
  await page.getByText("This league is full").waitFor();
  expect(await button(page, "Join the league").count()).toBe(0);
});

test("a league started with a lost reply is made once, and moves with its founder to their usual profile", async () => {
  const usual = soloPlayer(server());
  await usual.winDaily(TODAY, 2);
  const page = await visit("/leagues");
  await page.getByLabel("League name").fill("Us");
  await page.route(/\/api\/leagues$/, loseReply, { times: 1 });
  await join(page, "Ann", "Start it");
  await page.goto(`/me#code=${usual.token}`);
  await page.getByLabel(/Move my place in 1 league/).waitFor();
  await snap(page, "profile-switch-leagues", { fullPage: false });
  await button(page, "Leave it and switch").tap();
  await page.getByText("now open on this device").waitFor();
  const { leagues } = await usual.get(`/leagues?date=${TODAY}`);
  expect(leagues).toMatchObject([{ name: "Us", memberCount: 1, playedCount: 1 }]);
});

test("on Monday the 1st, a league shows who took yesterday, last week and last month", async () => {
  const [ann, ben] = [soloPlayer(server()), soloPlayer(server())];
  await server().clock.set("2027-02-21T12:00:00Z");
  const { id } = await ann.ok("POST", "/leagues", { name: "Us", memberName: "Ann" });
  await ben.ok("POST", `/leagues/${id}/members`, { memberName: "Ben" });
  await ann.winDaily("2027-02-21");
  await server().clock.set("2027-02-28T12:00:00Z");
  await Promise.all([ann.winDaily("2027-02-28", 3), ben.winDaily("2027-02-28", 2)]);
  const page = await visit(`/leagues#${id}`, { now: "2027-03-01T09:00:00Z", storage: storageOf(ann.token) });
  const took = (name: string, unit: string) => page.getByText(`\u2068${name}\u2069 took the ${unit}`).waitFor();
  await button(page, "Previous day").tap();
  await took("Ben", "day");
  await button(page, "Previous week").tap();
  await took("Ben", "week");
  await button(page, "Previous week").tap();
  await took("Ann", "week");
  expect(await button(page, "Previous week").getAttribute("aria-disabled")).toBe("true");
  await button(page, "Months").tap();
  await button(page, "Previous month").tap();
  await took("Ann", "month");
  expect(await tableOn(page)).toEqual(["Ann 10", "Ben 5"]);
  await snap(page, "league-earlier");
});

test("a daily that is left open on the page counts until 04:00, and not after", async () => {
  for (const [time, counted] of [
    ["03:50", true],
    ["04:10", false],
  ]) {
    const player = soloPlayer(server());
    const page = await visit("/ghotidle", { storage: storageOf(player.token) });
    await guess(page, MISSES[0]);
    await setTime(page, `${TOMORROW}T${time}:00Z`);
    await guess(page, (await daily()).answer);
    expect((await player.get("/user/games")).dailies).toMatchObject([{ status: "won", counted }]);
  }
});

test("a player opens the room’s league from its lobby, where its week stays current and strangers don’t see it", async () => {
  const { code, hostKey } = (await server().api("POST", "/api/rooms")).body;
  const player = soloPlayer(server());
  const phone = await visit(`/r/${code}#host=${hostKey}`, { storage: storageOf(player.token) });
  await joinAs(phone, "Mia", "Easy");
  await link(phone, "This room’s daily league").tap();
  await button(phone, "Join the league").tap();
  await todayOn(phone).waitFor();
  await phone.goBack();
  const table = (page) => page.getByRole("region", { name: "Daily league" });
  await table(phone).getByText("Mia 0").waitFor();
  const tv = await visit(`/tv/${code}`, { device: "desktop" });
  await tv.getByText("Mia", { exact: true }).waitFor();
  await winDaily(player.token, TODAY, 2);
  await table(phone).getByText("👑 Mia 4").waitFor();
  await snap(phone, "league-lobby-phone");
  expect(await table(tv).count()).toBe(0);
  const [{ id }] = (await player.get("/leagues")).leagues;
  await player.ok("DELETE", `/leagues/${id}`);
  await table(phone).waitFor({ state: "detached" });
});
