import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { takePart } from "../../support/room-stages.ts";
import { holdStage, playerIn, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs, watchFor } from "./players.ts";
import { expectToFit, fakeVoice, giveWordTo, secretOn, sendEntry, spokenOn, tapEntry, votesOn } from "./talk.ts";

const { newRoom, roomAt, openPhone, openTv, openHostTv, seat, seatHost } = useLivingRoom();
const moveOn = (host) => host.command("skip", { roundId: host.challenge.roundId, stageOnly: true });
const entriesOn = (page) => page.getByRole("list", { name: "Entries" }).getByRole("listitem");
const crowdIn = async (room, count: number) => {
  const crowd = [];
  for (let number = 1; number <= count; number++) crowd.push(await room.player(`Player ${number}`));
  return crowd;
};

async function seatChild(room, host, name: string) {
  const phone = await openPhone();
  await phone.addInitScript(fakeVoice);
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, name, "Easy");
  await host.flush();
  await host.command("set-aids", { playerId: playerIn(host, name).id, aids: ["notReading"] });
  return phone;
}

test("Say It: only the speaker sees the word, a slip is undone, and a child's picture is never spoken", async () => {
  const room = await newRoom({ gameType: "say-it", totalQuestions: 1, sayItStyles: ["describe"] });
  const [host, tv] = [await room.hostTv(), await openHostTv(room)];
  const phones = { Dad: await seat(room, "Dad"), Mia: await seatChild(room, host, "Mia") };
  const gran = await room.player("Gran");
  await room.start(host);
  const said = [];

  while (host.room.phase === "round") {
    const { name } = host.room.players.find(({ id }) => id === host.challenge.speakerId);
    const [speaker, other] = [phones[name], phones[name === "Dad" ? "Mia" : "Dad"]];
    if (speaker) {
      await holdStage(room);
      await tv.getByText(`${name}, press Go on your phone!`).waitFor();
      if (name === "Dad")
        for (const [page, as] of [
          [tv, "tv"],
          [speaker, "phone"],
        ])
          await snap(page, `say-it-ready-${as}`);
      await button(speaker, "Go!").tap();
      await heading(other, "Shout!").waitFor();
      await holdStage(room);
      const slip = await giveWordTo(speaker, "Gran");
      await tv.getByRole("list", { name: "Words got" }).waitFor();
      await button(speaker, "Undo").tap();
      await secretOn(speaker).getByRole("heading", { name: slip, exact: true }).waitFor({ state: "attached" });
      await expect.poll(() => tv.getByRole("list", { name: "Words got" }).count()).toBe(0);
      for (const page of [tv, other]) expect(await page.getByText(slip, { exact: true }).count()).toBe(0);
      for (const _ of [1, 2]) said.push(await giveWordTo(speaker, "Gran"));
      await tv.getByText(said.at(-1), { exact: true }).waitFor();
      await snap(speaker, `say-it-speak-${name}`);
      if (name === "Dad")
        for (const [page, as] of [
          [tv, "tv"],
          [other, "phone"],
        ])
          await snap(page, `say-it-shout-${as}`);
    }
    await moveOn(host);
  }

  await heading(phones.Dad, "4 words between you").waitFor();
  expect(host.last("challenge-results").points[gran.playerId]).toBe(20);
  expect(await spokenOn(phones.Mia)).toEqual([expect.stringMatching(/^Your turn! Describe it/)]);
  await snap(tv, "say-it-results-tv");
  await snap(phones.Dad, "say-it-results");
});

test("Say It with teams and no TV: phones show the words got, and the other team keeps quiet", async () => {
  const room = await newRoom({ gameType: "say-it", teams: 2 });
  const mum = await seatHost(room, "Mum");
  const [ann, ...rest] = await crowdIn(room, 3);
  const host = await room.hostTv();
  await room.start(host);
  await host.close();
  const mumId = playerIn(ann, "Mum").id;
  if (ann.challenge.speakerId === mumId) {
    await button(mum, "Menu").tap();
    await button(mum, "Move on").tap();
    await button(mum, "Close").tap();
    await expect.poll(() => ann.challenge.speakerId).not.toBe(mumId);
    await room.flush();
  }
  const speaker = [ann, ...rest].find(({ playerId }) => playerId === ann.challenge.speakerId);
  const { roundId } = speaker.challenge;
  await speaker.command("begin-turn", { roundId });
  const { word, wordNumber, guesserIds } = speaker.challenge;
  await heading(mum, guesserIds.includes(mumId) ? "Shout!" : "Shh! Not your team").waitFor();
  await speaker.command("got-it", { roundId, wordNumber, playerId: guesserIds[0] });
  await mum.getByRole("list", { name: "Words got" }).getByText(word, { exact: true }).waitFor();
  await mum.getByText("1 word", { exact: true }).waitFor();
  await snap(mum, "say-it-no-tv");
});

