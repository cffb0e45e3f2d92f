import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LEVELS } from "../../../src/protocol/levels.ts";
import { snap } from "../../support/browser.ts";
import { answerTo } from "../../support/room-answers.ts";
import { Device } from "../monkey/device.ts";
import { pressByRemote } from "./keys.ts";
import { holdStage, playerIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, solve, totalsOn, typeAnswer, waitingTile } from "./players.ts";
import { giveWordTo, sendEntry, votesOn } from "./talk.ts";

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
  await expect.poll(() => latest["player-challenge"].runLength).toBeGreaterThan(0);
  for (let wordNumber = 1; wordNumber <= latest["player-challenge"].runLength; wordNumber++) {
    await expect.poll(() => latest["player-challenge"].wordNumber).toBe(wordNumber);
    const word = latest["player-challenge"];
    await page.getByText(word.hint, { exact: true }).waitFor();
    await typeAnswer(page, answerTo(word));
    await expect.poll(() => latest["answer-submitted"]).toMatchObject({ correct: true, wordNumber });
  }
  expect(latest["answer-submitted"].distance).toBe(1);
}

test("five phones, one not reading, play a default night; the finale decides it, and they keep a picture", {
  timeout: 300_000,
}, async () => {
  const room = await newRoom({ gameType: "game-night", waitForReady: true, roundSeconds: 120 });
  const [host, tv] = [await room.hostTv(), await openHostTv(room)];
  const levels = { Tot: "Easy", Mia: "Easy", Sam: "Medium", Dad: "Hard", Gran: "Medium" };
  const phones: Device[] = [];
  for (const [name, level] of Object.entries(levels)) phones.push(await seat(room, name, level));
  const [tot, mia, sam, dad, gran] = phones;
  await host.command("set-aids", { playerId: playerIn(host, "Tot").id, aids: ["notReading"] });
  const phoneOf = (id: string) => phones.find(({ name }) => playerIn(host, name).id === id);
  const isAt = (stage: string) => expect.poll(() => host.challenge.stage).toBe(stage);
  const moveOn = () => host.command("skip", { roundId: host.challenge.roundId, stageOnly: true });
  const { plan, minutes } = host.room;
  expect(new Set(plan)).toEqual(new Set(["word-scramble", "say-it", "stands-for", "spell-it-wrong", "sleigh-race"]));
  await heading(mia.page, `Game night, about ${minutes} minutes`).waitFor();
  await expect.poll(() => itemsOf(mia.page, "Tonight’s games").count()).toBe(5);
  await snap(tv, "night-lobby-tv");
  await button(tv, "Start").click();

  const rounds = {
    async "word-scramble"() {
      for (const { page } of [dad, gran, sam, mia]) await solve(page);
      for (const letter of tot.latest["player-challenge"].guide) await waitingTile(tot.page, letter).tap();
    },
    async "say-it"() {
      while (host.room.phase === "round") {
        const speaker = phoneOf(host.challenge.speakerId);
        await button(speaker.page, "Go!").tap();
        await giveWordTo(speaker.page, speaker === dad ? "Gran" : "Dad");
        await moveOn();
      }
    },
    async "stands-for"() {
      await holdStage(room);
      // Typed, since an entry that is made by taps can be the same as another player's.
      await button(dad.page, "Type my own").tap();
      await dad.page.getByLabel("Your entry").fill(host.challenge.letters.map((letter) => `${letter}oz`).join(" "));
      await button(dad.page, "✓ Send it").tap();
      await expect.poll(() => dad.latest["player-challenge"].written).toBeDefined();
      const { written } = dad.latest["player-challenge"];
      for (const { page } of [tot, mia, sam, gran]) await sendEntry(page);
      await isAt("show");
      while (host.challenge.stage === "show") await moveOn();
      await holdStage(room);
      for (const { page } of phones) {
        await votesOn(page).first().waitFor();
        await (page === dad.page ? votesOn(page) : votesOn(page).filter({ hasText: written })).first().tap();
      }
    },
    async "spell-it-wrong"() {
      await holdStage(room);
      for (const { page } of phones) for (const name of ["🎲 Surprise me", "✓ Send it"]) await button(page, name).tap();
      await isAt("read");
      await holdStage(room);
      // Of the two who guess by pictures, one is not the author.
      await expect
        .poll(() => [tot, mia].map(({ latest }) => latest["player-challenge"].stage))
        .toEqual(["read", "read"]);
      const { page, latest } = tot.latest["player-challenge"].isAuthor ? mia : tot;
      await button(page, latest["player-challenge"].choices[0].word).tap();
      await page.getByText("3 guesses to come").waitFor();
      if (process.env.SCREENSHOTS) await snap(page, "spell-wait");
      while (host.room.phase === "round") await moveOn();
    },
    async "sleigh-race"() {
      await race(mia);
      await race(gran);
      await host.command("skip", { roundId: host.challenge.roundId });
    },
  };

  for (const [index, game] of plan.entries()) {
    if (game !== plan[index - 1]) {
      await host.reach("lead-in");
      if (game === "sleigh-race") await tv.getByText("Your points are your head start").waitFor();
      for (const { page } of phones) await button(page, /Ready/).tap();
    }
    await host.reach("round");
    expect(host.challenge.warmUp).toBeUndefined();
    await rounds[game]();
    await host.reach("results");
    if (game === "sleigh-race") break;
    // The racers stand in the order of their points, each as far forward as the room says.
    const players = host.room.players.toSorted((a, b) => b.score - a.score);
    await expect.poll(() => totalsOn(tv)).toEqual(players.map(({ score }) => `${score}`));
    const trails = () =>
      itemsOf(tv, "Standings")
        .locator("[aria-hidden] > [style*=width]:first-child")
        .evaluateAll((all) => all.map((trail) => Math.round(Number.parseFloat(trail.style.width))));
    const view = Math.max(0.25, host.room.grid[players[0].id]);
    await expect.poll(trails).toEqual(players.map(({ id }) => Math.round((100 * host.room.grid[id]) / view)));
    if (index === plan.length - 2)
      for (const page of [tv, mia.page]) await snap(page, page === tv ? "grid-tv" : "grid");
    await button(tv, "Next round").click();
  }
  expect(await itemsOf(tv, "Standings").count()).toBe(0);
  await button(tv, "See the podium").click();

  await heading(tv, "Mia wins!").waitFor();
  const { standings, favouriteEntry } = host.last("game-over");
  expect(standings.slice(0, 2).map(({ name }) => name)).toEqual(["Mia", "Gran"]);
  expect(standings[0].score).toBeLessThan(playerIn(host, "Dad").score);
  expect(favouriteEntry.authorId).toBe(playerIn(host, "Dad").id);

  await button(mia.page, "Keep a picture").tap();
  expect(await mia.page.getByRole("dialog").getByRole("img").getAttribute("aria-label")).toContain("Mia wins!");
  const [saved] = await Promise.all([mia.page.waitForEvent("download"), button(mia.page, "Save").tap()]);
  const picture = readFileSync(await saved.path());
  expect([saved.suggestedFilename(), picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual([
    expect.stringMatching(/^tinsel-[\d-]+\.png$/),
    "PNG",
    1080,
  ]);
  if (process.env.SCREENSHOTS) writeFileSync("screenshots/recap-card.png", picture);
});

test("a host sets the night's list, and goes back to one that is picked for who is here", async () => {
  const room = await newRoom({ gameType: "game-night", theme: "christmas" });
  const mum = await joinAs(await openPhone(`/r/${room.code}#host=${room.hostKey}`), "Mum", "Hard");
  const planned = () => textsOf(itemsOf(mum, "Tonight’s games"));
  await itemsOf(mum, "Tonight’s games").first().waitFor();
  const picked = await planned();
  await snap(mum, "night-lobby");
  await button(mum, "Options").tap();
  const auto = mum.getByRole("switch", { name: /^Pick the games for who is here/ });
  await auto.tap();
  await mum.getByRole("switch", { name: /^Word Scramble Game 1/ }).tap();
  await mum.getByRole("switch", { name: /^Stands For Left out/ }).tap();
  await mum.getByRole("switch", { name: /^Stands For Game \d, if it suits who is here/ }).waitFor();
  await expect.poll(planned).toEqual(picked.slice(1));
  const added = ["Nag a Ram", "Ghotidle"].find((game) => !picked.includes(game));
  await mum.getByRole("switch", { name: `${added} Left out` }).tap();
  for (const _ of picked.slice(1)) await button(mum, `Play ${added} earlier`).tap();
  await expect.poll(planned).toEqual([added, ...picked.slice(1)]);
  expect(await mum.getByText("Rounds", { exact: true }).count()).toBe(0);
  await snap(mum, "night-options", { fullPage: false });
  await auto.tap();
  await expect.poll(planned).toEqual(picked);
  await button(mum, "Close").tap();
  await heading(mum, /^Game night, about \d+ minutes$/).waitFor();
});

test("in a night with teams, each team has a lane on the grid", async () => {
  const room = await newRoom({ gameType: "game-night", teams: 2 });
  const [host, tv] = [await room.hostTv(), await openHostTv(room)];
  const [ann] = [await room.player("Ann"), await room.player("Ben"), await room.player("Cy"), await room.player("Di")];
  await room.start(host);
  await ann.solve();
  await host.command("skip", { roundId: host.challenge.roundId });
  await expect.poll(() => totalsOn(tv)).toEqual(["15", "0"]);
  await snap(tv, "grid-teams-tv");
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
