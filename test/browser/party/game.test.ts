import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { skipLeadIn, useLivingRoom } from "./living-room.ts";
import { answerOn, button, heading, joinAs, solve, tapAnswer, tapGuess, totalsOn, typeAnswer } from "./players.ts";

const { roomAt, openPhone, openTv } = useLivingRoom();

test("a family plays three games of a night, from the home page to the podium, and the room remembers it", {
  timeout: 180_000,
}, async () => {
  const tv = await openTv("/");
  await button(tv, "Create a room").click();
  await heading(tv, "Your room is ready").waitFor();
  await snap(tv, "home-new-room");
  const link = tv.getByRole("link", { name: "Open the TV here" });
  const [, hostKey] = (await link.getAttribute("href")).split("#host=");
  await link.click();
  await heading(tv, "Who’s playing?").waitFor();
  expect(await tv.evaluate(() => isSecureContext)).toBe(false);
  await expect.poll(() => new URL(tv.url()).hash).toBe("");

  const room = roomAt(tv.url());
  const zoe = await joinAs(await openPhone(`/r/${room.code}`), "Zoë", "Easy");
  const oneil = await joinAs(await openPhone(`/r/${room.code}`), "O’Neil", "Hard");
  const grandpa = await room.player("Grandpa");
  await zoe.getByText(/^Game night, about \d+ minutes$/).waitFor();
  const planner = await room.tv({ hostKey });
  await planner.command("configure", { settings: { nightGames: ["word-scramble", "nag-a-ram", "ghotidle"] } });
  const roundsOf = (game: string) => planner.room.plan.filter((planned) => planned === game).length;
  await planner.close();

  await button(tv, "Options").click();
  await tv.getByText("More options").click();
  const steps = { Time: ["No clock", "600 s"], Results: ["5 s", "3 s", "Wait for me"] };
  for (const [option, values] of Object.entries(steps)) {
    for (const value of values) {
      await button(tv, `${option}: previous`).click();
      await tv.getByRole("status", { name: option }).getByText(value).waitFor();
    }
  }
  await snap(tv, "tv-options");
  await button(tv, "Close").click();

  await button(tv, "Start").click();
  await button(tv, "Start now").click();

  async function skipRounds(count: number) {
    for (let round = 0; round < count; round++) {
      await button(tv, "Skip").click();
      await button(tv, "Next round").click();
    }
  }

  await tv.getByText("Players answered: 0/3").waitFor();
  expect(await tv.getByRole("heading", { level: 2 }).allTextContents()).toEqual(["Easy", "Medium", "Hard"]);
  await typeAnswer(oneil, "nope");
  await oneil.getByText("Not quite").waitFor();
  await snap(oneil, "phone-round");
  await tapAnswer(zoe, await answerOn(zoe));
  await zoe.getByText("1st place, +30").waitFor();
  await tv.getByText("Players answered: 1/3").waitFor();
  await snap(zoe, "phone-solved");
  await snap(tv, "tv-round");
  await grandpa.solve();
  await solve(oneil);
  await tv.getByText("Everyone got it: a gold star!", { exact: true }).waitFor();
  await expect.poll(() => totalsOn(tv)).toEqual(["30", "20", "10"]);
  await button(tv, "Next round").click();

  await skipRounds(roundsOf("word-scramble") - 1);
  await tv.getByText("Move its letters to make a different word").waitFor();
  await button(tv, "Start now").click();
  const anagram = await solve(zoe);
  const palindromeBonus = anagram === [...anagram].reverse().join("") ? 30 : 0;
  await button(tv, "Skip").click();
  await heading(oneil, "Here’s the answer").waitFor();
  await snap(oneil, "phone-nag-a-ram-results");
  await button(tv, "Next round").click();

  await skipRounds(roundsOf("nag-a-ram") - 1);
  await button(tv, "Pause").click();
  await heading(zoe, "Paused").waitFor();
  await snap(zoe, "phone-paused");
  await button(tv, "Resume").click();
  await button(tv, "Pause").waitFor();
  await button(tv, "Start now").click();
  await zoe.getByText(`starting with ${(await answerOn(zoe))[0].toUpperCase()}`).waitFor();
  await oneil
    .getByText(/\d letters/)
    .first()
    .waitFor();
  expect(await oneil.getByText("starting with").count()).toBe(0);
  await tapGuess(zoe, "stones");
  await zoe.getByText("5 to go").waitFor();
  await snap(zoe, "phone-ghotidle");
  await snap(tv, "tv-ghotidle");
  await solve(zoe);
  await solve(oneil);
  await button(tv, "Skip").click();
  await heading(oneil, "1st place! +30").waitFor();
  await heading(zoe, "2nd place! +20").waitFor();
  await snap(tv, "tv-ghotidle-results");

  for (const name of ["Players", "End the game", "Yes, end it now"]) await button(tv, name).click();
  await heading(tv, "Zoë wins!").waitFor();
  await tv.getByText("Together you earned 3 stars").waitFor();
  expect(await totalsOn(tv, "Podium")).toEqual([
    `1st ${80 + palindromeBonus} points`,
    "2nd 40 points",
    "3rd 20 points",
  ]);
  await snap(zoe, "phone-podium");
  await button(tv, "Back to the lobby").click();
  await heading(tv, "3 stars in 1 game").waitFor();
  await zoe.getByText("1 win").waitFor();
  await snap(tv, "tv-lobby");
  await snap(zoe, "phone-lobby");
  await room.close();
});

test("one person can race two bots in the preview", async () => {
  const page = await openTv("/preview");
  const tv = page.frameLocator('[title="The TV"]');
  const phone = page.frameLocator('[title="Your phone"]');
  await heading(tv, "3 players").waitFor();
  await snap(page, "preview");
  const room = roomAt(new URL(await page.getByTitle("The TV").getAttribute("src"), page.url()).href);
  await button(tv, "Start").click();
  await skipLeadIn(room);
  await solve(phone);
  await room.runUntil("results", await room.tv());
  await tv.getByText("Everyone got it: a gold star!", { exact: true }).waitFor();
  expect(await page.evaluate(() => localStorage.getItem("tinsel.rooms"))).toBeNull();
  await room.close();
});
