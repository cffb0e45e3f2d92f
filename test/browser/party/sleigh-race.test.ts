import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { answerTo } from "../../support/room-client.ts";
import { pressByRemote } from "./keys.ts";
import { holdStage, playerIn, skipLeadIn, solveWord, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, openTools, pictureOn, sitOnTv, waitingTile } from "./players.ts";

const { newRoom, roomAt, openPhone, openTv, openHostTv, seatHost } = useLivingRoom();
const RACE = { gameType: "sleigh-race", totalQuestions: 1, roundSeconds: 60 };

/** The word that a page is on, as the room last sent it. Call before the page joins. */
function wordsOn(page) {
  const latest = { word: undefined };
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (payload.includes('"player-challenge"')) latest.word = JSON.parse(payload);
    }),
  );
  /** Resolves once the page has been dealt something after this word. */
  latest.after = async (word) => {
    const idOf = (each) => `${each?.roundId} ${each?.wordNumber} ${each?.finished}`;
    await expect.poll(() => idOf(latest.word), { interval: 20 }).not.toBe(idOf(word));
    return latest.word;
  };
  return latest;
}

/** Turns the clock back to when a word was sent, so that none of its letters falls into place during a slow press. */
const stayAt = (room, word) => room.site.clock.set(word.now);

/** Leaves the warm-up for the first round. */
async function skipWarmUp(room, host) {
  await room.start(host);
  for (const type of ["skip", "next"]) await host.command(type, { roundId: host.last("progress").roundId });
}

test("a child who is not reading yet wins a race by taps alone", async () => {
  const room = await newRoom(RACE);
  const tv = await openHostTv(room);
  await room.player("Ben");
  const phone = await openPhone();
  const words = wordsOn(phone);
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Mia", "Medium");
  await button(tv, "Players").click();
  await button(tv, "Needs: Mia").click();
  await button(tv, /^Easy/).click();
  await tv.getByRole("switch", { name: "Not reading yet" }).click();
  const otherHost = await room.hostTv();
  await expect.poll(() => playerIn(otherHost, "Mia")).toMatchObject({ tier: "young", aids: ["notReading"] });
  for (const _dialog of [1, 2]) await tv.keyboard.press("Escape");

  /** Taps each tile onto its faint letter. A finished word sends itself. */
  async function run(word) {
    for (word = await words.after(word); !word.finished; word = await words.after(word)) {
      await pictureOn(phone, word.picture).waitFor();
      for (const letter of word.guide.slice(word.fixedCount)) {
        await stayAt(room, word);
        await waitingTile(phone, letter).tap();
      }
    }
    return word;
  }

  await button(tv, "Start").click();
  await skipLeadIn(room);
  await holdStage(room);
  await heading(tv, "Sleigh Race · Warm-up").waitFor();
  await tv.getByText("Just practice!").waitFor();
  await snap(phone, "phone-race");
  const lap = await run();
  await heading(phone, "Lap done!").waitFor();
  await button(tv, "Skip").click();
  await heading(phone, "Warmed up!").waitFor();
  await heading(tv, "Warmed up!").waitFor();
  expect(await tv.getByRole("list", { name: "Standings" }).count()).toBe(0);
  await button(tv, "First round").click();

  await run(lap);
  await heading(phone, "Across the line!").waitFor();
  await heading(tv, "Mia is first across the line!").waitFor();
  await snap(tv, "tv-race");
  await button(tv, "Skip").click();
  await heading(tv, "Mia takes it!").waitFor();
  await heading(phone, "1st place! +30").waitFor();
  await snap(phone, "phone-race-results");
});

test("a racer sees who is ahead, swaps a word when stuck, and types words one after another", async () => {
  const room = await newRoom(RACE);
  const [host, ben] = [await room.hostTv(), await room.player("Ben")];
  const phone = await openPhone();
  const words = wordsOn(phone);
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Sam", "Hard");
  await skipWarmUp(room, host);
  await ben.flush();
  await ben.solve();
  await phone.getByText(/^Ben is (just )?ahead/).waitFor();
  await phone.getByText(`0 of ${words.word.runLength} words`).waitFor();
  expect(await button(phone, "Swap this word").count()).toBe(0);

  let word = words.word;
  while (!words.word.canSwap) {
    await phone.evaluate(() => dispatchEvent(new Event("online")));
    await room.pass(2000);
  }
  await button(phone, "Swap this word").click();
  await phone.getByLabel("Your answer").focus();
  for (word = await words.after(word); !word.finished; word = await words.after(word)) {
    await phone.getByText(word.hint, { exact: true }).waitFor();
    await phone.keyboard.type(`${answerTo(word)}\n`);
  }
  expect(word).toMatchObject({ place: 1, wordNumber: word.runLength + 1 });
});

