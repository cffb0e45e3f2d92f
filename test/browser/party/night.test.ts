import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { snap } from "../../support/browser.ts";
import { answerTo } from "../../support/room-answers.ts";
import { Device } from "../monkey/device.ts";
import { pressByRemote } from "./keys.ts";
import { playerIn, skipLeadIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, solve, totalsOn, typeAnswer } from "./players.ts";

const { newRoom, openPhone, openHostTv } = useLivingRoom();
const itemsOf = (page, name: string) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
/** Names are wrapped in marks that isolate their direction. */
const textsOf = async (items) => (await items.allTextContents()).map((text) => text.replace(/[\u2068\u2069]/g, ""));

async function seat(room, name: string, level) {
  const phone = new Device(name, await openPhone());
  await phone.page.goto(`/r/${room.code}`);
  await joinAs(phone.page, name, level);
  return phone;
}

/** Types each word of a race, to the line. */
async function race({ page, latest }: Device) {
  await page.getByLabel("Your answer").waitFor();
  for (let word = latest["player-challenge"]; !word.finished; word = latest["player-challenge"]) {
    await page.getByText(word.hint, { exact: true }).waitFor();
    await typeAnswer(page, answerTo(word));
    await expect.poll(() => latest["player-challenge"].solvedCount, { interval: 20 }).toBeGreaterThan(word.solvedCount);
  }
}

