import { afterAll, beforeAll, expect, test } from "vitest";
import { snap, useDevices } from "../../support/browser.ts";
import { startServer, type TestServer } from "../../support/server.ts";
import { answerOn, button, heading, joinAs, STILL, solve, tapAnswer, tapGuess, typeAnswer } from "./players.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());
const devices = useDevices(() => server.url);

async function seatFamily(code: string) {
  return [
    await joinAs(await devices.phone(`/r/${code}`), "Zoë", "Easy"),
    await joinAs(await devices.phone(`/r/${code}`), "Grandpa", "Medium"),
    await joinAs(await devices.phone(`/r/${code}`), "O’Neil", "Hard"),
  ];
}

test("a TV and three phones play Word Scramble from the home page to the podium, and again", async () => {
  const tv = await devices.tv("/", STILL);
  await snap(tv, "home");
  await button(tv, "Create a room").click();
  await heading(tv, "Your room is ready").waitFor();
  await snap(tv, "home-new-room");
  await tv.getByRole("link", { name: "Open the TV here" }).click();
  await heading(tv, "Who’s playing?").waitFor();
  expect(await tv.evaluate(() => isSecureContext)).toBe(false);
  await expect.poll(() => new URL(tv.url()).hash).toBe("");
  await snap(tv, "tv-lobby-empty");
  const code = tv.url().slice(-6);

  await snap(await devices.phone(`/r/${code}`), "phone-join");
  const [zoe, grandpa, oneil] = await seatFamily(code);
  await heading(tv, "3 players").waitFor();
  await snap(tv, "tv-lobby");
  await snap(zoe, "phone-lobby");

  await button(tv, "Options").click();
  await snap(tv, "tv-options");
  for (const rounds of [4, 3, 2]) {
    await button(tv, "Rounds: previous").click();
    await zoe.getByText(`${rounds} rounds`).waitFor();
  }
  await button(tv, "Time: previous").click();
  await tv.getByText("No clock").waitFor();
  await button(tv, "Time: previous").click();
  await tv.getByText("600 s").waitFor();
  await tv.getByText("More options").click();
  for (const shown of ["5 s", "3 s", "Wait for me"]) {
    await button(tv, "Results: previous").click();
    await tv.getByText(shown).waitFor();
  }
  await snap(tv, "tv-more-options");
  await button(tv, "Close").click();
  await button(tv, "Start").click();

  await tv.getByText("Players answered: 0/3").waitFor();
  expect(await tv.locator(".band-label").allTextContents()).toEqual(["Easy", "Medium", "Hard"]);
  await typeAnswer(oneil, "nope");
  await oneil.getByText("Not quite").waitFor();
  await snap(oneil, "phone-round");
  await snap(zoe, "phone-round-young");
  const firstWord = await answerOn(zoe);
  await tapAnswer(zoe, firstWord);
  await zoe.getByText("1st place, +30").waitFor();
  await tv.getByText("Players answered: 1/3").waitFor();
  await snap(zoe, "phone-solved");
  await snap(tv, "tv-round");
  await solve(grandpa);
  await solve(oneil);

  await tv.getByText("Everyone got it: a gold star!", { exact: true }).waitFor();
  await expect.poll(() => tv.locator(".standing-total").allTextContents()).toEqual(["30", "20", "10"]);
  await button(zoe, /Save/).click();
  await snap(tv, "tv-results");
  await snap(zoe, "phone-results");
  await button(tv, "Next round").click();

  await solve(oneil);
  await grandpa.reload();
  await grandpa.getByText("20 points").waitFor();
  expect(await solve(zoe)).not.toBe(firstWord);
  await button(tv, "Skip").click();
  await button(tv, "See the podium").click();
  await heading(tv, "Zoë wins!").waitFor();
  await tv.getByText("Together you earned 2 stars, 1 gold").waitFor();
  expect(await tv.locator(".podium-block").allTextContents()).toEqual([
    "1st 50 points",
    "2nd 40 points",
    "3rd 20 points",
  ]);
  await snap(tv, "tv-podium");
  await snap(grandpa, "phone-podium");

  await button(tv, "Play again").click();
  await zoe.getByText("0 points", { exact: true }).waitFor();
  expect(await answerOn(zoe)).not.toBe(firstWord);
});

test("a mixed game takes three bands through all three games, and the room remembers it", async () => {
  const settings = { totalQuestions: 3, roundSeconds: 600, resultsSeconds: null };
  const { code, hostKey } = (await server.api("POST", "/api/rooms", { body: { settings } })).body;
  const tv = await devices.tv(`/tv/${code}#host=${hostKey}`, STILL);
  const phones = await seatFamily(code);
  const [zoe, grandpa, oneil] = phones;
  await tv.getByRole("button", { name: "Mixed" }).click();
  await zoe.getByText("Mixed, 3 rounds").waitFor();
  await button(tv, "Start").click();
  for (const phone of phones) await solve(phone);
  await button(tv, "Next round").click();

  await tv.getByText("Move its letters to make a different word").waitFor();
  await tv.getByText("Players answered: 0/3").waitFor();
  await snap(tv, "tv-nag-a-ram");
  await snap(grandpa, "phone-nag-a-ram");
  await tapAnswer(zoe, await answerOn(zoe));
  await zoe.getByText("Your answer is in!").waitFor();
  for (const phone of [grandpa, oneil]) await solve(phone);
  await button(tv, "Next round").waitFor();
  await snap(tv, "tv-nag-a-ram-results");
  await snap(oneil, "phone-nag-a-ram-results");
  await button(tv, "Next round").click();

  await button(tv, "Pause").click();
  await heading(zoe, "Paused").waitFor();
  await snap(tv, "tv-paused");
  await snap(zoe, "phone-paused");
  await button(tv, "Resume").click();
  const answer = await answerOn(zoe);
  await zoe.getByText(`starting with ${answer[0].toUpperCase()}`).waitFor();
  expect(await oneil.getByText("starting with").count()).toBe(0);
  for (const phone of [zoe, oneil]) {
    await tapGuess(phone, "stones");
    await phone.getByText("5 to go").waitFor();
  }
  await solve(oneil);
  await snap(zoe, "phone-ghotidle");
  await snap(tv, "tv-ghotidle");
  await solve(grandpa);
  await solve(zoe);
  await heading(grandpa, "1st place! +30").waitFor();
  await heading(oneil, "2nd place! +20").waitFor();
  await snap(tv, "tv-ghotidle-results");
  await snap(zoe, "phone-ghotidle-results");

  await button(tv, "See the podium").click();
  await button(tv, "Back to the lobby").click();
  await heading(tv, "3 stars in 1 game").waitFor();
  await zoe.getByText("1 win").first().waitFor();
  await snap(tv, "tv-lobby-history");
  await snap(zoe, "phone-lobby-history");
});

test("one person can race two simulated rivals in the preview", async () => {
  const page = await devices.desktop("/preview", STILL);
  const tv = page.frameLocator('[title="The TV"]');
  const phone = page.frameLocator('[title="Your phone"]');
  await heading(tv, "3 players").waitFor();
  await button(tv, "Start").click();
  await solve(phone);
  await tv.getByText("Everyone got it: a gold star!", { exact: true }).waitFor();
  await button(tv, "Pause").click();
  expect(await tv.locator(".standing-place").count()).toBe(3);
  await snap(page, "preview");
  await button(tv, "Resume").click();
  await solve(phone);
  await solve(phone);
  await tv.getByText("Together you earned 3 stars").waitFor();
  expect(await page.evaluate(() => localStorage.getItem("tinsel.rooms"))).toBeNull();
});