test("Stands For: taps or typing, a draft through a reload, text that stays text, and a host's Hide", async () => {
  const room = await newRoom({ gameType: "stands-for", totalQuestions: 1 });
  const [host, tv] = [await room.hostTv(), await openHostTv(room)];
  const [mum, mia] = [await seatHost(room, "Mum"), await seatChild(room, host, "Mia")];
  const others = [await room.player("Gran"), await room.player("Ben")];
  await room.start(host);
  await holdStage(room);
  const { letters, prompt } = host.challenge;
  const phraseOf = (ending: string) => letters.map((letter) => letter + ending).join(" ");

  await tapEntry(mia);
  expect(await button(mia, "Type my own").count()).toBe(0);
  expect((await spokenOn(mia))[0]).toContain(prompt);
  await snap(mia, "stands-for-tapped");
  await button(mia, "✓ Send it").tap();
  await snap(mum, "stands-for-write");
  await snap(tv, "stands-for-write-tv");
  await button(mum, "Type my own").tap();
  await mum.getByLabel("Your entry").fill("Only one");
  await button(mum, "✓ Send it").tap();
  await mum
    .getByRole("status")
    .filter({ hasText: letters.join(" ") })
    .waitFor();
  const marked = `${phraseOf("oo")}<img>`;
  await mum.getByLabel("Your entry").fill(marked);
  await mum.reload();
  expect(await mum.getByLabel("Your entry").inputValue()).toBe(marked);
  await snap(mum, "stands-for-type");
  await button(mum, "✓ Send it").tap();
  await others[0].submit(phraseOf("ee"));
  await others[1].submit(phraseOf("oz"));
  await expect.poll(() => host.challenge.stage).toBe("show");

  while (host.challenge.stage === "show") {
    await holdStage(room);
    const { text, pictures } = host.challenge.entry;
    for (const page of [tv, mum]) await page.getByText(text, { exact: true }).waitFor();
    await mia.getByRole("region", { name: "Reactions" }).waitFor();
    if (pictures.length === 3 && process.env.SCREENSHOTS) {
      await host.command("pause").then(() => host.command("resume"));
      for (const [page, as] of [
        [tv, "tv"],
        [mum, "phone"],
      ])
        await page.screenshot({ path: `screenshots/stands-for-show-${as}.png` });
    }
    await moveOn(host);
  }
  await holdStage(room);
  await expect.poll(() => votesOn(mia).count()).toBe(3);
  await button(tv, "Hide an entry").click();
  await button(tv, phraseOf("oz")).click();
  await expect.poll(() => votesOn(mia).count()).toBe(2);
  await button(mia, `Hear “${phraseOf("ee")}”`).tap();
  expect((await spokenOn(mia)).at(-1)).toBe(phraseOf("ee"));
  await host.command("pause").then(() => host.command("resume"));
  await snap(tv, "stands-for-vote-tv");
  await snap(mum, "stands-for-vote");
  await votesOn(mia).filter({ hasText: marked }).tap();
  await expect.poll(() => host.last("progress").answered).toBe(1);
  await moveOn(host);

  await entriesOn(tv).first().getByText("★ 1 vote").waitFor();
  expect(await entriesOn(tv).first().textContent()).toContain(`${marked}Mum`);
  await tv.locator("[data-caption]").getByText(/Mum/).waitFor();
  await expect.poll(() => entriesOn(mum).count()).toBe(3);
  await snap(tv, "stands-for-results-tv");
  await snap(mum, "stands-for-results");
});

test("a phone with no voice tells a child who listens so once, and again only when asked to read", async () => {
  const room = await newRoom({ gameType: "stands-for" });
  const host = await room.hostTv();
  const others = await crowdIn(room, 2);
  const mia = await seatChild(room, host, "Mia");
  await mia.evaluate(() => {
    speechSynthesis.speak = (utterance) => utterance.onerror?.({ error: "synthesis-failed" });
  });
  await mia.clock.install();
  const apology = mia.getByText("This browser has no voice to read with.");
  await room.start(host);
  await apology.waitFor();
  await mia.clock.fastForward(10_000);
  await apology.waitFor({ state: "hidden" });
  await room.flush();
  for (const other of others) await takePart(other);
  await sendEntry(mia);
  await button(mia, "Read aloud").waitFor();
  expect(await apology.count()).toBe(0);
  await button(mia, "Read aloud").tap();
  await apology.waitFor();
});