test("three levels play a whole night, the finale decides it, and they keep a picture", async () => {
  const room = await newRoom({ gameType: "game-night", roundSeconds: 90 });
  const [host, tv] = [await room.hostTv(), await openHostTv(room)];
  const [mia, dad] = [await seat(room, "Mia", "Easy"), await seat(room, "Dad", "Hard")];
  const gran = await room.player("Gran");
  const press = (type: string) => host.command(type, { roundId: host.last("progress").roundId });
  const games = ["Word Scramble", "Nag a Ram", "Ghotidle", "Spell It Wrong", "Finale: Sleigh Race"];
  await expect.poll(() => textsOf(itemsOf(mia.page, "Tonight’s games"))).toEqual(games);
  await snap(tv, "night-lobby-tv");
  await button(tv, "Start").click();
  await skipLeadIn(room);

  for (const game of ["Word Scramble", "Nag a Ram", "Ghotidle"]) {
    do {
      await room.runUntil("round", host);
      await solve(dad.page);
      await gran.solve();
      await (host.challenge.questionNumber === 1 ? solve(mia.page) : press("skip"));
      await host.reach("results");
      if (!host.last("challenge-results").crown) await press("next");
    } while (host.room.phase !== "results");
    await tv.getByText(new RegExp(`The ${game} crown goes to .Dad`)).waitFor();
    if (game === "Word Scramble") await snap(tv, "night-crown-tv");
    await press("next");
  }

  await room.runUntil("round", host);
  for (const { page } of [mia, dad]) for (const name of ["🎲 Surprise me", "✓ Send it"]) await button(page, name).tap();
  await gran.solve();
  while (host.challenge.stage !== "vote") await room.runAlarm();
  for (const { page } of [mia, dad])
    await page.getByRole("button", { name: new RegExp(` ${gran.messages.find(({ word }) => word).word}$`) }).tap();
  await gran.solve();
  await button(tv, "Next round").click();

  await tv.getByText("Points so far become a head start").waitFor();
  await snap(tv, "night-finale-tv");
  await room.runUntil("round", host);
  await press("skip");
  await press("next");
  await room.runUntil("round", host);
  await heading(tv, "Sleigh Race · The finale").waitFor();
  await heading(tv, "Dad has the longest head start").waitFor();
  await dad.page.getByText("Nobody is ahead!").waitFor();
  await mia.page.getByText(/is (just )?ahead/).waitFor();
  await race(mia);
  await gran.finishRace();
  await press("skip");
  await button(tv, "See the podium").click();

  await heading(tv, "Mia wins!").waitFor();
  await tv.getByText("The finale decided the night").waitFor();
  const { standings, favourite } = host.last("game-over");
  expect(standings.map(({ name }) => name)).toEqual(["Mia", "Gran", "Dad"]);
  expect(standings[0].score).toBeLessThan(standings[2].score);
  for (const { award } of standings) await tv.getByText(award.title).waitFor();
  expect(await itemsOf(tv, "Crowns").count()).toBe(4);
  await dad.page.getByText(/You came 3rd: \d+% of the way/).waitFor();
  expect(await totalsOn(tv, "Podium")).toEqual([
    "1st Finished",
    "2nd Finished",
    expect.stringMatching(/^3rd \d+% of the way$/),
  ]);
  await snap(tv, "night-podium-tv");
  await snap(mia.page, "night-podium");

  await button(mia.page, "Keep a picture").tap();
  const card = await mia.page.getByRole("dialog").getByRole("img").getAttribute("aria-label");
  expect(card).toMatch(
    new RegExp(`20\\d\\d. Mia wins!. Our tree has ${host.room.tree.stars} stars.*${favourite.word}`),
  );
  await snap(mia.page, "night-recap", { fullPage: false });
  const [saved] = await Promise.all([mia.page.waitForEvent("download"), button(mia.page, "Save").tap()]);
  const picture = readFileSync(await saved.path());
  expect([saved.suggestedFilename(), picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual([
    expect.stringMatching(/^tinsel-[\d-]+\.png$/),
    "PNG",
    1080,
  ]);
  if (process.env.SCREENSHOTS) writeFileSync("screenshots/recap-card.png", picture);

  const { stars } = host.room.tree;
  await host.command("open-lobby");
  await dad.page.getByRole("img", { name: `${stars} team stars` }).waitFor();
  if (process.env.SCREENSHOTS) await snap(tv, "night-lobby-after-tv");
  await room.start(host);
  await tv.getByText("Players answered").waitFor();
  await tv.getByRole("img", { name: `${stars} team stars` }).waitFor();
});

test("a host changes the night's list, and no summary is untrue", async () => {
  const room = await newRoom({ gameType: "game-night" });
  const mum = await joinAs(await openPhone(`/r/${room.code}#host=${room.hostKey}`), "Mum", "Hard");
  await snap(mum, "night-lobby");
  await button(mum, "Options").tap();
  await mum.getByRole("switch", { name: /^Word Scramble/ }).tap();
  await button(mum, "Play Ghotidle earlier").tap();
  await mum.getByRole("switch", { name: "Spell It Wrong Game 3, if it suits who is here" }).waitFor();
  expect(await mum.getByText("Rounds", { exact: true }).count()).toBe(0);
  expect(await button(mum, "Words: next").count()).toBe(1);
  await snap(mum, "night-options", { fullPage: false });
  await button(mum, "Close").tap();
  await expect
    .poll(() => textsOf(itemsOf(mum, "Tonight’s games")))
    .toEqual(["Ghotidle", "Nag a Ram", "Finale: Sleigh Race"]);
  await heading(mum, /^Game night, 4 rounds$/).waitFor();
  await button(mum, /^Spell It Wrong/).tap();
  await heading(mum, "Spell It Wrong needs two players with phones").waitFor();
});

test("a class plays in teams: a host moves a player by remote, and each phone knows its own", async () => {
  const room = await newRoom({ totalQuestions: 1, teams: 3 });
  const host = await room.hostTv();
  const pupils = [];
  const names = `Ada Ben Chloe Dev Ella Finn Grace Hugo Isla Jack Kemi Leo Maya Noah Olive Priya Quinn Rosa Sam Theo Uma
    Victor Willow Xander Yusuf Zara Amelia Benjamin Charlotte`.split(/\s+/);
  for (const [index, name] of names.entries()) pupils.push(await room.player(name, { tier: LEVELS[index % 3] }));
  const { page: mia } = await seat(room, "Mia", "Easy");
  const tv = await openHostTv(room);
  await button(tv, "Options").click();
  await button(tv, "Teams: next").click();
  await button(tv, "Close").click();
  await heading(tv, "Pines").waitFor();
  await pressByRemote(button(tv, "Move players"));
  await pressByRemote(button(tv, "Ada: Pines"));
  await button(tv, "Mia: Bells").click();
  await mia.getByText("You’re with the Bells").waitFor();
  expect(playerIn(host, "Ada").team).toBe(4);
  if (process.env.SCREENSHOTS) await snap(tv, "teams-move-tv", { fullPage: false });
  await button(tv, "Close").click();
  await snap(tv, "teams-lobby-tv");
  await snap(mia, "teams-lobby");

  await room.start(host);
  await solve(mia);
  await room.flush();
  for (const pupil of pupils.filter(({ greeting }) => playerIn(host, greeting.name).team === 3)) await pupil.solve();
  await button(tv, "Skip").click();
  await itemsOf(mia, "Team standings").first().getByText("Bells · your team").waitFor();
  const score = `${Math.round(host.room.teams[0].score * 10) / 10}`;
  await expect.poll(() => totalsOn(tv, "Team standings")).toEqual([score, "0", "0", "0"]);
  await snap(tv, "teams-results-tv");
  if (process.env.SCREENSHOTS) await snap(mia, "teams-results");
  await button(tv, "See the podium").click();
  await heading(tv, "The Bells win!").waitFor();
  await heading(mia, "The Bells win!").waitFor();
  await mia.getByText("You’re with the Bells").waitFor();
  await snap(tv, "teams-podium-tv");
  if (process.env.SCREENSHOTS) await snap(mia, "teams-podium");
});