test("a child races on the TV’s own seat by remote, and a close finish is a photo finish", async () => {
  const room = await newRoom(RACE);
  const [host, ben] = [await room.hostTv(), await room.player("Ben")];
  const tv = await openTv();
  const words = wordsOn(tv);
  await tv.goto(`/tv/${room.code}`);
  await sitOnTv(tv);
  await skipWarmUp(room, host);
  await heading(tv, "Round 1 of 1").waitFor();
  await ben.flush();
  while (ben.challenge.solvedCount < ben.challenge.runLength - 1) await solveWord(room, ben);
  for (let word = words.word; !word.finished; word = await words.after(word)) {
    await tv.getByText(word.hint, { exact: true }).waitFor();
    for (const letter of answerTo(word).slice(word.fixedCount)) {
      await stayAt(room, word);
      await pressByRemote(waitingTile(tv, letter));
    }
    await pressByRemote(button(tv, "Submit"));
  }
  await stayAt(room, words.word);
  await ben.solve();
  await heading(tv, "Photo finish!").waitFor();
});

test("the picture of the finish shows where each racer was as the winner crossed, or else where each ended", async () => {
  const room = await newRoom(RACE);
  const [host, ann, ben] = [await room.hostTv(), await room.player("Ann"), await room.player("Ben")];
  const tv = await openHostTv(room);
  await skipWarmUp(room, host);
  await heading(tv, "And they’re off!").waitFor();
  await room.flush();
  await solveWord(room, ben);
  const wayOf = ({ challenge }) => `${Math.round(challenge.distance * 100)}% of the way`;
  const asAnnCrossed = wayOf(ben);
  while (!ann.challenge.finished) await solveWord(room, ann);
  await heading(tv, "Ann is first across the line!").waitFor();
  await solveWord(room, ben);
  const atTheEnd = wayOf(ben);
  await host.command("skip", { roundId: host.challenge.roundId });
  const pictured = (caption: string) =>
    tv.getByRole("figure", { name: caption }).getByRole("listitem").last().getByRole("img");
  expect(await pictured("As the winner crossed the line").getAttribute("aria-label")).toBe(asAnnCrossed);
  await tv.reload();
  expect(await pictured("As the race ended").getAttribute("aria-label")).toBe(atTheEnd);
});

test("a player sets their own aids, two in quick succession, and a host turns reactions off in mid-game", async () => {
  const room = await newRoom();
  const host = await room.hostTv();
  const mum = await seatHost(room, "Mum");
  await mum.getByText("Help with reading").click();
  await mum.getByRole("switch", { name: "Large print" }).waitFor();
  await mum.getByRole("switch", { name: /^(Large print|Read to me)/ }).evaluateAll(async (switches) => {
    for (const each of switches) await Promise.resolve(each.click()).then(() => new Promise(queueMicrotask));
  });
  await expect.poll(() => playerIn(host, "Mum").aids).toEqual(["largePrint", "readToMe"]);
  await room.start(host);
  await button(mum, "Submit").waitFor();
  await openTools(mum);
  await mum.getByRole("switch", { name: "Reactions" }).click();
  await expect.poll(() => host.room.settings.reactions).toBe(false);
});

test("bots race in the preview", async () => {
  const page = await openTv("/preview");
  const tv = page.frameLocator('[title="The TV"]');
  await heading(tv, "3 players").waitFor();
  const room = roomAt(new URL(await page.getByTitle("The TV").getAttribute("src"), page.url()).href);
  await button(tv, /^\w+ Race/).click();
  await button(tv, "Start").click();
  await skipLeadIn(room);
  const moved = tv.getByRole("img", { name: /^[1-9]\d*% of the way/ });
  await expect.poll(() => room.runAlarm().then(() => moved.count()), { interval: 50 }).toBeGreaterThan(0);
});
