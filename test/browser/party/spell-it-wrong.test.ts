import type { WebSocketRoute } from "playwright-core";
import { expect, test } from "vitest";
import { snap } from "../../support/browser.ts";
import { Device } from "../monkey/device.ts";
import { holdStage, useLivingRoom } from "./living-room.ts";
import { button, heading, joinAs } from "./players.ts";

const { newRoom, openPhone, openHostTv } = useLivingRoom();
const SMALL = { viewport: { width: 320, height: 568 } };

test("a child and a parent write, read, watch the reveal and vote, and a friend solves the link", async () => {
  const room = await newRoom({ gameType: "spell-it-wrong", totalQuestions: 1 });
  const [host, tv] = [await room.hostTv(), await openHostTv(room)];
  const mia = new Device("Mia", await openPhone(undefined, SMALL));
  await mia.page.goto(`/r/${room.code}`);
  const child = await joinAs(mia.page, "Mia", "Easy");
  const parent = await joinAs(await openPhone(`/r/${room.code}`), "Dad", "Hard");
  const gran = await room.player("Gran");
  await room.start(host);
  const hold = () => holdStage(room);
  await hold();

  const wordOn = (phone) =>
    heading(phone, /Spell this wrong/)
      .locator("b")
      .textContent();
  const words = { Mia: await wordOn(child), Dad: await wordOn(parent), Gran: gran.challenge.word };
  for (const _ of await child.getByRole("group", { name: "Sounds" }).getByRole("button").all())
    await child.getByRole("button", { name: /as in/ }).first().tap();
  await button(child, "✓ Send it").tap();
  await child.getByText("Choose at least one odd spelling").waitFor();
  await button(child, "🎲 Surprise me").tap();
  await snap(child, "spell-write");
  await snap(tv, "spell-write-tv");
  await button(child, "✓ Send it").tap();
  await heading(child, "Yours is ready").waitFor();
  await button(parent, "🎲 Surprise me").tap();
  await button(parent, "✓ Send it").tap();
  await gran.solve();

  for (let count = 1; count <= 3; count++) {
    await tv.getByText(`Spelling ${count} of 3`).waitFor();
    await hold();
    await room.flush();
    await expect.poll(() => mia.latest["player-challenge"].stageNumber).toBe(gran.challenge.stageNumber);
    const author = gran.challenge.isAuthor ? "Gran" : mia.latest["player-challenge"].isAuthor ? "Mia" : "Dad";
    if (author !== "Gran") await gran.submit("pocket");
    if (author === "Mia") await child.getByRole("list", { name: "Guesses" }).getByText("“pocket”?").waitFor();
    if (author === "Gran") {
      await heading(child, "What does it say?").waitFor();
      await snap(child, "spell-choices");
      await snap(parent, "spell-read");
      await snap(tv, "spell-read-tv");
    }
    if (author !== "Mia") await button(child, words[author]).tap();
    if (author !== "Dad") {
      await parent.getByLabel("Your one guess").fill(author === "Gran" ? "window" : words[author]);
      await button(parent, "Guess").tap();
    }
    await tv.getByRole("list", { name: /^The pieces/ }).waitFor();
    await hold();
    if (author === "Gran") {
      // A pause tells every screen the time.
      await host.command("pause");
      await tv.getByText("Take a bow").waitFor({ state: "hidden" });
      await host.command("resume");
      await room.jump(host.challenge.endsAt - host.challenge.now - 2500);
      await host.command("pause");
      await tv.getByText("Mia got it. +10").waitFor();
      await tv.getByText("“window”?").waitFor();
      await snap(tv, "spell-reveal-tv");
      await host.command("resume");
      await hold();
      await child.getByText(/Take a bow.*Gran.*\+30/).waitFor();
      await snap(child, "spell-reveal");
    }
    while (host.challenge.stage === "reveal" || host.challenge.creationNumber === count) await room.runAlarm();
  }

  await heading(child, "Pick your favourite").waitFor();
  await hold();
  await snap(child, "spell-vote");
  await snap(tv, "spell-vote-tv");
  expect(await child.getByRole("button", { name: new RegExp(` ${words.Mia}$`) }).count()).toBe(0);
  for (const phone of [child, parent]) await phone.getByRole("button", { name: new RegExp(` ${words.Gran}$`) }).tap();
  await gran.solve();
  await tv.getByRole("listitem").filter({ hasText: "Favourite! 2 votes" }).getByText("Gran").waitFor();
  await snap(tv, "spell-results-tv");

  const { phonetic } = host.last("challenge-results").creations.find(({ word }) => word === words.Gran);
  await child.getByText("Send one to a friend").tap();
  await button(child, phonetic).tap();
  await snap(child, "spell-results");
  const link = (await child.getByLabel("Select this").inputValue()).split(" ").at(-1);
  const friend = await openPhone(link);
  await friend.getByLabel("Your guess").fill("pocket");
  await button(friend, "Guess").tap();
  await friend.getByText("Not that one").waitFor();
  await snap(friend, "shared-puzzle");
  await friend.getByLabel("Your guess").fill(words.Gran);
  await button(friend, "Guess").tap();
  await heading(friend, "You got it!").waitFor();

  for (const [command, fields] of [["next", { roundId: host.last("challenge-results").roundId }], ["open-lobby"]]) {
    await host.command(command, fields);
    if (command === "open-lobby") await button(parent, "Last game").tap();
    await button(parent, "Send one to a friend").waitFor();
    await snap(command === "next" ? tv : parent, `spell-send-${command}`);
    await button(parent, "Send one to a friend").tap();
    await button(parent, phonetic).tap();
    expect(await parent.getByLabel("Select this").inputValue()).toContain(link);
    await parent.keyboard.press("Escape");
  }
});

