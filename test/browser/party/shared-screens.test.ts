// The screens of a shared phone that belong to all of its players.
import { expect, test } from "vitest";
import { takePart } from "../../support/room-stages.ts";
import { Device } from "../monkey/device.ts";
import { holdStage, namesIn, useLivingRoom } from "./living-room.ts";
import { button, drawn, heading, joinAs } from "./players.ts";
import { fakeVoice, sendEntry, spokenOn } from "./talk.ts";

const { newRoom, openPhone, seat } = useLivingRoom();

async function addPlayer(phone, name: string, level: string) {
  await button(phone, "Add a player here").tap();
  await phone.getByLabel("Their name").fill(name);
  await phone.getByRole("dialog").getByRole("button", { name: level }).tap();
  await phone.getByRole("dialog").waitFor({ state: "detached" });
}

test("with no TV, a child who shares a reader's phone hears the rules and each entry", async () => {
  const room = await newRoom({ gameType: "stands-for", totalQuestions: 1, waitForReady: true });
  const phone = await openPhone();
  await phone.addInitScript(fakeVoice);
  await phone.goto(`/r/${room.code}#host=${room.hostKey}`);
  await joinAs(phone, "Mum", "Hard");
  await addPlayer(phone, "Tot", "Not reading yet");
  const gran = await room.player("Gran", { hostKey: room.hostKey });
  await gran.command("start");
  await expect
    .poll(() => spokenOn(phone))
    .toContainEqual(expect.stringMatching(/same letters|for each letter|made you laugh/));
  await gran.command("skip-rules");
  await gran.reach("round");

  for (const name of ["Mum", "Tot"]) {
    await button(phone, new RegExp(`^I’m\\W+${name}`)).tap();
    await sendEntry(phone);
  }
  await takePart(gran);
  await expect.poll(() => gran.challenge.stage).toBe("show");
  const heard = async () => (await spokenOn(phone)).map((line) => line.toLowerCase());
  while (gran.challenge.stage === "show") {
    const { roundId, stageNumber, entry } = gran.challenge;
    await expect.poll(heard).toContain(entry.text.toLowerCase());
    await gran.command("skip", { roundId, stageOnly: true, stageNumber });
  }
});

test("after a pause, a screen reader is not told the secret word of the player before", async () => {
  const room = await newRoom({ gameType: "spell-it-wrong" });
  const [host, mum] = [await room.hostTv(), new Device("Mum", await openPhone())];
  const { page } = mum;
  await page.goto(`/r/${room.code}`);
  await joinAs(page, "Mum", "Hard");
  await expect.poll(() => mum.latest.joined).toBeDefined();
  const mumsMessages = mum.latest;
  await addPlayer(page, "Ben", "Medium");
  await room.player("Gran");
  await room.start(host);
  await holdStage(room);
  await button(page, /^I’m\W+Mum/).tap();
  for (const name of ["🎲 Surprise me", "✓ Send it", /^I’m\W+Ben/]) await button(page, name).tap();
  await expect.poll(() => mumsMessages["player-challenge"]?.turn).toBe("over");
  await host.command("pause");
  await heading(page, "Paused").waitFor();
  const announced = page.locator("body > [aria-live] > p");
  await announced.evaluateAll((lines) => lines.map((line) => line.remove()));
  await host.command("resume");
  const secretOf = ({ "player-challenge": { word } }) => expect.stringContaining(`Spell ${word} wrong`);
  await expect.poll(() => announced.allTextContents()).toContainEqual(secretOf(mum.latest));
  await drawn(page);
  expect(await announced.allTextContents()).not.toContainEqual(secretOf(mumsMessages));
});

test("a shared phone's lobby does not put all of its players in one team", async () => {
  const phone = await seat(await newRoom({ teams: 2 }), "Mum");
  await phone.getByText("You’re with the").waitFor();
  await addPlayer(phone, "Ben", "Medium");
  await heading(phone, "On this device").waitFor();
  await expect.poll(() => phone.getByText("You’re with the").count()).toBe(0);
});

test("adding a player on the podium does not begin its ceremony again", async () => {
  const room = await newRoom({ totalQuestions: 1 });
  const [host, ben, phone] = [await room.hostTv(), await room.player("Ben"), await seat(room, "Mum")];
  await room.start(host);
  await ben.solve();
  await host.command("skip", { roundId: host.challenge.roundId });
  await phone.getByRole("list", { name: "Standings" }).waitFor();
  await host.command("next", { roundId: host.last("progress").roundId });
  await button(phone, "Keep a picture").waitFor();
  // A phone that asks for no motion is past the ceremony at once.
  await phone.emulateMedia({ reducedMotion: "no-preference" });
  await button(phone, "Menu").tap();
  await addPlayer(phone, "Mia", "Easy");
  await drawn(phone);
  expect(await button(phone, "Skip to the results").count()).toBe(0);
  await button(phone, "Keep a picture").waitFor();
});

test("a player whose seat is slow to come is on the phone, though the form was closed meanwhile", async () => {
  const room = await newRoom();
  const tv = await room.hostTv();
  const phone = await openPhone();
  const arrival = Promise.withResolvers();
  let isSlow = false;
  await phone.routeWebSocket(/./, (socket) => {
    const wait = isSlow && arrival.promise;
    socket.connectToServer().onMessage(async (frame) => {
      await wait;
      socket.send(frame);
    });
  });
  await phone.goto(`/r/${room.code}`);
  await joinAs(phone, "Mum", "Hard");
  const form = phone.getByRole("dialog");
  await button(phone, "Add a player here").tap();
  await phone.getByLabel("Their name").fill("Tot");

  isSlow = true;
  await form.getByRole("button", { name: "Easy" }).tap();
  await expect.poll(() => namesIn(tv)).toEqual(["Mum", "Tot"]);
  await form.getByRole("button", { name: "Close" }).tap();
  await form.waitFor({ state: "detached" });
  arrival.resolve();

  await heading(phone, "On this device").waitFor();
  await tv.command("sync");
  expect(tv.room.players).toMatchObject([
    { name: "Mum", online: true, sharesDevice: true },
    { name: "Tot", online: true, sharesDevice: true },
  ]);
});