test("a host's options reach both games, and the last style can't be turned off", async () => {
  const room = await newRoom({ gameType: "say-it", sayItStyles: ["act", "noises"] });
  const [host, mum] = [await room.hostTv(), await seatHost(room, "Mum")];
  await crowdIn(room, 2);
  await button(mum, "Options").tap();
  await mum.getByRole("switch", { name: /^Act it/ }).tap();
  await mum.getByRole("switch", { name: /^Noises only/ }).tap();
  await mum.getByText("Keep at least one of these on.").first().waitFor();
  await expect.poll(() => host.room.settings.sayItStyles).toEqual(["noises"]);
  await host.command("configure", { settings: { gameType: "stands-for" } });
  await button(mum, "Picked words only: next").tap();
  await expect.poll(() => host.room.settings.pickedWordsOnly).toBe(true);
  await button(mum, "Close").tap();
  await room.start(host);
  await button(mum, "✓ Send it").waitFor();
  expect(await button(mum, "Type my own").count()).toBe(0);
  await sendEntry(mum);
  await mum.getByText("Keep a straight face").waitFor();
});

test("in the preview, one person plays both games with the robots", async () => {
  const page = await openTv("/preview", { hasTouch: true });
  const [tv, phone] = [page.frameLocator('[title="The TV"]'), page.frameLocator('[title="Your phone"]')];
  await heading(tv, "3 players").waitFor();
  const address = new URL(await page.getByTitle("The TV").getAttribute("src"), page.url());
  const room = roomAt(address.href);
  const host = await room.tv({ hostKey: address.hash.replace("#host=", "") });
  await host.command("configure", { settings: { nightGames: ["say-it", "stands-for"] } });
  await room.start(host);
  await button(phone, "Go!").tap();
  const word = await giveWordTo(phone, host.room.players.find(({ id }) => id !== host.challenge.speakerId).name);
  await tv.getByText(word, { exact: true }).waitFor();
  await moveOn(host);
  await host.command("next", { roundId: host.challenge.roundId });
  await room.runUntil("round", host);
  // The robots write within 9 s, or within 1 s of the person, and the show then begins.
  await holdStage(room);
  const wasToldToWait = await watchFor(phone, "Keep a straight face");
  await sendEntry(phone);
  await expect.poll(wasToldToWait).toBe(true);
  while (host.challenge.stage === "write") await room.runAlarm();
  while (host.challenge.stage === "show") await moveOn(host);
  await expect.poll(() => votesOn(phone).count()).toBe(2);
  await room.close();
});

test("both games, their rules and the starting grid fit the TV with 30 players", async () => {
  const room = await newRoom({ gameType: "game-night", nightGames: ["say-it", "stands-for"], waitForReady: true });
  const [host, tv, mum] = [await room.hostTv(), await openHostTv(room), await seat(room, "Mum")];
  const crowd = await crowdIn(room, 29);
  async function look(name: string, sign) {
    await holdStage(room);
    await sign.waitFor();
    await expectToFit(tv);
    if (process.env.SCREENSHOTS) await tv.screenshot({ path: `screenshots/crowd-${name}.png` });
  }
  await host.command("start");
  for (const player of crowd.slice(4)) await player.command("ready");
  await look("rules", tv.getByText("Ready: 25 of 30"));
  await host.command("skip-rules");

  const { roundId } = host.challenge;
  while (host.room.phase === "round") {
    const speaker = crowd.find(({ playerId }) => playerId === host.challenge.speakerId);
    await speaker?.command("begin-turn", { roundId });
    for (let wordNumber = 1; speaker && wordNumber <= 9; wordNumber++)
      await speaker.command("got-it", { roundId, wordNumber, playerId: speaker.challenge.guesserIds[wordNumber] });
    await host.flush();
    if (speaker && host.challenge.total === 9) await look("say-it", tv.getByText("9 words"));
    await moveOn(host);
  }
  await look("say-it-results", tv.getByText("22 more are lined up"));
  await snap(mum, "crowd-grid");

  await host.command("next", { roundId });
  await host.command("skip-rules");
  const long = host.challenge.letters.map((letter) => `${letter}${"ow".repeat(12)}`).join(" ");
  for (const player of crowd) await player.submit(long, host.challenge.roundId);
  await look("write", tv.getByText("Finished: 29 of 30"));
  await moveOn(host);
  await look("show", tv.getByText("1 of 8"));
  while (host.challenge.stage === "show") await moveOn(host);
  await look("vote", entriesOn(tv).nth(7));
  await crowd[0].flush();
  await crowd[0].solve();
  await moveOn(host);
  await look("stands-for-results", heading(tv, "The starting grid"));
});