test("a spelling that was built but not sent outlives a reload, and is the one shown when the host moves on", async () => {
  const room = await newRoom({ gameType: "spell-it-wrong", totalQuestions: 1 });
  const host = await room.hostTv();
  const tv = await openHostTv(room);
  const phone = await joinAs(await openPhone(`/r/${room.code}`), "Mia", "Hard");
  await room.player("Gran");
  await room.start(host);
  await button(phone, "🎲 Surprise me").tap();
  const built = () => phone.locator("main .word").first().getAttribute("aria-label");
  const before = await built();
  const drafted = phone
    .waitForEvent("websocket")
    .then((socket) => socket.waitForEvent("framesent", ({ payload }) => payload.includes('"draft"')));
  await phone.reload();
  await button(phone, "✓ Send it").waitFor();
  expect(await built()).toBe(before);
  const { answer } = JSON.parse((await drafted).payload);

  const { roundId, stageNumber } = host.challenge;
  await button(tv, "Move on").click();
  await tv.getByText("Spelling 1 of 2").waitFor();
  expect(await host.command("skip", { roundId, stageNumber, stageOnly: true })).toMatchObject({ code: "stale-round" });
  while (host.challenge.stage !== "vote") await host.command("skip", { roundId, stageOnly: true });
  expect(host.challenge.creations.map(({ phonetic }) => phonetic)).toContain(answer.replaceAll("-", "").toUpperCase());
});

test("a spelling that was built while the link was down reaches the room once it is back", async () => {
  const room = await newRoom({ gameType: "spell-it-wrong", totalQuestions: 1 });
  const host = await room.hostTv();
  const phone = await openPhone();
  const drafts = [];
  let link: WebSocketRoute;
  let isDown = false;
  await phone.routeWebSocket(/\/ws\b/, (socket) => {
    if (isDown) return socket.close();
    link = socket;
    const upstream = socket.connectToServer();
    socket.onMessage((frame) => {
      upstream.send(frame);
      if (frame.includes('"draft"')) drafts.push(JSON.parse(frame).answer);
    });
  });
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Mia", "Hard");
  await room.player("Gran");
  await room.start(host);
  await button(phone, "🎲 Surprise me").waitFor();
  isDown = true;
  await link.close();
  await phone.getByText("Reconnecting…").waitFor();
  await button(phone, "🎲 Surprise me").tap();
  await button(phone, "✓ Send it").waitFor();
  expect(drafts).toEqual([]);

  isDown = false;
  await expect.poll(() => drafts).toHaveLength(1);
  await phone.getByText("Reconnecting…").waitFor({ state: "detached" });
  await host.flush();
  const { roundId } = host.challenge;
  while (host.challenge.stage !== "vote") await host.command("skip", { roundId, stageOnly: true });
  expect(host.challenge.creations.map(({ phonetic }) => phonetic)).toContain(
    drafts[0].replaceAll("-", "").toUpperCase(),
  );
});
